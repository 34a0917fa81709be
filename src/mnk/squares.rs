use core::{fmt, iter::FusedIterator};

use crate::rules::Mask;

/// A set of squares, and an iterator over them in order. It mirrors the 3×3 [`Squares`](crate::Squares).
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Squares(u64);

/// The indices of a mask's set bits, lowest first.
#[inline]
pub(crate) fn squares_of(mask: impl Into<u64>) -> Squares {
    Squares(mask.into())
}

impl Squares {
    /// The set as a mask: bit `i` is square `i`.
    #[inline]
    pub const fn mask(&self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(&self, square: usize) -> bool {
        square < 64 && self.0 & (1 << square) != 0
    }

    /// Whether the set has no squares.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0.checked_sub(1)?;
        let square = self.0.trailing_zeros() as usize;
        self.0 &= rest;
        Some(square)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        let square = (n < self.len()).then(|| self.0.nth(n as u32));
        self.0 &= square.map_or(0, |square| u64::MAX << 1 << (square % 64));
        square
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
