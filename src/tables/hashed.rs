//! Whole answers in less space: a `phf::Map` with one entry for each symmetry class.
//!
//! A lookup finds the board's canonical form and hashes it with SipHash, so it is far slower than
//! [`direct`](super::direct).

use super::layout::{self, Entry};
use crate::rules::{Board, Evaluation, Player, Square, Squares, Symmetry};

// Defines CLASSES.
include!(concat!(env!("OUT_DIR"), "/hashed.rs"));

/// The entry, and the symmetry that leads to its board. Finished boards have none.
fn find(board: Board, player: Player) -> Option<(Entry, Symmetry)> {
    let (class, symmetry) = board.sides(player).canonical();
    Some((*CLASSES.get(&layout::key(class))?, symmetry))
}

/// The same move as [`crate::best_move`].
#[must_use]
pub fn best_move(board: Board, player: Player) -> Option<Square> {
    find(board, player).map(|(entry, symmetry)| symmetry.origin(entry.best_move))
}

/// The same evaluation as [`crate::evaluate`].
#[must_use]
pub fn evaluate(board: Board, player: Player) -> Evaluation {
    if let Some(outcome) = board.outcome() {
        return Evaluation::at_end(outcome, player);
    }
    let score = find(board, player).map_or(0, |(entry, _)| entry.score);
    Evaluation::from_score(score, board.available_moves().mask().count_ones() as u8)
}

/// The same squares as [`crate::best_moves`], in one lookup.
pub fn best_moves(board: Board, player: Player) -> Squares {
    let mask = find(board, player)
        .map_or(0, |(entry, symmetry)| symmetry.inverse().apply_to_mask(entry.best_moves));
    Squares::from_mask(mask)
}
