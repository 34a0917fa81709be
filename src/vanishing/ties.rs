//! Reads the moves that hard picks among: the best, and those that tie with it.
//!
//! A window has a byte, with a bit for each square outside it, in order. A window of five has only
//! four such squares, and the high half is then for when the fading mark closes the only best one.
//!
//! ```text
//!   7   6   5   4    3   2   1   0
//! [   next best   ][     best      ]
//! ```

use super::{Position, position::SLOTS};
use crate::{
    rules::{Squares, Symmetry},
    tables::HAS_ROOM,
};

static TIES: [u8; SLOTS] = *include_bytes!(concat!(env!("OUT_DIR"), "/vanishing_ties"));

// Defines CLASS_TIES, the bytes of the least slot of each class of windows alone. Those slots come
// in a few unbroken runs, and RUNS has the slot after each run, and how many below it are left out.
include!(concat!(env!("OUT_DIR"), "/vanishing_classes.rs"));

/// Their mask. It is empty when the game is over.
#[inline]
pub(super) fn hard_moves(position: Position) -> u16 {
    if HAS_ROOM { by_slot(position) } else { by_class(position) }
}

#[inline]
fn by_slot(position: Position) -> u16 {
    unpack(TIES.get(position.slot()).copied().unwrap_or(0), position, Symmetry::Identity)
}

/// An eighth of the bytes, for chips.
fn by_class(position: Position) -> u16 {
    let symmetry = position.window_symmetry();
    let turned = position.transform(symmetry);
    let run = RUNS.iter().find(|&&[end, _]| turned.slot() < end.into());
    let ties = run.and_then(|&[_, gaps]| CLASS_TIES.get(turned.slot().wrapping_sub(gaps.into())));
    unpack(ties.copied().unwrap_or(0), turned, symmetry)
}

/// The squares as they were before `symmetry` gave this position.
#[inline]
fn unpack(mut ties: u8, turned: Position, symmetry: Symmetry) -> u16 {
    let (outside, legal) = (Squares::from_mask(turned.outside_window()), turned.legal_moves());
    let mut moves = 0;
    // Each round takes as many bits as there are squares.
    while moves == 0 && ties != 0 {
        for square in outside.clone() {
            moves |=
                symmetry.origin(square).bit() * u16::from(ties & 1 == 1 && legal.contains(square));
            ties >>= 1;
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, vanishing::positions};

    #[test]
    fn a_chip_has_the_moves_that_a_computer_has() {
        for position in positions(Player::X) {
            assert_eq!(by_class(position), by_slot(position), "{position:?}");
        }
    }
}
