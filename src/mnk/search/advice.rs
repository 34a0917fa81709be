//! What to play when the exact answer may be out of reach.
//!
//! It finds *leads*: moves that are proved to win or to lose, though perhaps sooner than it says, or
//! to give at least a draw. It first secures what the mover has, and only then looks for better.

use super::{evaluate::Contenders, meter::Deadline, prover::Prover};
use crate::{
    mnk::{
        Board, LookupError, Moves, merits::Merits, source::Advice, squares_of, tactics::completions,
    },
    rules::{Evaluation, Player, Verdict},
};

/// A position of hard's own games is in the book if securing it takes more nodes than this.
const BOOK_NODES: u64 = 2000;
/// The nodes of a first look for a win, which is often far easier to prove than that a move holds.
const GLANCE_NODES: u64 = 200;
/// The nodes for a move that holds too, and is liked better. Being few, they keep to positions in
/// which the next move is easy to secure.
const FAVOURITE_NODES: u64 = 500;

impl Prover<'_> {
    pub(super) fn find_advice(
        &mut self,
        board: Board,
        player: Player,
    ) -> Result<Advice, LookupError> {
        let (marks, mut leads) = (board.sides(player), Moves::new());
        let (wins, threats): (u64, u64) =
            (completions(board, player), completions(board, player.opponent()));
        if wins != 0 {
            squares_of(wins).for_each(|win| leads.insert(win, Evaluation::new(Verdict::Win, 1)));
            return Ok(Advice { leads, best: None });
        } else if threats != 0 {
            let loss = Evaluation::new(Verdict::Loss, 2);
            squares_of(board.empty_mask() ^ threats).for_each(|square| leads.insert(square, loss));
            let best = squares_of(threats).next().filter(|_| threats.is_power_of_two());
            return Ok(Advice { leads, best });
        } else if board.empty_mask().is_power_of_two() {
            return Ok(Advice { leads, best: board.available_moves().next() });
        }

        let page = (self.book)(board, player);
        let secured = match (page.kept, page.goal) {
            (Some((best, _)), _) if page.evaluation.is_some() => {
                return Ok(Advice { leads, best: Some(best) });
            }
            (Some((square, least)), _) => Some((square, least.result())),
            (None, Some(goal)) => self.secure_for_book(board, player, goal, &mut leads)?,
            (None, None) => self.secure(board, player, GLANCE_NODES, &mut leads)?,
        };
        let can_win = match (secured, page.evaluation) {
            (Some((_, Verdict::Win)), _) => Some(true),
            (_, Some(known)) if known.result() != Verdict::Win => Some(false),
            _ => self
                .attempt(self.most_of_the_rest(u64::MAX), |it| it.lead_to_win(marks, &mut leads))?
                .map(|win| win.is_some()),
        };
        let Some((mut square, least)) = secured else { return Ok(Advice { leads, best: None }) };
        if page.goal.is_none() && can_win.is_none() {
            square = self.favourite_draw(board, player, square, u64::MAX, &mut leads)?;
        }
        if leads.get(square).is_none() {
            leads.insert(square, Evaluation::new(least, self.empty_squares(marks)));
        }
        // Where there is a book, another drawing move might lead out of it.
        let is_best = page.goal.is_some() && can_win == Some(false);
        Ok(Advice { leads, best: is_best.then_some(square) })
    }

    /// As [`secure`](Self::secure), where the game's value is `goal`. Given enough nodes, what it
    /// finds does not depend on the limit, and the book is written for that.
    pub(super) fn secure_for_book(
        &mut self,
        board: Board,
        player: Player,
        goal: Verdict,
        leads: &mut Moves,
    ) -> Result<Option<(usize, Verdict)>, LookupError> {
        let glance = if goal == Verdict::Win { BOOK_NODES } else { GLANCE_NODES };
        Ok(match self.secure(board, player, glance, leads)? {
            Some((square, Verdict::Draw)) => Some((
                self.favourite_draw(board, player, square, FAVOURITE_NODES, leads)?,
                Verdict::Draw,
            )),
            other => other,
        })
    }

    /// A move that wins, if so many nodes find one, or else one that holds, with that result.
    fn secure(
        &mut self,
        board: Board,
        player: Player,
        glance: u64,
        leads: &mut Moves,
    ) -> Result<Option<(usize, Verdict)>, LookupError> {
        let marks = board.sides(player);
        let win = self.attempt(self.most_of_the_rest(glance), |it| it.lead_to_win(marks, leads))?;
        if let Some(square) = win.flatten() {
            return Ok(Some((square, Verdict::Win)));
        }
        let holding = match self
            .attempt(self.most_of_the_rest(u64::MAX), |it| it.holding_move(marks))?
        {
            Some(settled) => settled,
            // Each move that is seen to lose is one less to guess among.
            None => {
                let merits = Merits::of_fullness(board, player);
                let refute = |prover: &mut Self| prover.first_to_hold(marks, &merits, None, leads);
                self.attempt(self.meter.share(2), refute)?.flatten()
            }
        };
        Ok(holding.map(|square| (square, Verdict::Draw)))
    }

    /// The move that hard likes most, of `holding` and those that so many nodes prove to hold too.
    fn favourite_draw(
        &mut self,
        board: Board,
        player: Player,
        holding: usize,
        nodes: u64,
        leads: &mut Moves,
    ) -> Result<usize, LookupError> {
        let (marks, merits) = (board.sides(player), Merits::of_drawing_moves(board, player));
        let search = |prover: &mut Self| prover.first_to_hold(marks, &merits, Some(holding), leads);
        Ok(self.attempt(self.most_of_the_rest(nodes), search)?.flatten().unwrap_or(holding))
    }

    /// Three quarters of what is left, and at most so many nodes.
    fn most_of_the_rest(&self, nodes: u64) -> Deadline {
        let most = self.meter.all_but_a_share(4);
        Deadline { nodes: most.nodes.min(self.meter.at_most(nodes).nodes), ..most }
    }

    /// A move that wins, if the mover has one.
    fn lead_to_win(
        &mut self,
        marks: [u64; 2],
        leads: &mut Moves,
    ) -> Result<Option<usize>, LookupError> {
        let Some(win) = self.find_win(marks, Contenders::MOVER)? else { return Ok(None) };
        let square = self.first_move(marks, win.most)?.ok_or(LookupError::Damaged)?;
        leads.insert(square, Evaluation::new(Verdict::Win, win.most));
        Ok(Some(square))
    }

    /// A move after which the other side cannot win. `None` if there is no such move.
    fn holding_move(&mut self, marks: [u64; 2]) -> Result<Option<usize>, LookupError> {
        if self.find_win(marks, Contenders::WAITER)?.is_some() {
            return Ok(None);
        }
        let any = squares_of(!(marks[0] | marks[1])).next();
        Ok(self.first_move(marks, self.empty_squares(marks) & !1)?.or(any))
    }

    /// Tries to refute each move by its merits, as far as the first that stands up or is `known` to.
    fn first_to_hold(
        &mut self,
        [mine, theirs]: [u64; 2],
        merits: &Merits,
        known: Option<usize>,
        leads: &mut Moves,
    ) -> Result<Option<usize>, LookupError> {
        let empty = self.lines.rules.full() ^ mine ^ theirs;
        while let Some(square) =
            merits.favourite(empty & !leads.mask()).filter(|&it| Some(it) != known)
        {
            let Some(loss) = self.find_win([theirs, mine | 1 << square], Contenders::MOVER)? else {
                return Ok(Some(square));
            };
            leads.insert(square, Evaluation::new(Verdict::Loss, loss.most + 1));
        }
        Ok(known)
    }

    /// The move with which the mover gets its way over these plies, unless any will do.
    fn first_move(&mut self, marks: [u64; 2], plies: u8) -> Result<Option<usize>, LookupError> {
        // Memory keeps only the last proof's move, but has what follows from the others.
        self.memory.forget(self.memory.key(marks, plies));
        Ok(self.ask(marks, plies)?.next.map(usize::from))
    }
}
