//! The fastest table: one byte for each board, at an index that the board already holds.

use super::HAS_ROOM;
use crate::rules::{Board, Evaluation, Player, Square, Squares, rank};

// Defines MOVES, SCORES and BEST_MOVES. They are apart so that a program that only moves links only one.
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
    evaluate_with(board, player, board.available_moves().mask().count_ones() as usize)
}

/// The same, given the number of empty squares.
#[inline]
pub(crate) const fn evaluate_with(board: Board, player: Player, empty: usize) -> Evaluation {
    let slot = board.rank(player);
    let score = if slot < rank::COUNT { SCORES[slot] } else { 0 };
    if HAS_ROOM {
        EVALUATIONS[empty % 16][score as usize % 32]
    } else {
        Evaluation::from_score(score, empty as u8)
    }
}

/// By the number of empty squares and the low bits of a score. To work one out takes a branch that
/// the processor cannot predict.
static EVALUATIONS: [[Evaluation; 32]; 16] = {
    let mut evaluations = [[Evaluation::from_score(0, 0); 32]; 16];
    let mut index = 0;
    while index < 16 * 32 {
        let (empty, score) = (index / 32, (index % 32) as i8 - 16);
        evaluations[empty][score as usize % 32] = Evaluation::from_score(score, empty as u8);
        index += 1;
    }
    evaluations
};

#[inline]
pub(crate) const fn best_moves(board: Board, player: Player) -> Squares {
    let slot = board.rank(player);
    Squares::from_mask(if slot < rank::COUNT { BEST_MOVES[slot] } else { 0 })
}
