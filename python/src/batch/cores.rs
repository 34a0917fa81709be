//! Shares a batch among threads that end with the call. A standing pool would not survive a fork.

use std::{
    iter,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use tic_tac_table::mnk::Solver;

use super::BadRow;
use crate::interrupt::Interrupt;

pub fn threads_for(parts: usize) -> usize {
    // Counting the cores reads files, which takes longer than a small batch.
    if parts < 2 { 1 } else { thread::available_parallelism().map_or(1, usize::from).min(parts) }
}

/// Does the work on each part, with a thread for each solver. An error is that of the first bad row.
pub fn share<Part>(
    solvers: &mut [Solver],
    parts: impl Iterator<Item = Part> + Send,
    interrupt: &Interrupt,
    work: impl Fn(&mut Solver, Part) -> Result<(), BadRow> + Sync,
) -> Result<(), BadRow> {
    let parts = Mutex::new(parts);
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = &|solver: &mut Solver| {
        let mut parts = iter::from_fn(next).take_while(|_| !interrupt.should_stop());
        parts.try_for_each(|part| work(solver, part))
    };
    if solvers.len() > 1 {
        // The caller's thread takes no part, so that it is free to see Ctrl-C until the end.
        let first_bad = thread::scope(|scope| {
            let (report, mut reports) = mpsc::channel();
            for (solver, report) in solvers.iter_mut().zip(iter::repeat(report)) {
                _ = thread::Builder::new().spawn_scoped(scope, move || report.send(drain(solver)));
            }
            iter::from_fn(|| interrupt.wait(&mut reports)).filter_map(Result::err).min()
        });
        first_bad.map_or(Ok(()), Err)?;
    }
    // All is left to do here if there is one solver, or if the system refused every thread.
    drain(&mut solvers[0])
}
