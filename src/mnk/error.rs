use core::{error::Error, fmt};

use super::{MAX_TABLE_SQUARES, TABLE_VERSION};
use crate::rules::{MAX_SQUARES, MoveError, Player};

/// Why some numbers do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The width, the height or the line length is zero.
    Zero,
    /// The board has more than 64 squares.
    TooLarge,
    /// The line is longer than both sides.
    LineTooLong,
    /// The text is not what rules print as.
    Unreadable,
    /// No line was given, and the shorter side stands for it only if that is 3 or 4.
    LineNeeded,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("the width, the height and the line must each be at least 1"),
            Self::LineNeeded => {
                f.write_str(r#"the line's length must be given, as in "5x5, line 4", unless the shorter side is 3 or 4"#)
            }
            Self::TooLarge => write!(f, "a board can have at most {MAX_SQUARES} squares"),
            Self::Unreadable => {
                f.write_str(r#"rules are written as "4x4", "4x4, line 3" or "4x4, line 3, misère""#)
            }
            Self::LineTooLong => f.write_str("the line is longer than both sides of the board"),
        }
    }
}

impl Error for RulesError {}

/// Why some text or moves do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The text is not what a game prints as.
    Unreadable,
    /// A later release wrote the text, in a form that this one does not know.
    Newer,
    /// The rules in the text are wrong.
    Rules(RulesError),
    /// A move cannot be played.
    Move {
        /// How many moves come before it.
        index: usize,
        /// Why not.
        error: MoveError,
    },
    /// The game is not ordinary tic-tac-toe, so it has no 3×3 form.
    OtherRules,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => f.write_str(
                r#"a game is written as "X: 4 0 8", as "4x4, line 4; X: 5 10" or as "vanishing; X: 4 0 8""#,
            ),
            Self::Newer => f.write_str("the text is in a newer form than this release reads"),
            Self::OtherRules => f.write_str("the game has other rules than 3x3 with a line of 3"),
            Self::Rules(error) => error.fmt(f),
            Self::Move { index, error } => write!(f, "move {}: {error}", index.saturating_add(1)),
        }
    }
}

impl Error for GameError {}

/// Why some rules cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A table was asked for, and the board has more than 20 squares.
    TooLargeForTable,
    /// The rules are misère, which the search cannot play.
    Misere,
    /// There is too little memory to solve the table.
    OutOfMemory {
        /// About how many bytes it takes.
        bytes: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLargeForTable => write!(
                f,
                "a table can have at most {MAX_TABLE_SQUARES} squares: a larger one would take gigabytes"
            ),
            Self::Misere => write!(
                f,
                "misère cannot be searched, so it needs a table, \
                 and a table can have at most {MAX_TABLE_SQUARES} squares"
            ),
            Self::OutOfMemory { bytes } => write!(
                f,
                "too little memory: solving this table needs about {} MB",
                bytes.div_ceil(1_000_000)
            ),
        }
    }
}

impl Error for SolveError {}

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
                "the table has format version {version}, newer than the {TABLE_VERSION} that this release reads"
            ),
            Self::Truncated => f.write_str("the table is cut short"),
            Self::Altered => f.write_str(
                "the table was altered or damaged: it does not match its header or checksum",
            ),
        }
    }
}

impl Error for TableError {}

/// Why there is no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LookupError {
    /// The board has other rules than whatever was asked.
    OtherRules,
    /// Taking turns cannot give these mark counts with this player to move.
    OutOfTurn {
        /// The player who was to move.
        player: Player,
    },
    /// The table's contents do not fit its rules.
    Damaged,
    /// The caller stopped the search.
    Stopped,
    /// A strategy was asked for the best move, and is not perfect in every position.
    NotCovered,
    /// The search reached its limit of nodes before it had proved the answer.
    NodeLimit,
    /// The search reached its limit of time before it had proved the answer.
    TimeLimit,
}

impl LookupError {
    /// Turns reaching a limit into `None`.
    pub(crate) fn unless_at_limit<T>(answer: Result<T, Self>) -> Result<Option<T>, Self> {
        match answer {
            Err(Self::NodeLimit | Self::TimeLimit) => Ok(None),
            answer => answer.map(Some),
        }
    }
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
            Self::Stopped => f.write_str("the search was stopped"),
            Self::NodeLimit => {
                f.write_str("the search reached its limit of nodes before it had proved the answer")
            }
            Self::TimeLimit => {
                f.write_str("the search reached its limit of time before it had proved the answer")
            }
            Self::NotCovered => f.write_str(
                "this strategy is perfect only in its own games, so it has no best move: use choose_move",
            ),
        }
    }
}

impl Error for LookupError {}
