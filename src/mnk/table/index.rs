//! Where a position lives. The solver and the reader share these functions.
//!
//! Positions with the same number of marks form a layer. A layer has one row for each set of
//! occupied squares, up to symmetry, and a row has one slot for each way in which the side to
//! move can hold half of those squares, rounded down.

use crate::mnk::{MAX_TABLE_SQUARES, squares_of};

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

/// How many smaller masks have as many bits set.
pub(super) fn place(mask: u32) -> u32 {
    squares_of(mask).zip(1..).map(|(square, nth)| binomial(square, nth)).sum()
}

/// The bits of `mask` that lie on `occupied`, moved together.
pub(super) fn pattern(mask: u32, occupied: u32) -> u32 {
    squares_of(occupied)
        .zip(0..)
        .fold(0, |bits, (square, nth)| bits | ((mask >> square) & 1) << nth)
}
