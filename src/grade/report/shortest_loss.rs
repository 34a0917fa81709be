use std::{
    collections::{HashSet, VecDeque},
    vec::Vec,
};

use crate::{
    Player,
    mnk::{Board, Game, Rules},
};

/// A shortest game that X begins, and that `side` loses by replies that it has given.
///
/// `given` is the mask of its moves on a board, or `None` if one of its replies was illegal. Nothing is
/// known of what follows a board that it was never asked, so there the mask is empty.
pub(super) fn find(
    rules: Rules,
    side: Player,
    given: impl Fn(Board) -> Option<u64>,
) -> Option<Vec<usize>> {
    let mut seen = HashSet::new();
    let mut games = VecDeque::from([Game::new(rules, Player::X)]);
    while let Some(game) = games.pop_front() {
        let board = game.board();
        let squares = if game.turn() == side { given(board) } else { Some(u64::MAX) };
        let Some(squares) = squares.filter(|_| !board.has_won(side.opponent())) else {
            return Some(game.history().collect());
        };
        for square in board.available_moves().filter(|square| squares & 1 << square != 0) {
            let mut next = game.clone();
            if next.play(square).is_ok() && seen.insert(next.board()) {
                games.push_back(next);
            }
        }
    }
    None
}
