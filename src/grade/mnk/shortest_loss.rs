use std::{
    collections::{HashSet, VecDeque},
    vec::Vec,
};

use super::{questions::Questions, tally::Tally};
use crate::{Player, mnk::Game};

/// A shortest game that X begins, and that `side` loses by answers that it has given.
pub(super) fn find(questions: &Questions, tally: &Tally, side: Player) -> Option<Vec<usize>> {
    let mut seen = HashSet::new();
    let mut games = VecDeque::from([Game::new(questions.rules(), Player::X)]);
    while let Some(game) = games.pop_front() {
        let board = game.board();
        let given = questions.find(board, side).and_then(|number| tally.given(number));
        let squares = if board.has_won(side.opponent()) {
            return Some(game.history().collect());
        } else if game.turn() != side {
            u64::MAX
        } else if given.is_some_and(|given| given.any_illegal) {
            return Some(game.history().collect());
        } else {
            // Nothing is known of what follows a position that was never asked.
            given.map_or(0, |given| given.squares)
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
