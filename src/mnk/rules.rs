use core::{fmt, str::FromStr};

use super::{MAX_TABLE_SQUARES, RulesError, squares_of};
use crate::rules::{Symmetry, text::MAX_SQUARES};

/// A board's size, the length of a line, and whether making one wins or loses.
///
/// ```
/// use tic_tac_table::mnk::Rules;
///
/// let rules = Rules::new(4, 4, 3)?.with_misere(true);
/// assert_eq!(rules.to_string(), "4x4, line 3, misère");
/// assert_eq!("5x5, line 4".parse(), Rules::new_large(5, 5, 4));
/// # Ok::<(), tic_tac_table::mnk::RulesError>(())
/// ```
// One word, so that a board travels in two registers:
//
//  63 .. 56   55 .. 48   47 .. 40   39 .. 33    32      31 ....... 0
// [ width  ][ height  ][  line   ][ squares ][ misère ][ room_right ]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(u64);

const MISERE: u64 = 1 << 32;

impl Rules {
    /// Ordinary tic-tac-toe: 3×3, with a line of 3.
    pub const STANDARD: Self = match Self::new(3, 3, 3) {
        Ok(rules) => rules,
        Err(_) => unreachable!(),
    };

    /// The game in which `line` marks in a row, column or diagonal win, on a board that is small
    /// enough for a [`Table`](super::Table).
    ///
    /// # Errors
    ///
    /// If a number is zero, the board has more than 20 squares, or no line fits on it.
    pub const fn new(width: usize, height: usize, line: usize) -> Result<Self, RulesError> {
        if line > 0 && width.saturating_mul(height) > MAX_TABLE_SQUARES {
            return Err(RulesError::TooManySquares);
        }
        Self::new_large(width, height, line)
    }

    /// As [`new`](Self::new), up to 25 squares. Beyond 20 there is no table, and so no misère play.
    ///
    /// # Errors
    ///
    /// If a number is zero, the board has more than 25 squares, or no line fits on it.
    pub const fn new_large(width: usize, height: usize, line: usize) -> Result<Self, RulesError> {
        if width == 0 || height == 0 || line == 0 {
            return Err(RulesError::Zero);
        } else if width.saturating_mul(height) > MAX_SQUARES {
            return Err(RulesError::TooLarge);
        } else if line > width && line > height {
            return Err(RulesError::LineTooLong);
        }
        let (mut room_right, mut square) = (0, 0);
        while square < width * height {
            room_right |= ((square % width + line <= width) as u64) << square;
            square += 1;
        }
        let (width, height, line) = (width as u64, height as u64, line as u64);
        Ok(Self(width << 56 | height << 48 | line << 40 | (width * height) << 33 | room_right))
    }

    /// The same game, in which whoever makes a line loses if `misere` is true.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Self {
        Self(if misere { self.0 | MISERE } else { self.0 & !MISERE })
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        (self.0 >> 56) as u8 as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        (self.0 >> 48) as u8 as usize
    }

    /// How many marks make a line.
    #[inline]
    pub const fn line(self) -> usize {
        (self.0 >> 40) as u8 as usize
    }

    /// Whether making a line loses.
    #[inline]
    pub const fn is_misere(self) -> bool {
        self.0 & MISERE != 0
    }

    /// The number of squares.
    #[inline]
    pub const fn squares(self) -> usize {
        (self.0 >> 33) as usize % 32
    }

    /// Whether the board is small enough for a [`Table`](super::Table): 20 squares or fewer.
    pub const fn fits_table(self) -> bool {
        self.squares() <= MAX_TABLE_SQUARES
    }

    /// The mask of every line: bit `i` is square `i`.
    #[inline]
    pub fn lines(self) -> impl Iterator<Item = u32> + Clone {
        // A line of one square has no direction, and is counted once.
        let goes_down = self.line() > 1 && self.line() <= self.height();
        let below = if goes_down { self.full() >> ((self.line() - 1) * self.width()) } else { 0 };
        let starts =
            [self.room_right(), below, below & self.room_right(), below & self.room_left()];
        // From one square of a line to the next: across, down, and down each diagonal.
        let directions =
            starts.into_iter().zip([1, self.width(), self.width() + 1, self.width() - 1]);
        directions.filter(|&(starts, _)| starts != 0).flat_map(move |(starts, step)| {
            let shape = (0..self.line()).fold(0, |shape, along| shape | 1 << (along * step));
            squares_of(starts).map(move |start| shape << start)
        })
    }

    /// The symmetries that keep the board's shape, the identity first: eight of a square, and
    /// otherwise four.
    pub const fn symmetries(self) -> &'static [Symmetry] {
        use Symmetry::{FlipColumns, FlipRows, Identity, RotateHalf};
        if self.width() == self.height() {
            &Symmetry::ALL
        } else {
            &[Identity, FlipRows, RotateHalf, FlipColumns]
        }
    }

    /// Where `square` lands when a board is [transformed](super::Board::transform). `None` if it
    /// is off the board, or `symmetry` is not one of these rules'.
    pub fn transform(self, square: usize, symmetry: Symmetry) -> Option<usize> {
        let (row, column) = (square.checked_div(self.width())?, square.checked_rem(self.width())?);
        (square < self.squares() && self.symmetries().contains(&symmetry))
            .then(|| symmetry.image(row, column, self.width(), self.height()))
    }

    #[inline]
    pub(crate) const fn full(self) -> u32 {
        (1 << self.squares()) - 1
    }

    /// The squares with room for a whole line to their right.
    #[inline]
    const fn room_right(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    const fn room_left(self) -> u32 {
        self.room_right() << (self.line() - 1)
    }

    #[inline]
    pub(crate) const fn has_line(self, mask: u32) -> bool {
        // For each direction, the squares at which a run of marks starts. Each step lengthens the run.
        let [mut across, mut down, mut falling, mut rising] = [mask; 4];
        let down_left = self.width() - 1;
        let mut steps = self.line() - 1;
        while steps > 0 {
            across &= across >> 1;
            down &= down >> 1 >> down_left;
            falling &= falling >> 2 >> down_left;
            rising &= rising >> down_left;
            steps -= 1;
        }
        // A run that wraps around an edge is no line.
        (across | falling) & self.room_right() | rising & self.room_left() | down != 0
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let normal = text.strip_suffix(", misère").or_else(|| text.strip_suffix(", misere"));
        let numbers = |text: &str| {
            let (size, line) = text.split_once(", line ")?;
            let (width, height) = size.split_once(['x', '×'])?;
            Some((width.parse().ok()?, height.parse().ok()?, line.parse().ok()?))
        };
        let (width, height, line) =
            numbers(normal.unwrap_or(text)).ok_or(RulesError::Unreadable)?;
        Ok(Self::new_large(width, height, line)?.with_misere(normal.is_some()))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let misere = if self.is_misere() { ", misère" } else { "" };
        write!(f, "{}x{}, line {}{misere}", self.width(), self.height(), self.line())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
