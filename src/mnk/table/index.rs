//! Where a position lives. The solver and the reader share these functions.
//!
//! Positions with the same number of marks form a layer. A layer has one row for each set of
//! occupied squares, up to symmetry, and a row has one slot for each way in which the side to
//! move can hold half of those squares, rounded down.

use crate::mnk::MAX_TABLE_SQUARES;

/// Pascal's triangle.
static BINOMIALS: [[u32; MAX_TABLE_SQUARES + 1]; MAX_TABLE_SQUARES + 1] = {
    let mut rows = [[0; MAX_TABLE_SQUARES + 1]; MAX_TABLE_SQUARES + 1];
    let mut n = 0;
    while n <= MAX_TABLE_SQUARES {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

pub(crate) fn binomial(n: usize, k: usize) -> u32 {
    BINOMIALS.get(n).and_then(|row| row.get(k)).copied().unwrap_or(0)
}

pub(super) fn row_length(marks: usize) -> u32 {
    binomial(marks, marks / 2)
}

/// A mask is read four squares at a time, with no branch on what it holds.
pub(super) const NIBBLES: usize = MAX_TABLE_SQUARES.div_ceil(4);

const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// What each nibble adds to a mask's place, by the number of bits below it. The nth set bit adds
/// the number of ways to put n bits under it.
static PLACES: [[[u32; 16]; 4 * NIBBLES - 3]; NIBBLES] = {
    let mut places = [[[0; 16]; 4 * NIBBLES - 3]; NIBBLES];
    let mut index = 0;
    while index < NIBBLES * (4 * NIBBLES - 3) * 16 {
        let (nibble, below, bits) = (index / 16 % NIBBLES, index / 16 / NIBBLES, index % 16);
        if let Some(top) = bits.checked_ilog2() {
            let own = BINOMIALS[4 * nibble + top as usize][below + ONES[bits] as usize];
            places[nibble][below][bits] = places[nibble][below][bits ^ 1 << top] + own;
        }
        index += 1;
    }
    places
};

/// For each nibble of occupied squares, the bits of another that lie on them, moved together.
static PATTERNS: [[u8; 16]; 16] = {
    let mut patterns = [[0; 16]; 16];
    let mut index = 16;
    while index < 16 * 16 {
        let (occupied, bits) = (index / 16, index % 16);
        let rest = patterns[occupied / 2][bits / 2];
        patterns[occupied][bits] =
            if occupied % 2 == 1 { rest << 1 | bits as u8 & 1 } else { rest };
        index += 1;
    }
    patterns
};

#[inline]
fn nibble(mask: u32, index: usize) -> usize {
    (mask >> (4 * index)) as usize % 16
}

/// A position's place among the sets of so many occupied squares, and its column in that set's row.
#[inline(always)]
pub(super) fn places(occupied: u32, mover: u32, squares: usize) -> [u32; 2] {
    let nibbles = squares.div_ceil(4).min(NIBBLES);
    [place(occupied, nibbles), place(pattern(mover, occupied, nibbles), nibbles)]
}

/// How many smaller masks have as many bits set.
#[inline(always)]
pub(super) fn place(mask: u32, nibbles: usize) -> u32 {
    let (mut place, mut below) = (0, 0);
    for (index, places) in PLACES.iter().enumerate().take(nibbles) {
        place += places[below.min(places.len() - 1)][nibble(mask, index)];
        below += usize::from(ONES[nibble(mask, index)]);
    }
    place
}

/// The bits of `mask` that lie on `occupied`, moved together.
#[inline(always)]
fn pattern(mask: u32, occupied: u32, nibbles: usize) -> u32 {
    let (mut pattern, mut below) = (0, 0);
    for index in 0..nibbles {
        pattern |= u32::from(PATTERNS[nibble(occupied, index)][nibble(mask, index)]) << below;
        below += ONES[nibble(occupied, index)];
    }
    pattern
}
