//! Where the tables keep an answer. build.rs compiles this file too, so a writer and its reader
//! cannot disagree. The direct table's index is `Board::rank`.

use crate::rules::{Sides, Square, rank};

/// The hashed table's key for a canonical position.
#[inline]
pub(crate) const fn key(class: Sides) -> u16 {
    rank::of(class.mover(), class.opponent()) as u16
}

/// The hashed table's answer, in squares of the canonical position.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "build.rs only prints the fields")]
pub(crate) struct Entry {
    pub(crate) best_move: Square,
    pub(crate) score: i8,
    pub(crate) best_moves: u16,
}

/// What the levels ask about a set of squares.
#[derive(Debug)]
#[allow(dead_code, reason = "build.rs only prints the fields")]
pub(crate) struct Facts {
    /// The squares that give marks on these a line.
    pub(crate) completing: u16,
    /// A bit for each symmetry that keeps the set as it is.
    pub(crate) symmetries: u8,
    pub(crate) count: u8,
    /// The set itself, in order.
    pub(crate) squares: [Option<Square>; 9],
}

/// An odd constant with well-mixed bits: 2^32 over the golden ratio.
pub(crate) const MIX: u32 = 0x9e37_79b1;

/// Where the tiny table answers "is this square the move?": in the parity of the bits that two
/// masks pick out of two neighbouring words.
///
/// ```text
/// words   ... [   word    ][ word + 1  ] ...
/// masks       [ masks[0]  ][ masks[1]  ]
/// ```
pub(crate) struct Probe {
    pub(crate) word: usize,
    pub(crate) masks: [u32; 2],
}

impl Probe {
    /// The probe for a square of a canonical position, in a table of `words` words.
    #[inline]
    pub(crate) const fn new(class: Sides, square: usize, seed: u32, words: usize) -> Self {
        let hash = (class.bits() << 4 | square as u32).wrapping_mul(seed);
        let low = (hash ^ (hash >> 16)).wrapping_mul(MIX);
        let high = (low ^ (low >> 16)).wrapping_mul(MIX);
        // Scaling picks the word without a division, which a Cortex-M0 does not have.
        let word = ((hash >> 16) * (words as u32 - 1)) >> 16;
        Self { word: word as usize, masks: [low, high] }
    }
}
