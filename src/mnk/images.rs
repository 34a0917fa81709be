//! Turning and flipping a board of any size.

use super::Rules;
use crate::rules::Symmetry;

/// A mask under each symmetry, in the order of [`Symmetry::ALL`]. A board
/// that is not square has only four symmetries, and each stands twice.
#[inline]
pub(super) const fn images_of(rules: Rules, mask: u64) -> [u64; 8] {
    if usize::BITS >= 64 {
        return images::<ONE>(rules, mask);
    }
    // Slower and far smaller, for web pages and chips.
    let (mut images, mut index) = ([mask; 8], 1);
    while index < 8 {
        images[index] = image_of(rules, mask, Symmetry::ALL[index]);
        index += 1;
    }
    images
}

/// The image of two masks in which the first is least, and then the second, and what leads to it.
#[inline(never)]
pub(super) fn least_image(rules: Rules, masks: [u64; 2]) -> ([u64; 2], Symmetry) {
    let (firsts, seconds) = (images_of(rules, masks[0]), images_of(rules, masks[1]));
    let (mut least, mut leading_to_it) = ((masks[0], masks[1]), Symmetry::Identity);
    for &symmetry in rules.symmetries() {
        let image = (firsts[symmetry as usize], seconds[symmetry as usize]);
        if image < least {
            (least, leading_to_it) = (image, symmetry);
        }
    }
    (least.into(), leading_to_it)
}

/// A mask under one symmetry.
pub(super) const fn image_of(rules: Rules, mut mask: u64, symmetry: Symmetry) -> u64 {
    use Symmetry::{AntiTranspose, FlipColumns, FlipRows, RotateHalf, RotateLeft, RotateRight};
    if symmetry.swaps_axes() && rules.width() == rules.height() {
        mask = transpose::<ONE>(rules, mask);
    }
    if matches!(symmetry, FlipRows | RotateRight | FlipColumns | RotateLeft) {
        mask = flip_rows::<ONE>(rules, mask);
    }
    if matches!(symmetry, RotateRight | AntiTranspose | RotateHalf | FlipColumns) {
        mask = rotate_half::<ONE>(rules, mask);
    }
    mask
}

/// All of them for two masks at once, on a board of up to 32 squares.
///
/// ```text
///  63 ..... 32   31 ...... 0
/// [   first    ][   second   ]
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Images([u64; 8]);

// The lowest bit of each mask in a word.
const ONE: u64 = 1;
const TWO: u64 = 1 << 32 | 1;

impl Images {
    #[inline(always)]
    pub(crate) const fn of(rules: Rules, [first, second]: [u32; 2]) -> Self {
        Self(images::<TWO>(rules, (first as u64) << 32 | second as u64))
    }

    #[cfg(feature = "std")]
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

#[inline(always)]
const fn images<const MASKS: u64>(rules: Rules, plain: u64) -> [u64; 8] {
    let is_square = rules.width() == rules.height();
    let turned = if is_square { transpose::<MASKS>(rules, plain) } else { plain };
    let plain_flipped = flip_rows::<MASKS>(rules, plain);
    let turned_flipped = flip_rows::<MASKS>(rules, turned);
    [
        plain,
        plain_flipped,
        rotate_half::<MASKS>(rules, turned_flipped),
        rotate_half::<MASKS>(rules, turned),
        rotate_half::<MASKS>(rules, plain),
        rotate_half::<MASKS>(rules, plain_flipped),
        turned_flipped,
        turned,
    ]
}

#[inline]
const fn flip_rows<const MASKS: u64>(rules: Rules, mut word: u64) -> u64 {
    let top_row = (u64::MAX >> (64 - rules.width())) * MASKS;
    let (mut flipped, mut row) = (word & top_row, 1);
    while row < rules.height() {
        word >>= rules.width();
        flipped = flipped << rules.width() | word & top_row;
        row += 1;
    }
    flipped
}

/// A half turn reverses the order of the squares.
#[inline]
const fn rotate_half<const MASKS: u64>(rules: Rules, word: u64) -> u64 {
    let bits = 64 / MASKS.count_ones();
    word.reverse_bits().rotate_left(bits) >> (bits - rules.squares() as u32)
}

/// Exchanges each diagonal above the falling one with its mirror image below.
#[inline]
const fn transpose<const MASKS: u64>(rules: Rules, mut word: u64) -> u64 {
    let side = rules.width();
    // It grows by a square at each step, from the top right corner inwards.
    let mut diagonal = 0;
    let mut offset = side;
    while offset > 1 {
        offset -= 1;
        diagonal = diagonal << (side + 1) | MASKS;
        let distance = offset * (side - 1);
        let differing = (word ^ word >> distance) & diagonal << offset;
        word ^= differing | differing << distance;
    }
    word
}
