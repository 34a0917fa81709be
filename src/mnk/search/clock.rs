//! The clock that a caller lends for a limit of time.

use core::time::Duration;

/// About 270 years, so that two times can be added.
const MOST_NANOSECONDS: u64 = u64::MAX / 2;

#[derive(Clone, Copy)]
pub(super) enum Clock {
    Rust(fn() -> Duration),
    /// Microseconds, counted from the start of the question. A clock that wraps round then seems
    /// to have leapt ahead, which ends that question early, where it would never have ended.
    C {
        read: extern "C" fn() -> u64,
        start: u64,
    },
}

impl Clock {
    /// The nanoseconds at which a question begins. It reads once, so no wrap can come between.
    pub(super) fn begin(&mut self) -> u64 {
        let Self::C { read, start } = self else { return self.nanoseconds() };
        *start = read();
        0
    }

    pub(super) fn nanoseconds(self) -> u64 {
        match self {
            Self::Rust(read) => nanoseconds(read()),
            Self::C { read, start } => of_microseconds(read().wrapping_sub(start)),
        }
    }
}

pub(super) fn nanoseconds(time: Duration) -> u64 {
    time.as_secs().min(MOST_NANOSECONDS / 1_000_000_000 - 1) * 1_000_000_000
        + u64::from(time.subsec_nanos())
}

pub(super) fn of_microseconds(microseconds: u64) -> u64 {
    microseconds.min(MOST_NANOSECONDS / 1000) * 1000
}
