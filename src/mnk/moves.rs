//! Choosing moves from a table's evaluations.

use core::cmp::Reverse;

use super::{Board, LookupError, Table, index::Images, squares_of};
use crate::{
    play::Level,
    rules::{Evaluation, Player, text::MAX_SQUARES},
};

impl Table<'_> {
    /// Each legal move in order, with what it gives `player`. Its plies count the move itself.
    ///
    /// # Errors
    ///
    /// As for [`evaluate`](Self::evaluate).
    pub fn evaluate_moves(
        &self,
        board: Board,
        player: Player,
    ) -> Result<impl Iterator<Item = (usize, Evaluation)> + Clone + use<>, LookupError> {
        self.check(board, player)?;
        let [mover, opponent] = self.images(board, player);
        let occupied = mover.union(opponent);
        let mut moves = [None; MAX_SQUARES];
        for (square, slot) in board.available_moves().zip(&mut moves) {
            let Ok(next) = board.play(square, player) else { break };
            let reply = match next.outcome() {
                Some(outcome) => Evaluation::at_end(outcome, player.opponent()),
                None => {
                    self.read(occupied.union(Images::of(self.rules(), 1 << square)), opponent)?
                }
            };
            *slot = Some(reply.before_move());
        }
        Ok(board.available_moves().zip(moves.into_iter().flatten()))
    }

    /// Every move with the best evaluation, in order. Empty only when the game is over.
    ///
    /// # Errors
    ///
    /// As for [`evaluate`](Self::evaluate).
    pub fn best_moves(
        &self,
        board: Board,
        player: Player,
    ) -> Result<impl Iterator<Item = usize> + Clone + use<>, LookupError> {
        self.best_mask(board, player).map(squares_of)
    }

    /// The fastest win, or else a draw, or else the slowest loss. `None` only when the game is over.
    ///
    /// Among equal moves it blocks a threat, and then prefers the square on the most lines that
    /// are still open to `player`. In misère it does not block, and prefers the fewest.
    ///
    /// # Errors
    ///
    /// As for [`evaluate`](Self::evaluate).
    pub fn best_move(&self, board: Board, player: Player) -> Result<Option<usize>, LookupError> {
        self.best_mask(board, player).map(|best| break_tie(board, player, best))
    }

    /// A move at this level, as [`Level::choose_move`] gives on the 3×3 board.
    ///
    /// # Errors
    ///
    /// As for [`evaluate`](Self::evaluate).
    pub fn choose_move(
        &self,
        level: Level,
        board: Board,
        player: Player,
        random: impl FnMut() -> u32,
    ) -> Result<Option<usize>, LookupError> {
        let best = self.best_mask(board, player)?;
        Ok(break_tie(board, player, best).and_then(|square| {
            let hard = || if board.is_empty() { best } else { twins(board, square) };
            level.pick(board.empty_mask(), hard, random)
        }))
    }

    fn best_mask(&self, board: Board, player: Player) -> Result<u32, LookupError> {
        let moves = self.evaluate_moves(board, player)?;
        let best = moves.clone().map(|(_, evaluation)| evaluation).max();
        Ok(moves.filter(|&(_, value)| Some(value) == best).map(|(square, _)| 1 << square).sum())
    }
}

fn break_tie(board: Board, player: Player, best: u32) -> Option<usize> {
    let rules = board.rules();
    let (mine, theirs) = (board.mask(player), board.mask(player.opponent()));
    // For each square: whether it blocks, its lines open to us, and its lines open to them.
    let mut merits = [(false, 0i8, 0i8); MAX_SQUARES];
    let weight = if rules.is_misere() { -1 } else { 1 };
    for line in rules.lines() {
        for square in squares_of(line & best) {
            let (blocks, ours, others) = merits.get_mut(square)?;
            *blocks |= !rules.is_misere() && line & !theirs == 1 << square;
            *ours += weight * i8::from(line & theirs == 0);
            *others += weight * i8::from(line & mine == 0);
        }
    }
    squares_of(best).max_by_key(|&square| (merits.get(square), Reverse(square)))
}

/// The squares that a symmetry of the board makes equal to `square`, itself included.
fn twins(board: Board, square: usize) -> u32 {
    let marks = Player::ALL.map(|player| board.mask(player));
    let [x, o, twin] =
        [marks[0], marks[1], 1 << square].map(|mask| Images::of(board.rules(), mask).0);
    (0..8).filter(|&i| [x[i], o[i]] == marks).fold(0, |mask, i| mask | twin[i])
}
