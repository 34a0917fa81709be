//! The fastest table: one byte for each board, at an index that the board already holds.

use crate::rules::{Board, Evaluation, Player, Square, rank};

// Defines MOVES and SCORES. They are apart so that a program that only moves links only one.
include!(concat!(env!("OUT_DIR"), "/direct.rs"));

/// The best move for `player`, in one table read. `None` only when the game is over.
///
/// Every unfinished board has an answer, even one that no game reaches. The empty board gives the
/// centre. Otherwise each of these steps narrows the one before:
///
/// 1. the fastest win, or else a draw, or else the slowest loss;
/// 2. the moves that block an immediate threat, if there are any;
/// 3. the best expected result against an opponent who moves at random, so that it sets traps.
///
/// A tie that remains is always broken the same way, but a later release may choose another.
///
/// ```
/// use tic_tac_table::{Board, Player, Square, best_move};
///
/// let board: Board = "XX./OO./...".parse()?;
/// assert_eq!(best_move(board, Player::X), Some(Square::TopRight));
/// assert_eq!(best_move(board, Player::O), Some(Square::Right));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[inline]
#[must_use]
pub const fn best_move(board: Board, player: Player) -> Option<Square> {
    let slot = board.rank(player);
    // Always in range. Saying so here leaves the compiler no panic to link.
    if slot < rank::COUNT { MOVES[slot] } else { None }
}

/// What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies.
///
/// ```
/// use tic_tac_table::{Board, Player, Verdict, evaluate};
///
/// let board: Board = "XO./.../...".parse()?;
/// let evaluation = evaluate(board, Player::X);
/// assert_eq!((evaluation.result(), evaluation.plies(), evaluation.score()), (Verdict::Win, 5, 5.0));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[inline]
#[must_use]
pub const fn evaluate(board: Board, player: Player) -> Evaluation {
    let slot = board.rank(player);
    let score = if slot < rank::COUNT { SCORES[slot] } else { 0 };
    Evaluation::from_score(score, board.available_moves().mask())
}
