use core::{error::Error, fmt};

use super::format::VERSION;
use crate::rules::{Player, text::MAX_SQUARES};

/// Why some numbers do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The width, the height or the line length is zero.
    Zero,
    /// The board has more than 20 squares.
    TooManySquares,
    /// The line is longer than both sides.
    LineTooLong,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("the width, the height and the line must each be at least 1"),
            Self::TooManySquares => write!(f, "a board can have at most {MAX_SQUARES} squares"),
            Self::LineTooLong => f.write_str("the line is longer than both sides of the board"),
        }
    }
}

impl Error for RulesError {}

/// Why some bytes are not a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// They do not begin as a table does.
    Foreign,
    /// A later release wrote them, in a format that this one does not know.
    Newer {
        /// That format's version.
        version: u32,
    },
    /// They end too soon.
    Truncated,
    /// They were changed after they were written.
    Altered,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => {
                f.write_str("this is not a tic-tac-table table: its magic number is wrong")
            }
            Self::Newer { version } => write!(
                f,
                "the table has format version {version}, newer than the {VERSION} that this release reads"
            ),
            Self::Truncated => f.write_str("the table is cut short"),
            Self::Altered => f.write_str(
                "the table was altered or damaged: it does not match its header or checksum",
            ),
        }
    }
}

impl Error for TableError {}

/// Why a table has no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LookupError {
    /// The board has other rules than the table.
    OtherRules,
    /// Taking turns cannot give these mark counts with this player to move.
    OutOfTurn {
        /// The player who was to move.
        player: Player,
    },
    /// The table's contents do not fit its rules.
    Damaged,
}

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherRules => f.write_str("the board has other rules than the table"),
            Self::OutOfTurn { player } => write!(
                f,
                "these mark counts are impossible with {player} to move: \
                 {player} must have as many marks as {}, or one fewer",
                player.opponent()
            ),
            Self::Damaged => f.write_str("the table is damaged: its contents do not fit its rules"),
        }
    }
}

impl Error for LookupError {}
