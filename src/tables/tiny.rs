//! The smallest table: moves alone, with no keys, for firmware that counts bytes.
//!
//! It holds one bit for each question "is this square the move?", asked of a canonical board's
//! empty squares in order until the answer is yes.

use super::layout::Probe;
use crate::rules::{Board, Player, Sides, Square};

// Defines SEED and WORDS.
include!(concat!(env!("OUT_DIR"), "/tiny.rs"));

/// The same move as [`crate::best_move`].
#[inline]
#[must_use]
pub fn best_move(board: Board, player: Player) -> Option<Square> {
    lookup(board.sides(player))
}

/// Apart from `best_move`, so that a caller which inlines that can drop the board's rank.
fn lookup(position: Sides) -> Option<Square> {
    if position.is_over() {
        return None;
    }
    let (class, symmetry) = position.canonical();
    let mut empty = class.empty();
    let mut square = 0;
    // The last empty square needs no question.
    while empty > 1 && !(empty & 1 != 0 && is_the_move(class, square)) {
        empty >>= 1;
        square += 1;
    }
    Some(symmetry.origin(Square::new(square).ok()?))
}

#[inline]
fn is_the_move(class: Sides, square: usize) -> bool {
    let Probe { word, masks } = Probe::new(class, square, SEED, WORDS.len());
    let pick = |offset: usize| WORDS.get(word + offset).map_or(0, |bits| bits & masks[offset]);
    let mut parity = pick(0) ^ pick(1);
    parity ^= parity >> 16;
    parity ^= parity >> 8;
    parity ^= parity >> 4;
    parity ^= parity >> 2;
    parity ^= parity >> 1;
    parity & 1 != 0
}
