//! Counting nodes, and stopping when they run out or the watcher says so.

use core::ops::ControlFlow;

use crate::mnk::LookupError;

const NODES_BETWEEN_WATCHES: u64 = 1 << 12;

pub(crate) type Watcher<'a> = &'a dyn Fn(u64) -> ControlFlow<()>;

pub(super) struct Meter<'a> {
    pub(super) nodes: &'a mut u64,
    /// The count of nodes that may not be passed.
    pub(super) deadline: u64,
    pub(super) watcher: Watcher<'a>,
}

impl Meter<'_> {
    /// Counts a node. A search that fails here has remembered nothing unproved.
    #[inline]
    pub(super) fn count(&mut self) -> Result<(), LookupError> {
        if *self.nodes >= self.deadline {
            return Err(LookupError::NodeLimit);
        }
        *self.nodes += 1;
        let is_due = *self.nodes % NODES_BETWEEN_WATCHES == 0;
        if is_due && (self.watcher)(*self.nodes).is_break() {
            Err(LookupError::Stopped)
        } else {
            Ok(())
        }
    }

    pub(super) const fn left(&self) -> u64 {
        self.deadline.saturating_sub(*self.nodes)
    }

    /// Allows so many nodes from now on, or any number.
    pub(super) fn allow(&mut self, nodes: Option<u64>) {
        self.deadline = deadline(*self.nodes, nodes);
    }
}

pub(super) fn deadline(now: u64, nodes: Option<u64>) -> u64 {
    nodes.map_or(u64::MAX, |nodes| now.saturating_add(nodes))
}
