//! A clock that stands still while `ttt` is suspended, as by Ctrl-Z.

use std::{
    mem,
    time::{Duration, Instant},
};

/// Whoever waits must read the clock this often.
pub const POLL: Duration = Duration::from_millis(50);
/// A longer gap between two readings shows that we were not running.
const LONGEST_GAP: Duration = POLL.saturating_mul(4);

pub struct Clock {
    last_reading: Instant,
    running: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { last_reading: Instant::now(), running: Duration::ZERO }
    }

    pub fn now(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - mem::replace(&mut self.last_reading, now);
        if gap <= LONGEST_GAP {
            self.running += gap;
        }
        self.running
    }
}
