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

#[inline]
const fn base_3(mask: u16) -> i16 {
    let digits: &[u8; 32] = &DIGITS;
    digits[mask as usize % 32] as i16 + 243 * digits[mask as usize / 32 % 16] as i16
}

/// The rank of two disjoint masks, from the point of view of the first.
#[inline]
pub(crate) const fn of(mine: u16, theirs: u16) -> u16 {
    let sum = base_3(mine) - base_3(theirs);
    ((sum << 1) ^ (sum >> 15)) as u16 + 1
}
