//! Where a position lives. The solver and the reader share these functions.
//!
//! Positions with the same number of marks form a layer. A layer has one row for each set of
//! occupied squares, up to symmetry, and a row has one slot for each way in which the side to
//! move can hold half of those squares, rounded down.

use super::{Rules, squares_of};
use crate::rules::text::MAX_SQUARES;

/// Pascal's triangle.
static BINOMIALS: [[u32; MAX_SQUARES + 1]; MAX_SQUARES + 1] = {
    let mut rows = [[0; MAX_SQUARES + 1]; MAX_SQUARES + 1];
    let mut n = 0;
    while n <= MAX_SQUARES {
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

pub(super) fn binomial(n: usize, k: usize) -> u32 {
    BINOMIALS.get(n).and_then(|row| row.get(k)).copied().unwrap_or(0)
}

pub(super) fn row_length(marks: usize) -> u32 {
    binomial(marks, marks / 2)
}

/// How many smaller masks have as many bits set.
pub(super) fn rank(mask: u32) -> u32 {
    squares_of(mask).zip(1..).map(|(square, nth)| binomial(square, nth)).sum()
}

/// The bits of `mask` that lie on `occupied`, moved together.
pub(super) fn pattern(mask: u32, occupied: u32) -> u32 {
    squares_of(occupied)
        .zip(0..)
        .fold(0, |bits, (square, nth)| bits | ((mask >> square) & 1) << nth)
}

/// A mask under each of the board's symmetries. With only four, each stands twice.
#[derive(Clone, Copy)]
pub(super) struct Images(pub(super) [u32; 8]);

impl Images {
    pub(super) fn of(rules: Rules, mask: u32) -> Self {
        let (width, height) = (rules.width().max(1), rules.height());
        let mut images = [0; 8];
        for square in squares_of(mask) {
            let (row, column) = (square / width, square % width);
            for (image, symmetry) in images.iter_mut().zip(rules.symmetries().iter().cycle()) {
                *image |= 1 << symmetry.image(row, column, width, height);
            }
        }
        Self(images)
    }

    pub(super) fn union(mut self, other: Self) -> Self {
        for (image, extra) in self.0.iter_mut().zip(other.0) {
            *image |= extra;
        }
        self
    }

    /// The least image, and `other` under a symmetry that gives it.
    pub(super) fn least_with(self, other: Self) -> (u32, u32) {
        self.0.into_iter().zip(other.0).min_by_key(|&(image, _)| image).unwrap_or_default()
    }
}
