//! Lets Ctrl-C out of long work.
//!
//! Python runs a signal's handler only when it is asked to, so long work calls [`poll`]. If the
//! handler raises, its exception unwinds to [`catch`]. Unwinding is the one way out of a table's
//! solve or the drawing of a sample, whose callbacks return nothing, so searches take it too.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// Asking takes the GIL, for which a busy thread makes us wait 5 ms.
const INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_ASKED: Cell<Instant> = Cell::new(Instant::now());
}

/// Runs work that calls [`poll`]. It must own whatever an interruption would leave half changed.
pub fn catch<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast::<PyErr>() {
        Ok(raised) => *raised,
        Err(panic) => resume_unwind(panic),
    })
}

/// As [`catch`], while other Python threads run.
pub fn without_gil<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| catch(work))
}

/// Runs the handlers of any signals that have come. Call it only under [`catch`].
pub fn poll() {
    if LAST_ASKED.get().elapsed() < INTERVAL {
        return;
    }
    let handled = Python::try_attach(|py| py.check_signals());
    LAST_ASKED.set(Instant::now());
    if let Some(Err(raised)) = handled {
        resume_unwind(Box::new(raised));
    }
}
