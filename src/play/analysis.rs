//! Answers that go beyond one move and one evaluation.

use crate::{
    rules::{Board, Evaluation, Player, Square, Squares},
    tables::{
        HAS_ROOM,
        direct::{self, best_move, evaluate},
    },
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
#[inline]
pub fn evaluate_moves(
    board: Board,
    player: Player,
) -> impl Iterator<Item = (Square, Evaluation)> + Clone {
    let legal = if board.is_game_over() { Squares::default() } else { board.available_moves() };
    let left = legal.len().saturating_sub(1);
    legal.map(move |square| {
        let reply = direct::evaluate_with(board.with_mark(square, player), player.opponent(), left);
        (square, reply.before_move())
    })
}

/// Every move with the best score. Empty only when the game is over.
#[inline]
pub fn best_moves(board: Board, player: Player) -> Squares {
    if HAS_ROOM { direct::best_moves(board, player) } else { find_best_moves(board, player) }
}

fn find_best_moves(board: Board, player: Player) -> Squares {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chip_finds_the_best_moves_that_a_computer_reads() {
        let masks = (0..512).flat_map(|x| (0..512).map(move |o| (x, o)));
        for board in masks.filter_map(|(x, o)| Board::from_masks(x, o).ok()) {
            for player in Player::ALL {
                assert_eq!(find_best_moves(board, player), direct::best_moves(board, player));
            }
        }
    }
}
