use std::{error::Error, fmt, string::String};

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

/// The kinds of [`Stop`]. A run can [keep going](crate::grade::Plan::keep_going) after the first two.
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
    /// No reply named a move.
    Unreadable,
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
            Self::Unreadable => "unreadable",
            Self::CannotWrite => "cannot_write",
        })
    }
}
