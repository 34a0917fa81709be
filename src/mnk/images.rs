//! Turning and flipping a board of any size, on both its masks at once.

use super::Rules;
use crate::rules::Symmetry;

/// Two masks under each symmetry, in the order of [`Symmetry::ALL`]. A board that is not square
/// has only four symmetries, and each stands twice.
///
/// ```text
///  63 ..... 32   31 ...... 0
/// [   first    ][   second   ]
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Images([u64; 8]);

/// Repeats a mask in both halves of a word.
const BOTH: u64 = 1 << 32 | 1;

impl Images {
    #[inline]
    pub(crate) const fn of(rules: Rules, [first, second]: [u32; 2]) -> Self {
        let plain = (first as u64) << 32 | second as u64;
        let turned = if rules.width() == rules.height() { transpose(rules, plain) } else { plain };
        let (plain_flipped, turned_flipped) = (flip_rows(rules, plain), flip_rows(rules, turned));
        Self([
            plain,
            plain_flipped,
            rotate_half(rules, turned_flipped),
            rotate_half(rules, turned),
            rotate_half(rules, plain),
            rotate_half(rules, plain_flipped),
            turned_flipped,
            turned,
        ])
    }

    #[inline]
    pub(crate) const fn under(&self, symmetry: Symmetry) -> [u32; 2] {
        split(self.0[symmetry as usize])
    }

    #[inline]
    pub(crate) fn all(&self) -> [[u32; 2]; 8] {
        self.0.map(split)
    }

    /// The image whose first mask is least, and then whose second is.
    #[inline]
    pub(crate) const fn least(&self) -> [u32; 2] {
        let (mut least, mut index) = (self.0[0], 1);
        while index < 8 {
            least = if self.0[index] < least { self.0[index] } else { least };
            index += 1;
        }
        split(least)
    }
}

#[inline]
const fn split(pair: u64) -> [u32; 2] {
    [(pair >> 32) as u32, pair as u32]
}

#[inline]
const fn flip_rows(rules: Rules, mut pair: u64) -> u64 {
    let top_row = ((1 << rules.width()) - 1) * BOTH;
    let (mut flipped, mut row) = (0, 0);
    while row < rules.height() {
        flipped = flipped << rules.width() | pair & top_row;
        pair >>= rules.width();
        row += 1;
    }
    flipped
}

/// A half turn reverses the order of the squares.
#[inline]
const fn rotate_half(rules: Rules, pair: u64) -> u64 {
    pair.reverse_bits().rotate_left(32) >> (32 - rules.squares())
}

/// Exchanges each diagonal above the falling one with its mirror image below.
#[inline]
const fn transpose(rules: Rules, mut pair: u64) -> u64 {
    let side = rules.width();
    // It grows by a square at each step, from the top right corner inwards.
    let mut diagonal = 0;
    let mut offset = side;
    while offset > 1 {
        offset -= 1;
        diagonal = diagonal << (side + 1) | BOTH;
        let distance = offset * (side - 1);
        let differing = (pair ^ pair >> distance) & diagonal << offset;
        pair ^= differing | differing << distance;
    }
    pair
}
