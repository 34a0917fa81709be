//! Answers that take several reads of the direct table.
//!
//! `mnk::BuiltIn` gives the same through `mnk::Oracle`. These stay on the 3×3 board because it
//! carries its table index from move to move, which makes them over twice as fast.

use crate::{
    rules::{Board, Evaluation, Player, Square, Squares},
    tables::direct::{best_move, evaluate},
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
    board.available_moves().filter_map(move |square| {
        let next = board.play(square, player).ok()?;
        Some((square, evaluate(next, player.opponent()).before_move()))
    })
}

/// Every move with the best score. Empty only when the game is over.
pub fn best_moves(board: Board, player: Player) -> Squares {
    let best = evaluate(board, player);
    evaluate_moves(board, player)
        .filter_map(|(square, evaluation)| (evaluation == best).then_some(square))
        .collect()
}

/// The rest of the game when both sides play [`best_move`], beginning with `player`.
///
/// ```
/// use tic_tac_table::{Board, Player, best_line};
///
/// // Perfect play fills the board.
/// assert_eq!(best_line(Board::EMPTY, Player::X).count(), 9);
/// ```
pub fn best_line(mut board: Board, mut player: Player) -> impl Iterator<Item = Square> + Clone {
    core::iter::from_fn(move || {
        let square = best_move(board, player)?;
        board = board.play(square, player).ok()?;
        player = player.opponent();
        Some(square)
    })
}
