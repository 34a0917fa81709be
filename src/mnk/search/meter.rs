//! Counting nodes, and stopping when they or the time run out, or the watcher says so.

use core::ops::ControlFlow;

use super::clock::Clock;
use crate::mnk::LookupError;

/// Few enough that a search stops within microseconds of its time.
const NODES_BETWEEN_READINGS: u64 = 1 << 4;
const NODES_BETWEEN_WATCHES: u64 = 1 << 12;

pub(crate) type Watcher<'a> = &'a dyn Fn(u64) -> ControlFlow<()>;

/// What one call may spend.
#[derive(Clone, Copy, Default)]
pub(super) struct Limits {
    pub(super) nodes: Option<u64>,
    /// The nanoseconds, and the clock that tells them.
    pub(super) time: Option<(u64, Clock)>,
}

impl Limits {
    /// Nanoseconds on the clock. With none, time stands still.
    fn now(&self) -> u64 {
        self.time.map_or(0, |(_, clock)| clock.nanoseconds())
    }

    /// The most slots that the memory may grow to. Nothing stops a growth, so it must take only a
    /// small part of the time.
    pub(super) fn affordable_slots(&self) -> usize {
        const NANOSECONDS_A_SLOT: u64 = 256;
        let slots = self.time.map_or(u64::MAX, |(time, _)| time / NANOSECONDS_A_SLOT);
        slots.try_into().unwrap_or(usize::MAX)
    }

    /// The deadline of a call that begins now, at this count of nodes.
    pub(super) fn deadline(&mut self, nodes: u64) -> Deadline {
        let time = self.time.as_mut().map_or(u64::MAX, |(time, clock)| clock.begin() + *time);
        Deadline { nodes, time }.renewed(nodes, self.nodes)
    }
}

/// The count of nodes and the time on the clock that may not be passed.
#[derive(Clone, Copy, Default)]
pub(super) struct Deadline {
    pub(super) nodes: u64,
    pub(super) time: u64,
}

impl Deadline {
    /// The same time, with so many nodes after the count `spent`, or any number.
    pub(super) fn renewed(self, spent: u64, nodes: Option<u64>) -> Self {
        Self { nodes: spent.saturating_add(nodes.unwrap_or(u64::MAX)), ..self }
    }
}

pub(super) struct Meter<'a> {
    pub(super) nodes: &'a mut u64,
    pub(super) limits: &'a Limits,
    pub(super) deadline: Deadline,
    pub(super) watcher: Watcher<'a>,
}

impl Meter<'_> {
    /// Counts a node. A search that fails here has remembered nothing unproved.
    #[inline]
    pub(super) fn count(&mut self) -> Result<(), LookupError> {
        if *self.nodes >= self.deadline.nodes {
            return Err(LookupError::NodeLimit);
        }
        *self.nodes += 1;
        if *self.nodes % NODES_BETWEEN_READINGS == 0 { self.look_up() } else { Ok(()) }
    }

    #[cold]
    fn look_up(&self) -> Result<(), LookupError> {
        if *self.nodes % NODES_BETWEEN_WATCHES == 0 && (self.watcher)(*self.nodes).is_break() {
            return Err(LookupError::Stopped);
        }
        self.check_time()
    }

    fn check_time(&self) -> Result<(), LookupError> {
        if self.limits.now() < self.deadline.time { Ok(()) } else { Err(LookupError::TimeLimit) }
    }

    /// Fails if nothing is left.
    pub(super) fn check(&self) -> Result<(), LookupError> {
        if *self.nodes < self.deadline.nodes {
            self.check_time()
        } else {
            Err(LookupError::NodeLimit)
        }
    }

    /// Allows this fraction of the limit of nodes from now on. The deadline in time stays as it is.
    pub(super) fn renew(&mut self, parts: u64) {
        let nodes = self.limits.nodes.map(|nodes| nodes / parts.max(1));
        self.deadline = self.deadline.renewed(*self.nodes, nodes);
    }

    /// So many of the nodes that are left.
    pub(super) fn at_most(&self, nodes: u64) -> Deadline {
        let nodes = self.nodes.saturating_add(nodes).min(self.deadline.nodes);
        Deadline { nodes, ..self.deadline }
    }

    /// One of so many equal parts of what is left.
    pub(super) fn share(&self, parts: u64) -> Deadline {
        self.part_of_the_rest(1, parts)
    }

    pub(super) fn all_but_a_share(&self, parts: u64) -> Deadline {
        self.part_of_the_rest(parts - 1, parts)
    }

    fn part_of_the_rest(&self, taken: u64, parts: u64) -> Deadline {
        let share = |rest: u64| rest.div_ceil(parts.max(1));
        let part = |now: u64, end: u64| end.min(now + share(end.saturating_sub(now)) * taken);
        let Deadline { nodes, time } = self.deadline;
        Deadline { nodes: part(*self.nodes, nodes), time: part(self.limits.now(), time) }
    }
}
