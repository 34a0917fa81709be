//! What an oracle is built on: a table or a search that knows each position's result.

use super::{Board, LookupError, Moves, Rules, merits::Merits, squares_of, tactics::completions};
use crate::rules::{self, Evaluation, Player, Verdict};

/// What an implementation supplies. Being private, it seals `Oracle`.
pub(crate) trait Source {
    /// Starts a question, which has the whole of any limit.
    #[inline]
    fn begin(&mut self) {}

    /// Grants the limit of nodes again. The clock runs on.
    fn renew_nodes(&mut self) {}

    fn is_timed(&self) -> bool {
        false
    }

    /// Whether hard takes [advice](Self::advise) before it tries for the exact answer.
    fn needs_advice(&self) -> bool {
        false
    }

    /// Whether its book is for these rules.
    fn has_book(&self) -> bool {
        false
    }

    /// The evaluation of an unfinished position that has passed the checks.
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError>;

    /// Whether the opponent's move into such a position is worth `goal` or more to the opponent.
    /// A search tells that far sooner than it finds the evaluation.
    #[inline]
    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        Ok(self.read(board, player)?.before_move() >= goal)
    }

    /// Whether `winner` wins from such a position, in however many plies.
    fn is_won_by(
        &mut self,
        board: Board,
        player: Player,
        winner: Player,
    ) -> Result<bool, LookupError> {
        Ok(is_win_for(winner, player, self.read(board, player)?))
    }

    /// The evaluation of such a position and of its moves, less any that a limit leaves unproved.
    #[inline]
    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        _: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        let mut moves = Moves::new();
        let is_misere = board.rules().is_misere();
        let threats: u64 = if is_misere { 0 } else { completions(board, player.opponent()) };
        let completing = squares_of(completions::<u64>(board, player));
        for square in board.available_moves() {
            let next = board.with_mark(square, player, completing.contains(square));
            let reply = if threats & next.legal_mask() == 0 {
                evaluation(self, next, player.opponent())?
            } else {
                Evaluation::new(Verdict::Win, 1)
            };
            moves.insert(square, reply.before_move());
        }
        Ok((moves.best(), moves))
    }

    /// Roughly what some moves give. Only a search has any advice.
    fn advise(&mut self, _: Board, _: Player, _: Purpose) -> Result<Advice, LookupError> {
        Ok(Advice { leads: Moves::new(), best: None })
    }

    fn merits(&self, board: Board, player: Player) -> Merits {
        Merits::of_lines(board, player)
    }

    /// Whether it is the built-in tables, which have quicker ways to most answers, and take mark
    /// counts that taking turns cannot give.
    #[inline]
    fn is_built_in(&self) -> bool {
        false
    }
}

pub(crate) struct Advice {
    /// Moves with the least that they give, or for those that lose the most.
    pub(crate) leads: Moves,
    /// A move that is proved best, if hard should look no further.
    pub(crate) best: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Hard's move, which may take the whole limit.
    Move,
    /// A ranking, which takes a quarter of the limit of nodes besides, or half the time.
    Ranking,
}

/// Whether the moves are of any use if the position itself cannot be proved.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    AllOrNothing,
    AsMuchAsPossible,
}

#[inline]
pub(super) fn evaluation(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
) -> Result<Evaluation, LookupError> {
    match board.outcome() {
        Some(outcome) => Ok(Evaluation::at_end(outcome, player)),
        None => source.read(board, player),
    }
}

/// Whether `winner` wins a position that is worth so much to `player`.
pub(super) fn is_win_for(winner: Player, player: Player, worth: Evaluation) -> bool {
    worth.result() == if winner == player { Verdict::Win } else { Verdict::Loss }
}

/// An evaluation as a table and the book store it: the plies until a line is made, or 0 for a draw.
#[inline]
pub(super) fn from_plies(rules: Rules, plies: u8, empty: u8) -> Evaluation {
    // Whoever moves last makes the line.
    let wins = (plies % 2 == 1) != rules.is_misere();
    let decided = Evaluation::new(if wins { Verdict::Win } else { Verdict::Loss }, plies);
    [decided, Evaluation::new(Verdict::Draw, empty)][usize::from(plies == 0)]
}

/// Whether a legal move is worth `goal` or more.
#[inline]
pub(crate) fn achieves(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
    square: usize,
    goal: Evaluation,
) -> Result<bool, LookupError> {
    let next = after(board, player, square)?;
    match next.outcome() {
        Some(outcome) => Ok(Evaluation::at_end(outcome, player.opponent()).before_move() >= goal),
        None => source.concedes(next, player.opponent(), goal),
    }
}

/// The board as the built-in tables take it.
#[inline]
pub(super) fn standard(board: Board) -> Result<rules::Board, LookupError> {
    board.try_into().map_err(|_| LookupError::OtherRules)
}

/// The board after a move that is known to be legal. An error stands in for a panic.
#[inline]
pub(super) fn after(board: Board, player: Player, square: usize) -> Result<Board, LookupError> {
    board.play(square, player).map_err(|_| LookupError::Damaged)
}

/// The legal moves that are worth `best`.
pub(super) fn moves_worth(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
    best: Evaluation,
) -> Result<u64, LookupError> {
    squares_of(board.legal_mask()).try_fold(0, |moves, square| {
        Ok(moves | u64::from(achieves(source, board, player, square, best)?) << square)
    })
}

/// The most liked of the moves that are worth `best`. `None` only when the game is over.
#[inline]
pub(super) fn favourite_move(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
    best: Evaluation,
    merits: &Merits,
) -> Result<Option<usize>, LookupError> {
    let mut untried = board.legal_mask();
    // The favourite is nearly always among the best, so the other moves are seldom looked at.
    while let Some(square) = merits.favourite(untried) {
        if achieves(source, board, player, square, best)? {
            return Ok(Some(square));
        }
        untried ^= 1 << square;
    }
    if board.is_game_over() { Ok(None) } else { Err(LookupError::Damaged) }
}
