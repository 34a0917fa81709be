//! What an oracle is built on: a table or a search that knows each position's result.

use super::{Board, LookupError, Moves, merits::Merits};
use crate::rules::{Evaluation, Player, Verdict};

/// What an implementation supplies. Being private, it seals `Oracle`.
pub(crate) trait Source {
    /// Starts a question, which has the whole of any limit.
    #[inline]
    fn begin(&mut self) -> Result<(), LookupError> {
        Ok(())
    }

    /// Grants the limit of nodes again. The clock runs on.
    fn renew_nodes(&mut self) {}

    fn is_timed(&self) -> bool {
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
        let wanted = if winner == player { Verdict::Win } else { Verdict::Loss };
        Ok(self.read(board, player)?.result() == wanted)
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
        for square in board.available_moves() {
            let reply = evaluation(self, after(board, player, square)?, player.opponent())?;
            moves.insert(square, reply.before_move());
        }
        Ok((moves.best(), moves))
    }

    /// Roughly what some moves give, found with a quarter of the limit of nodes and one of so many
    /// parts of the time. Only a search needs advice.
    fn advise(&mut self, _: Board, _: Player, _parts: u64) -> Result<Moves, LookupError> {
        Ok(Moves::new())
    }

    fn merits(&self, board: Board, player: Player) -> Merits {
        Merits::of_lines(board, player)
    }

    /// Whether it answers for mark counts that taking turns cannot give.
    fn takes_any_counts(&self) -> bool {
        false
    }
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

/// The board after a move that is known to be legal. An error stands in for a panic.
#[inline]
pub(super) fn after(board: Board, player: Player, square: usize) -> Result<Board, LookupError> {
    board.play(square, player).map_err(|_| LookupError::Damaged)
}
