//! The answers of [`BuiltIn`], in the types of the 3×3 board. On that board it never fails.

use crate::{
    mnk::{BuiltIn, Oracle},
    rules::{Board, Evaluation, Player, Square, Squares},
};

/// Each legal move in order, with what it gives `player`. Its plies count the move itself.
///
/// ```
/// use tic_tac_table::{Board, Player, evaluate_moves};
///
/// let board: Board = "XOX/OXO/...".parse()?;
/// let moves: Vec<String> = evaluate_moves(board, Player::X)
///     .map(|(square, evaluation)| format!("{square}: {evaluation}"))
///     .collect();
/// assert_eq!(moves, ["6: win in 1", "7: win in 3", "8: win in 1"]);
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
pub fn evaluate_moves(
    board: Board,
    player: Player,
) -> impl Iterator<Item = (Square, Evaluation)> + Clone {
    let moves = BuiltIn.evaluate_moves(board.into(), player).into_iter().flatten();
    moves.filter_map(|(square, evaluation)| Some((Square::new(square).ok()?, evaluation)))
}

/// Every move with the best score. Empty only when the game is over.
pub fn best_moves(board: Board, player: Player) -> Squares {
    squares(BuiltIn.best_moves(board.into(), player).ok()).collect()
}

/// The rest of the game when both sides play [`best_move`](crate::best_move), beginning with `player`.
///
/// ```
/// use tic_tac_table::{Board, Player, best_line};
///
/// // Perfect play fills the board.
/// assert_eq!(best_line(Board::EMPTY, Player::X).count(), 9);
/// ```
pub fn best_line(board: Board, player: Player) -> impl Iterator<Item = Square> + Clone {
    squares(BuiltIn.best_line(board.into(), player).ok())
}

fn squares(
    indices: Option<impl Iterator<Item = usize> + Clone>,
) -> impl Iterator<Item = Square> + Clone {
    indices.into_iter().flatten().filter_map(|index| Square::new(index).ok())
}
