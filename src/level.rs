//! The levels, and how they draw a move on a board of any size.

use core::{error::Error, fmt, num::NonZeroU32, str::FromStr};

use crate::rules::Mask;

/// How well the computer plays: the share of its moves that are perfect. The rest are random.
///
/// It parses from `easy`, `careful`, `medium`, `hard`, `difficult` or a number from 0 to 100.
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
    /// Takes a win, or else blocks a threat, or else plays as easy does. In misère it makes a
    /// line only when it must. It reads no table, and counts as 0 percent.
    #[default]
    Careful,
}

/// How a level plays one move.
pub(crate) enum Style {
    Easy,
    Careful,
    Hard,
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
    #[inline]
    pub const fn percent(self) -> u8 {
        match self {
            Self::Easy | Self::Careful => 0,
            Self::Medium => 50,
            Self::Hard => 100,
            Self::Custom { percent } => percent,
        }
    }

    /// How to play the next move. Only a level that mixes two styles draws a number.
    #[inline]
    pub(crate) fn style(self, random: impl FnOnce() -> u32) -> Style {
        match self {
            Self::Easy => Style::Easy,
            Self::Careful => Style::Careful,
            Self::Hard => Style::Hard,
            _ if remainder(random(), HUNDRED) < self.percent().into() => Style::Hard,
            _ => Style::Easy,
        }
    }
}

/// The squares that careful picks among, given those that complete a line for each side.
#[inline]
pub(crate) fn careful_squares<M: Mask>(empty: M, wins: M, threats: M) -> M {
    let urgent = if wins == M::EMPTY { threats } else { wins };
    if urgent == M::EMPTY { empty } else { urgent }
}

/// One of a mask's squares, each as likely as the next.
#[inline]
pub(crate) fn pick(squares: impl Mask, random: u32) -> Option<usize> {
    Some(squares.nth(draw(squares.count(), random)?))
}

/// A number under `count`, each as likely as the next.
///
/// Takes a remainder and never redraws, so a stuck source cannot stall it and a source of only
/// 15 or 31 bits still serves. With 32 bits, a chance is off by less than 2^-32.
#[inline(always)]
pub(crate) fn draw(count: u32, random: u32) -> Option<u32> {
    Some(remainder(random, NonZeroU32::new(count)?))
}

const HUNDRED: NonZeroU32 = NonZeroU32::new(100).unwrap();

/// A Cortex-M0 cannot divide, and there `%` would link 400 bytes. The divisor is small.
#[inline]
fn remainder(number: u32, divisor: NonZeroU32) -> u32 {
    if cfg!(all(target_arch = "arm", not(target_has_atomic = "32"))) {
        let bits = (0..32).rev().map(|bit| number >> bit & 1);
        bits.fold(0, |rest, bit| {
            (2 * rest + bit).checked_sub(divisor.get()).unwrap_or(2 * rest + bit)
        })
    } else {
        number % divisor
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| text.eq_ignore_ascii_case(name);
        if is("easy") {
            Ok(Self::Easy)
        } else if is("careful") {
            Ok(Self::Careful)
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
            Self::Careful => f.pad("careful"),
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
        f.write_str("a level is easy, careful, medium, hard (or difficult), or a whole number from 0 to 100")
    }
}

impl Error for LevelError {}
