//! What a player gives back: a reply, or a reason to stop.

use std::{error::Error, fmt, string::String, time::Duration};

/// A player's answer in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub(super) content: Content,
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Square(u8),
    Illegal,
    Unreadable,
    /// A crash or a timeout that the run went on from.
    Failed,
}

impl Content {
    pub(super) fn square(self) -> Option<usize> {
        if let Self::Square(square) = self { Some(square.into()) } else { None }
    }
}

impl Reply {
    pub(super) const fn new(content: Content) -> Self {
        Self { content, time: None, nodes: None }
    }

    /// A move. One that is taken or off the board counts as illegal.
    pub const fn square(square: usize) -> Self {
        if square > u8::MAX as usize {
            return Self::illegal();
        }
        Self::new(Content::Square(square as u8))
    }

    /// An answer that was understood but names no square, such as a row off the board.
    pub const fn illegal() -> Self {
        Self::new(Content::Illegal)
    }

    /// An answer that could not be understood. It counts as illegal, and is also counted apart.
    pub const fn unreadable() -> Self {
        Self::new(Content::Unreadable)
    }

    /// Says how long the move took. Without this, a benchmark times the whole call.
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Says how many nodes the player searched, for a benchmark to report beside its times.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }
}

/// No move counts as illegal.
impl From<Option<usize>> for Reply {
    fn from(square: Option<usize>) -> Self {
        square.map_or(Self::illegal(), Self::square)
    }
}

/// Why a player gave no reply, or why a run ended early. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// The cause, for programs.
    pub reason: Reason,
    /// The cause, for people.
    pub message: String,
}

impl Stop {
    /// A stop with this reason and message.
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self { reason, message: message.into() }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Stop {}

/// The kinds of [`Stop`]. A run can [keep going](super::Plan::keep_going) after the first two.
///
/// It prints as its name in snake case, such as `extra_output`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The player ended, or raised an error.
    Crash,
    /// The player took too long.
    Timeout,
    /// The player wrote more than its replies, so they may be out of step with the questions.
    ExtraOutput,
    /// There were more crashes and timeouts than the plan allows.
    TooManyFailures,
    /// The user stopped the run.
    Interrupted,
    /// Recorded replies could not all be read.
    BadInput,
    /// The answers could not be written.
    CannotWrite,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::ExtraOutput => "extra_output",
            Self::TooManyFailures => "too_many_failures",
            Self::Interrupted => "interrupted",
            Self::BadInput => "bad_input",
            Self::CannotWrite => "cannot_write",
        })
    }
}
