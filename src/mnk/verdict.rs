use core::fmt;

use crate::rules::Evaluation;

/// How a move compares with perfect play. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveVerdict {
    /// No move is better.
    Best,
    /// It keeps the result, but wins later or loses sooner.
    Slower,
    /// It gives away a win or a draw.
    Mistake,
    /// The square is taken or off the board, or the game is over.
    Illegal,
    /// The search reached its limit before it had proved the position or the move.
    Unknown,
    /// In grading: the reply names no move, or more than one.
    Unreadable,
    /// In grading: the player crashed or timed out.
    Failed,
}

impl MoveVerdict {
    /// The verdict on a legal move that gives `played` where perfect play gives `best`.
    pub(crate) fn of(played: Evaluation, best: Evaluation) -> Self {
        if played == best {
            Self::Best
        } else if played.result() == best.result() {
            Self::Slower
        } else {
            Self::Mistake
        }
    }

    /// Whether the move is proved to keep the result: it is best, or only slower.
    pub const fn is_safe(self) -> bool {
        matches!(self, Self::Best | Self::Slower)
    }

    /// The word that it prints as.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Slower => "slower",
            Self::Mistake => "mistake",
            Self::Illegal => "illegal",
            Self::Unknown => "unknown",
            Self::Unreadable => "unreadable",
            Self::Failed => "failed",
        }
    }
}

impl fmt::Display for MoveVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
