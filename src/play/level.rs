use core::{error::Error, fmt, str::FromStr};

/// How well the computer plays: the share of its moves that are perfect. The rest are random.
///
/// It parses from `easy`, `medium`, `hard`, `difficult` or a number from 0 to 100.
///
/// ```
/// use tic_tac_table::{Board, Level, Player};
///
/// let level: Level = "75".parse()?;
/// let square = level.choose_move(Board::EMPTY, Player::X, || fastrand::u32(..));
/// assert!(square.is_some());
/// # Ok::<(), tic_tac_table::LevelError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays any empty square, each as likely as the next. This is 0 percent.
    Easy,
    /// Plays half its moves as hard does, and half as easy does.
    #[default]
    Medium,
    /// Plays perfectly, with variety: it opens on any of the best squares, and picks at random
    /// among moves that a symmetry of the board makes equal. This is 100 percent.
    Hard,
    /// Any other share, as made by [`Level::from_percent`].
    #[non_exhaustive]
    Custom {
        /// The percentage of its moves that it plays as hard does.
        percent: u8,
    },
}

impl Level {
    /// The rungs of the ladder, where each win brings the next: 0, 25, 50, 75 and 100 percent.
    pub const LADDER: [Self; 5] = [
        Self::Easy,
        Self::Custom { percent: 25 },
        Self::Medium,
        Self::Custom { percent: 75 },
        Self::Hard,
    ];

    /// The level that plays this percentage of its moves as hard does.
    ///
    /// # Errors
    ///
    /// If `percent` is over 100.
    pub const fn from_percent(percent: u8) -> Result<Self, LevelError> {
        match percent {
            0 => Ok(Self::Easy),
            50 => Ok(Self::Medium),
            100 => Ok(Self::Hard),
            101.. => Err(LevelError),
            _ => Ok(Self::Custom { percent }),
        }
    }

    /// The percentage of its moves that this level plays as hard does.
    pub const fn percent(self) -> u8 {
        match self {
            Self::Easy => 0,
            Self::Medium => 50,
            Self::Hard => 100,
            Self::Custom { percent } => percent,
        }
    }

    /// Picks the index of a square from one of two masks, on a board of any size.
    ///
    /// Takes remainders and never redraws, so a stuck source cannot stall it and a source of only
    /// 15 or 31 bits still serves. With 32 bits, a chance is off by less than 2^-32.
    pub(crate) fn pick(
        self,
        empty: u32,
        hard: impl FnOnce() -> u32,
        mut random: impl FnMut() -> u32,
    ) -> Option<usize> {
        let plays_hard = match self {
            Self::Easy => false,
            Self::Hard => true,
            _ => random() % 100 < self.percent().into(),
        };
        let mut squares = if plays_hard { hard() } else { empty };
        for _ in 0..random().checked_rem(squares.count_ones())? {
            squares &= squares - 1;
        }
        Some(squares.trailing_zeros() as usize)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| text.eq_ignore_ascii_case(name);
        if is("easy") {
            Ok(Self::Easy)
        } else if is("medium") {
            Ok(Self::Medium)
        } else if is("hard") || is("difficult") {
            Ok(Self::Hard)
        } else {
            Self::from_percent(text.parse().map_err(|_| LevelError)?)
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            Self::Custom { percent } => percent.fmt(f),
        }
    }
}

/// The name or number is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError;

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level is easy, medium, hard (or difficult), or a whole number from 0 to 100")
    }
}

impl Error for LevelError {}
