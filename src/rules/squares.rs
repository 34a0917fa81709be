use core::{fmt, iter::FusedIterator};

use super::Square;

/// A set of squares, and an iterator over them in order of index.
///
/// ```
/// use tic_tac_table::{Board, Square};
///
/// let empty = "XOX/OXO/...".parse::<Board>()?.available_moves();
/// assert!(empty.contains(Square::Bottom));
/// assert!(empty.map(Square::index).eq([6, 7, 8]));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Squares(u16);

impl Squares {
    #[inline]
    pub(crate) const fn from_mask(mask: u16) -> Self {
        Self(mask)
    }

    /// The set as a mask: bit `i` is square `i`.
    #[inline]
    pub const fn mask(&self) -> u16 {
        self.0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set has no squares.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Square::new(self.0.trailing_zeros() as usize).ok()?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |mask, square| mask | square.bit()))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
