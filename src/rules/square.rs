use core::{fmt, str::FromStr};

use super::{MoveError, ParseValueError};

/// One of the nine squares. It prints as its index, and parses back:
///
/// ```text
///  0 | 1 | 2
/// ---+---+---
///  3 | 4 | 5
/// ---+---+---
///  6 | 7 | 8
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the drawing says it all")]
pub enum Square {
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Square {
    /// Every square, in order of index.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Center,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// The square with this index.
    ///
    /// # Errors
    ///
    /// [`MoveError::OffBoard`] if the index is over 8.
    #[inline]
    pub const fn new(index: usize) -> Result<Self, MoveError> {
        // A match compiles to the comparison alone, where `ALL[index]` would be a load.
        Ok(match index {
            0 => Self::TopLeft,
            1 => Self::Top,
            2 => Self::TopRight,
            3 => Self::Left,
            4 => Self::Center,
            5 => Self::Right,
            6 => Self::BottomLeft,
            7 => Self::Bottom,
            8 => Self::BottomRight,
            _ => return Err(MoveError::OffBoard { square: index }),
        })
    }

    /// 0 to 8, row by row from the top left.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl TryFrom<usize> for Square {
    type Error = MoveError;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::new(index)
    }
}

impl From<Square> for usize {
    fn from(square: Square) -> Self {
        square.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index().fmt(f)
    }
}

impl FromStr for Square {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = text.parse().ok().and_then(|index| Self::new(index).ok());
        square.ok_or(ParseValueError { expected: "a square is a number from 0 to 8" })
    }
}
