use core::fmt;

use super::{RulesError, squares_of};
use crate::rules::{Symmetry, text::MAX_SQUARES};

/// A board's size, the length of a line, and whether making one wins or loses.
///
/// ```
/// use tic_tac_table::mnk::Rules;
///
/// let rules = Rules::new(4, 4, 3)?.with_misere(true);
/// assert_eq!(rules.to_string(), "4x4, line 3, misère");
/// # Ok::<(), tic_tac_table::mnk::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
    misere: bool,
    /// For each direction in `steps`, the squares at which a whole line can start.
    starts: [u32; 4],
}

impl Rules {
    /// The game in which `line` marks in a row, column or diagonal win.
    ///
    /// # Errors
    ///
    /// If a number is zero, the board has more than 20 squares, or no line fits on it.
    pub const fn new(width: usize, height: usize, line: usize) -> Result<Self, RulesError> {
        if width == 0 || height == 0 || line == 0 {
            return Err(RulesError::Zero);
        } else if width.saturating_mul(height) > MAX_SQUARES {
            return Err(RulesError::TooManySquares);
        } else if line > width && line > height {
            return Err(RulesError::LineTooLong);
        }
        let mut starts = [0; 4];
        let mut square = 0;
        while square < width * height {
            let right = square % width + line <= width;
            // A line of one square has no direction, and is counted once.
            let down = square / width + line <= height && line > 1;
            let left = square % width + 1 >= line;
            starts[0] |= (right as u32) << square;
            starts[1] |= (down as u32) << square;
            starts[2] |= ((down && right) as u32) << square;
            starts[3] |= ((down && left) as u32) << square;
            square += 1;
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
            line: line as u8,
            misere: false,
            starts,
        })
    }

    /// The same game, in which whoever makes a line loses if `misere` is true.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks make a line.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// Whether making a line loses.
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// The number of squares.
    pub const fn squares(self) -> usize {
        self.width() * self.height()
    }

    pub(super) const fn full(self) -> u32 {
        (1 << self.squares()) - 1
    }

    /// From one square of a line to the next: across, down, and down each diagonal.
    const fn steps(self) -> [usize; 4] {
        [1, self.width(), self.width() + 1, self.width() - 1]
    }

    pub(super) const fn has_line(self, mask: u32) -> bool {
        let mut direction = 0;
        while direction < 4 {
            let mut starts = self.starts[direction];
            let mut along = 0;
            while starts != 0 && along < self.line() {
                starts &= mask >> (along * self.steps()[direction]);
                along += 1;
            }
            if starts != 0 {
                return true;
            }
            direction += 1;
        }
        false
    }

    /// The mask of every line.
    pub(super) fn lines(self) -> impl Iterator<Item = u32> + Clone {
        let directions = self.starts.into_iter().zip(self.steps());
        directions.filter(|&(starts, _)| starts != 0).flat_map(move |(starts, step)| {
            let shape = (0..self.line()).fold(0, |shape, along| shape | 1 << (along * step));
            squares_of(starts).map(move |start| shape << start)
        })
    }

    /// The symmetries that keep the board's shape.
    pub(super) const fn symmetries(self) -> &'static [Symmetry] {
        use Symmetry::{FlipColumns, FlipRows, Identity, RotateHalf};
        if self.width == self.height {
            &Symmetry::ALL
        } else {
            &[Identity, FlipRows, RotateHalf, FlipColumns]
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let misere = if self.misere { ", misère" } else { "" };
        write!(f, "{}x{}, line {}{misere}", self.width, self.height, self.line)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
