use super::Square;

/// One of the eight ways to turn or flip a board.
///
/// ```
/// use tic_tac_table::{Square, Symmetry};
///
/// let turned = Symmetry::RotateRight.apply(Square::Top);
/// assert_eq!(turned, Square::Right);
/// assert_eq!(Symmetry::RotateRight.inverse().apply(turned), Square::Top);
/// ```
// Each variant is the one before it, with its rows flipped or transposed by turns. That lets
// `Sides::canonical` visit all eight with two cheap operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every square where it is.
    Identity,
    /// Swaps the top and the bottom.
    FlipRows,
    /// A quarter turn clockwise.
    RotateRight,
    /// Reflects in the rising diagonal.
    AntiTranspose,
    /// A half turn.
    RotateHalf,
    /// Swaps the left and the right.
    FlipColumns,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// Reflects in the falling diagonal, so that rows become columns.
    Transpose,
}

/// For each symmetry, where each square came from.
const ORIGINS: [[Square; 9]; 8] = {
    let mut origins = [Square::ALL; 8];
    let mut i = 0;
    while i < 8 * 9 {
        let (symmetry, square) = (i / 9, i % 9);
        let image = Symmetry::ALL[symmetry].image(square / 3, square % 3, 3, 3);
        origins[symmetry][image] = Square::ALL[square];
        i += 1;
    }
    origins
};

impl Symmetry {
    /// Every symmetry, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::FlipRows,
        Self::RotateRight,
        Self::AntiTranspose,
        Self::RotateHalf,
        Self::FlipColumns,
        Self::RotateLeft,
        Self::Transpose,
    ];

    /// Where `square` lands.
    #[inline]
    #[must_use]
    pub const fn apply(self, square: Square) -> Square {
        self.inverse().origin(square)
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }

    /// Whether rows become columns, which only a square board survives.
    #[inline]
    pub(crate) const fn swaps_axes(self) -> bool {
        matches!(self, Self::RotateRight | Self::AntiTranspose | Self::RotateLeft | Self::Transpose)
    }

    /// The square that lands on `square`.
    #[inline]
    pub(crate) const fn origin(self, square: Square) -> Square {
        let origins: &[[Square; 9]; 8] = &ORIGINS;
        origins[self as usize][square.index()]
    }

    /// Where each square of a mask lands.
    pub(crate) const fn apply_to_mask(self, mask: u16) -> u16 {
        let mut image = 0;
        let mut index = 0;
        while let Ok(square) = Square::new(index) {
            if mask & self.origin(square).bit() != 0 {
                image |= square.bit();
            }
            index += 1;
        }
        image
    }

    /// Whether it leaves a mask as it is.
    #[inline]
    pub(crate) const fn keeps(self, mask: u16) -> bool {
        self.apply_to_mask(mask) == mask
    }

    /// The mask of the squares to which some of the symmetries take `square`.
    #[inline]
    pub(crate) fn orbit(square: Square, is_wanted: impl Fn(Self) -> bool) -> u16 {
        let wanted = Self::ALL.into_iter().filter(|&symmetry| is_wanted(symmetry));
        wanted.fold(0, |orbit, symmetry| orbit | symmetry.apply(square).bit())
    }

    /// The index at which a square lands, on a board whose shape this symmetry keeps.
    #[inline]
    pub(crate) const fn image(
        self,
        row: usize,
        column: usize,
        width: usize,
        height: usize,
    ) -> usize {
        let (from_bottom, from_right) = (height - 1 - row, width - 1 - column);
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::FlipRows => (from_bottom, column),
            Self::RotateRight => (column, from_bottom),
            Self::AntiTranspose => (from_right, from_bottom),
            Self::RotateHalf => (from_bottom, from_right),
            Self::FlipColumns => (row, from_right),
            Self::RotateLeft => (from_right, row),
            Self::Transpose => (column, row),
        };
        row * width + column
    }
}
