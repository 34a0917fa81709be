//! What to play when the exact answer may be out of reach.
//!
//! It finds *leads*: moves that are proved to win or to lose, though perhaps sooner than it says, or
//! to give at least a draw.

use super::{evaluate::Contenders, prover::Prover};
use crate::{
    mnk::{Board, LookupError, Moves, merits::Merits, squares_of, tactics::completions},
    rules::{Evaluation, Player, Verdict},
};

impl Prover<'_> {
    /// Looks for a quick win, then for a move that holds, and then for any win.
    pub(super) fn find_leads(
        &mut self,
        board: Board,
        player: Player,
    ) -> Result<Moves, LookupError> {
        let (marks, mut leads) = (board.sides(player), Moves::new());
        let wins: u64 = completions(board, player);
        let threats: u64 = completions(board, player.opponent());
        if wins != 0 {
            squares_of(wins).for_each(|win| leads.insert(win, Evaluation::new(Verdict::Win, 1)));
            return Ok(leads);
        } else if threats != 0 {
            let loss = Evaluation::new(Verdict::Loss, 2);
            squares_of(board.empty_mask() ^ threats).for_each(|square| leads.insert(square, loss));
            return Ok(leads);
        } else if board.empty_mask().is_power_of_two() {
            return Ok(leads);
        }

        let can_win = self.attempt(self.meter.share(4), |it| it.lead_to_win(marks, &mut leads))?;
        if can_win != Some(true) {
            let share = self.meter.share(if can_win.is_none() { 2 } else { 1 });
            self.attempt(share, |prover| prover.lead_to_draw(board, player, &mut leads))?;
        }
        if can_win.is_none() {
            LookupError::unless_at_limit(self.lead_to_win(marks, &mut leads))?;
        }
        Ok(leads)
    }

    /// Whether the mover can win.
    fn lead_to_win(&mut self, marks: [u64; 2], leads: &mut Moves) -> Result<bool, LookupError> {
        let Some(win) = self.find_win(marks, Contenders::MOVER)? else { return Ok(false) };
        if let Some(square) = self.first_move(marks, win.most)? {
            leads.insert(square, Evaluation::new(Verdict::Win, win.most));
        }
        Ok(true)
    }

    /// Tries to refute each move in order of promise, as far as the first that stands up.
    fn lead_to_draw(
        &mut self,
        board: Board,
        player: Player,
        leads: &mut Moves,
    ) -> Result<(), LookupError> {
        let marks @ [mine, theirs] = board.sides(player);
        let (merits, empty) = (Merits::of_promise(board, player), self.empty_squares(marks));
        let draw = Evaluation::new(Verdict::Draw, empty);
        while let Some(square) = merits.favourite(board.empty_mask() & !leads.mask()) {
            let refute = |prover: &mut Self| {
                prover.find_win([theirs, mine | 1 << square], Contenders::MOVER)
            };
            match self.attempt(self.meter.share(2), refute)? {
                Some(Some(loss)) => {
                    leads.insert(square, Evaluation::new(Verdict::Loss, loss.most + 1))
                }
                Some(None) => {
                    leads.insert(square, draw);
                    return Ok(());
                }
                None => break,
            }
        }
        // Another move may be easier to prove.
        if self.find_win(marks, Contenders::WAITER)?.is_none() {
            if let Some(square) = self.first_move(marks, empty & !1)? {
                leads.insert(square, draw);
            }
        }
        Ok(())
    }

    /// The move with which the mover gets its way over these plies, unless any will do.
    fn first_move(&mut self, marks: [u64; 2], plies: u8) -> Result<Option<usize>, LookupError> {
        // Memory keeps only the last proof's move, but has what follows from the others.
        self.memory.forget(self.memory.key(marks, plies));
        Ok(self.ask(marks, plies)?.next.map(usize::from))
    }
}
