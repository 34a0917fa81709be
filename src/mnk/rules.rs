use core::{fmt, str::FromStr};

use super::{MAX_QUICK_SQUARES, MAX_TABLE_SQUARES, RulesError, squares_of};
use crate::rules::{MAX_SQUARES, Symmetry};

/// A board's size, the length of a line, and whether making one wins or loses.
///
/// They print and parse. Text may leave out the line where the shorter side is 3 or 4.
///
/// ```
/// use tic_tac_table::mnk::Rules;
///
/// let rules = Rules::new(4, 4, 3)?.with_misere(true);
/// assert_eq!(rules.to_string(), "4x4, line 3, misère");
/// assert_eq!("7x7, line 5".parse(), Rules::new(7, 7, 5));
/// assert_eq!("5x4".parse(), Rules::new(5, 4, 4));
/// # Ok::<(), tic_tac_table::mnk::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    /// ```text
    ///  31 .. 24   23 .. 16   15 ... 8   7 ..... 1      0
    /// [ width  ][ height  ][  line   ][ squares ][ misère ]
    /// ```
    shape: u32,
    /// The squares with room for a whole line to their right. Halves need no padding.
    room_right_low: u32,
    room_right_high: u32,
}

const MISERE: u32 = 1;

impl Rules {
    /// Ordinary tic-tac-toe: 3×3, with a line of 3.
    pub const STANDARD: Self = Self::known(3, 3);

    /// For constants.
    const fn known(side: usize, line: usize) -> Self {
        match Self::new(side, side, line) {
            Ok(rules) => rules,
            Err(_) => unreachable!(),
        }
    }

    /// The game in which `line` marks in a row, column or diagonal win.
    ///
    /// # Errors
    ///
    /// If a number is zero, the board has more than 64 squares, or no line fits on it.
    pub const fn new(width: usize, height: usize, line: usize) -> Result<Self, RulesError> {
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
        let (width, height, line) = (width as u32, height as u32, line as u32);
        Ok(Self {
            shape: width << 24 | height << 16 | line << 8 | (width * height) << 1,
            room_right_low: room_right as u32,
            room_right_high: (room_right >> 32) as u32,
        })
    }

    /// The same game, in which whoever makes a line loses if `misere` is true.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Self {
        Self { shape: if misere { self.shape | MISERE } else { self.shape & !MISERE }, ..self }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        (self.shape >> 24) as u8 as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        (self.shape >> 16) as u8 as usize
    }

    /// How many marks make a line.
    #[inline]
    pub const fn line(self) -> usize {
        (self.shape >> 8) as u8 as usize
    }

    /// Whether making a line loses.
    #[inline]
    pub const fn is_misere(self) -> bool {
        self.shape & MISERE != 0
    }

    /// The number of squares.
    #[inline]
    pub const fn squares(self) -> usize {
        (self.shape as u8 >> 1) as usize
    }

    /// Whether the board is small enough for a [`Table`](super::Table): 20 squares or fewer.
    pub const fn fits_table(self) -> bool {
        self.squares() <= MAX_TABLE_SQUARES
    }

    /// The [limit of nodes](super::Search::with_max_nodes) that a `Solver` starts with. A question
    /// that uses it all takes roughly a second, but that is no deadline. It is `None` up to 25 squares,
    /// where every question is quick. A later release may change the number.
    pub const fn default_max_nodes(self) -> Option<u64> {
        match self.squares() {
            ..=MAX_QUICK_SQUARES => None,
            // A node costs several times as much on the largest boards.
            49.. => Some(500_000),
            _ => Some(2_000_000),
        }
    }

    /// The mask of every line: bit `i` is square `i`.
    #[inline]
    pub fn lines(self) -> impl Iterator<Item = u64> + Clone {
        let directions = self.directions().into_iter().filter(|&(starts, _)| starts != 0);
        directions.flat_map(move |(starts, step)| {
            let shape = self.line_from_zero(step);
            squares_of(starts).map(move |start| shape << start)
        })
    }

    /// The line that starts on square 0, in a direction that has lines.
    #[inline]
    pub(crate) fn line_from_zero(self, step: usize) -> u64 {
        (0..self.line()).fold(0, |shape, along| shape | 1u64.wrapping_shl((along * step) as u32))
    }

    /// The lines of a board of up to 32 squares.
    #[cfg(feature = "std")]
    pub(crate) fn lines32(self) -> impl Iterator<Item = u32> + Clone {
        self.lines().map(|line| line as u32)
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

    /// Across, down, and down each diagonal: the squares at which a line starts, and the step from
    /// one of its squares to the next.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(crate) fn directions(self) -> [(u64, usize); 4] {
        let (width, line, right) = (self.width(), self.line(), self.room_right());
        // A line of one square has no direction, and is counted once.
        let goes_down = line > 1 && line <= self.height();
        let below = if goes_down { self.full() >> ((line - 1) * width) } else { 0 };
        [
            (right, 1),
            (below, width),
            (below & right, width + 1),
            (below & right << (line - 1), width - 1),
        ]
    }

    /// Calls `work` with these rules. On a computer 4×4, which most tables are for, gets code of its
    /// own, with no loops.
    #[inline(always)]
    pub(crate) fn unrolling<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        const FOUR: Rules = Rules::known(4, 4);
        if usize::BITS >= 64 && self == FOUR { work(FOUR) } else { work(self) }
    }

    /// Every square, of those from 0 to 31.
    #[inline]
    pub(crate) const fn full32(self) -> u32 {
        u32::MAX >> 32usize.saturating_sub(self.squares())
    }

    #[inline]
    pub(crate) const fn full(self) -> u64 {
        u64::MAX >> (64 - self.squares())
    }

    #[inline]
    const fn room_right(self) -> u64 {
        (self.room_right_high as u64) << 32 | self.room_right_low as u64
    }

    /// Whether marks on squares 0 to 31 hold a line. Firmware links this, so it is the small form.
    #[inline]
    pub(crate) const fn has_line32(self, mask: u32) -> bool {
        // For each direction, the squares at which a run of marks starts. Each step lengthens the run.
        let [mut across, mut down, mut falling, mut rising] = [mask; 4];
        let down_left = if self.width() < 32 { self.width() - 1 } else { 31 };
        let mut steps = self.line() - 1;
        while steps > 0 {
            across &= across >> 1;
            down &= down >> 1 >> down_left;
            falling &= falling >> 2 >> down_left;
            rising &= rising >> down_left;
            steps -= 1;
        }
        // A run that wraps around an edge is no line.
        let room_left = self.room_right_low.wrapping_shl(self.line() as u32 - 1);
        (across | falling) & self.room_right_low | rising & room_left | down != 0
    }

    /// The same for every square, in the fast form: each step doubles the run.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(crate) const fn has_line(self, mask: u64) -> bool {
        // On a computer the usual lines get code of their own, with no loop.
        match self.line() {
            4 if usize::BITS >= 64 => self.has_run(mask, 4),
            3 if usize::BITS >= 64 => self.has_run(mask, 3),
            5 if usize::BITS >= 64 => self.has_run(mask, 5),
            _ => self.has_other_run(mask),
        }
    }

    const fn has_other_run(self, mask: u64) -> bool {
        self.has_run(mask, self.line() as u32)
    }

    #[inline(always)]
    const fn has_run(self, mask: u64, line: u32) -> bool {
        let width = self.width() as u32;
        let (mut run, [mut across, mut down, mut falling, mut rising]) = (1, [mask; 4]);
        while run < line {
            let more = if run < line - run { run } else { line - run };
            across &= across >> more;
            down &= down.wrapping_shr(more * width);
            falling &= falling.wrapping_shr(more * width + more);
            rising &= rising.wrapping_shr(more * width - more);
            run += more;
        }
        // A shift wraps only where there is no room for a line downwards.
        let downward = (falling | rising >> (line - 1)) & self.room_right() | down;
        across & self.room_right() != 0 || downward != 0 && line as usize <= self.height()
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let normal = text.strip_suffix(", misère").or_else(|| text.strip_suffix(", misere"));
        let numbers = |text: &str| {
            let (size, line) = match text.split_once(", line ") {
                Some((size, line)) => (size, Some(line.parse().ok()?)),
                None => (text, None),
            };
            let (width, height) = size.split_once(['x', '×'])?;
            Some((width.parse().ok()?, height.parse().ok()?, line))
        };
        let (width, height, line) =
            numbers(normal.unwrap_or(text)).ok_or(RulesError::Unreadable)?;
        let rules = Self::new(width, height, line.unwrap_or(usize::min(width, height)))?;
        // A shorter line makes no game, and on larger boards people play several.
        if line.is_none() && !matches!(rules.line(), 3 | 4) {
            return Err(RulesError::LineNeeded);
        }
        Ok(rules.with_misere(normal.is_some()))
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
