//! Numbers every arrangement, so that swapping the players flips the lowest bit.
//!
//! Read the board in balanced base 3: square `i` adds 3^i for X and subtracts it for O. Swapping
//! the players negates that sum, so its sign goes into the lowest bit:
//!
//! ```text
//!  15    14 ........... 1        0
//! [ 0 ][  |sum|, 0 to 9841  ][ sum >= 0 ]
//! ```
//!
//! One number then serves both points of view, at the cost of an exclusive or. The empty board
//! is its own mirror image, and has both 0 and 1.

use super::{Player, Square};

/// One more than the highest rank.
pub(crate) const COUNT: usize = 3usize.pow(9) + 1;

/// Five bits read as base-3 digits. Two reads of this spare firmware a table of 1 KB.
const DIGITS: [u8; 32] = {
    let mut digits = [0; 32];
    let mut bits = 1;
    while bits < 32 {
        digits[bits] = 3 * digits[bits / 2] + (bits % 2) as u8;
        bits += 1;
    }
    digits
};

/// What each player's mark adds to the sum, on each square.
const WEIGHTS: [[i16; 9]; 2] =
    [[1, 3, 9, 27, 81, 243, 729, 2187, 6561], [-1, -3, -9, -27, -81, -243, -729, -2187, -6561]];

#[inline]
const fn base_3(mask: u16) -> i32 {
    let digits: &[u8; 32] = &DIGITS;
    digits[mask as usize % 32] as i32 + 243 * digits[mask as usize / 32 % 16] as i32
}

#[inline]
const fn from_sum(sum: i32) -> u32 {
    ((sum << 1) ^ (sum >> 31)) as u32 + 1
}

/// The rank of two disjoint masks, from the point of view of the first.
#[inline]
pub(crate) const fn of(mine: u16, theirs: u16) -> u32 {
    from_sum(base_3(mine) - base_3(theirs))
}

/// The rank after a mark on an empty square.
#[inline]
pub(crate) const fn with_mark(rank: u32, square: Square, player: Player) -> u32 {
    let weights: &[[i16; 9]; 2] = &WEIGHTS;
    let sum = (rank / 2) as i32 * (2 * (rank % 2) as i32 - 1);
    from_sum(sum + weights[player as usize][square.index()] as i32)
}
