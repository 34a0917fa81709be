use super::{
    Square, Symmetry,
    lines::{FULL, has_line},
};

/// A board as the side to move sees it, in one word so that both masks turn at once.
///
/// ```text
///  31 ... 18   17 ... 9    8 ..... 0
/// [    0    ][  mover  ][ opponent ]
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sides(u32);

impl Sides {
    #[inline]
    pub(crate) const fn new(mover: u16, opponent: u16) -> Self {
        Self((mover as u32) << 9 | opponent as u32)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) const fn mover(self) -> u16 {
        (self.0 >> 9) as u16
    }

    #[inline]
    pub(crate) const fn opponent(self) -> u16 {
        self.0 as u16 & FULL
    }

    #[inline]
    pub(crate) const fn empty(self) -> u16 {
        !(self.mover() | self.opponent()) & FULL
    }

    #[inline]
    pub(crate) const fn is_over(self) -> bool {
        has_line(self.mover()) || has_line(self.opponent()) || self.empty() == 0
    }

    /// Adds a mark for the mover (side 0) or the opponent (side 1), without a branch.
    #[inline]
    pub(crate) const fn with_mark(self, square: Square, side: u32) -> Self {
        Self(self.0 | 1 << (square as u32 + 9 - 9 * side))
    }

    /// The least of the eight images, and the first symmetry that gives it.
    #[inline]
    pub(crate) const fn canonical(self) -> (Self, Symmetry) {
        let (mut image, mut least, mut first) = (self, self, 0);
        let mut step = 1;
        while step < 8 {
            image = if step % 2 == 1 { image.flip_rows() } else { image.transpose() };
            if image.0 < least.0 {
                (least, first) = (image, step);
            }
            step += 1;
        }
        (least, Symmetry::ALL[first % 8])
    }

    #[inline]
    const fn flip_rows(self) -> Self {
        self.swap(0o007, 6)
    }

    #[inline]
    const fn transpose(self) -> Self {
        self.swap(0o042, 2).swap(0o004, 4)
    }

    /// In both masks, exchanges each of `squares` with the one `distance` further on.
    #[inline]
    const fn swap(self, squares: u16, distance: u32) -> Self {
        let differing = (self.0 ^ (self.0 >> distance)) & Self::new(squares, squares).0;
        Self(self.0 ^ differing ^ (differing << distance))
    }
}
