use std::{
    collections::{HashSet, VecDeque},
    vec::Vec,
};

use super::grader::Replies;
use crate::{Game, Player, Square, Squares};

/// A shortest game that X begins and that beats these replies when they play `side`.
pub(super) fn find(replies: &Replies, side: Player) -> Option<Vec<Square>> {
    let mut seen = HashSet::new();
    let mut games = VecDeque::from([Game::new(Player::X)]);
    while let Some(game) = games.pop_front() {
        let board = game.board();
        let reply = (game.turn() == side).then(|| replies.get(&(board, side)));
        let squares: Squares = match reply {
            _ if board.has_won(side.opponent()) => return Some(game.history().into()),
            Some(Some(None)) => return Some(game.history().into()),
            Some(Some(&Some((square, _)))) => [square].into_iter().collect(),
            // Never asked, so nothing is known of what follows.
            Some(None) => continue,
            None => board.available_moves(),
        };
        for square in squares {
            let mut next = game.clone();
            if next.play(square).is_ok() && seen.insert(next.board()) {
                games.push_back(next);
            }
        }
    }
    None
}
