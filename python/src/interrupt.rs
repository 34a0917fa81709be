//! Lets Ctrl-C out of long work.
//!
//! Python runs a signal's handler only when it is asked to, so long work polls. If the handler
//! raises, its exception unwinds the calling thread, and a flag stops the threads that help it.
//! Unwinding is the one way out of a table's solve, whose callback returns nothing.

use std::{
    cell::Cell,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::prelude::*;
use tic_tac_table::mnk::Solver;

/// Asking takes the GIL, for which a busy thread makes us wait 5 ms.
const INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_ASKED: Cell<Instant> = Cell::new(Instant::now());
}

/// What the threads of one call from Python share.
#[derive(Clone)]
pub struct Interrupt {
    caller: ThreadId,
    is_stopped: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn new() -> Self {
        Self { caller: thread::current().id(), is_stopped: Arc::default() }
    }

    /// Runs work that polls, while other Python threads run. The work must own whatever an
    /// interruption would leave half changed.
    pub fn without_gil<T: Send>(&self, py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let caught = py.detach(|| catch_unwind(AssertUnwindSafe(work)));
        caught.map_err(|payload| match payload.downcast::<PyErr>() {
            Ok(raised) => *raised,
            Err(panic) => resume_unwind(panic),
        })
    }

    /// On the caller's thread, runs the handlers of any signals that have come. Call it there only
    /// under [`without_gil`](Self::without_gil).
    pub fn poll(&self) {
        if LAST_ASKED.get().elapsed() < INTERVAL || thread::current().id() != self.caller {
            return;
        }
        let handled = Python::try_attach(|py| py.check_signals());
        LAST_ASKED.set(Instant::now());
        if let Some(Err(raised)) = handled {
            self.stop();
            resume_unwind(Box::new(raised));
        }
    }

    /// Polls, and tells a helping thread whether to give up.
    pub fn should_stop(&self) -> bool {
        self.poll();
        self.is_stopped.load(Ordering::Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Has a solver's searches, and those of its clones, end with this call.
    pub fn watch(&self, solver: Solver) -> Solver {
        let interrupt = self.clone();
        solver.watch_search(move |_| {
            if interrupt.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// Polls until a message comes. `None` once the senders are gone.
    pub fn wait<T>(&self, messages: &mut Receiver<T>) -> Option<T> {
        loop {
            match messages.recv_timeout(INTERVAL) {
                Err(RecvTimeoutError::Timeout) => self.poll(),
                received => return received.ok(),
            }
        }
    }
}
