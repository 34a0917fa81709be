//! Solving on every core. No thread outlives a call, so the process stays safe to fork.

use std::{
    collections::HashMap,
    iter,
    num::NonZeroUsize,
    sync::{
        Arc, Mutex,
        mpsc::{RecvTimeoutError, sync_channel},
    },
    thread,
    time::Duration,
};

use crate::mnk::{LookupError, Solver};

/// How often the calling thread ticks while it waits.
const TICK: Duration = Duration::from_millis(50);
/// How many results may wait for a caller that is slow to take them.
const BACKLOG: usize = 256;

/// Hands each job's result to `take`, in order and as soon as it can, until that answers `false`.
/// This thread does that, and hands it `None` at each tick of a wait.
pub(in crate::grade) fn on_every_core<J, T: Send, E: From<LookupError>>(
    solver: &Solver,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut Solver, J) -> Result<T, LookupError> + Sync,
    mut take: impl FnMut(Option<T>) -> Result<bool, E>,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs.enumerate());
    let next_job = || jobs.lock().ok()?.next();
    let mut goes_on = thread::scope(|scope| -> Result<bool, E> {
        // However this ends, the lease and the receiver go, and that stops the workers.
        let (lease, (sender, arrivals)) = (Arc::new(()), sync_channel(BACKLOG));
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        for sender in iter::repeat_n(sender, cores) {
            let (work, mut solver) = (&work, solver.leased(Arc::downgrade(&lease)));
            _ = thread::Builder::new().spawn_scoped(scope, move || {
                iter::from_fn(next_job)
                    .all(|(at, job)| sender.send((at, work(&mut solver, job))).is_ok())
            });
        }
        let (mut early, mut next) = (HashMap::new(), 0);
        loop {
            match arrivals.recv_timeout(TICK) {
                Ok((at, result)) => _ = early.insert(at, result?),
                Err(RecvTimeoutError::Timeout) if take(None)? => {}
                Err(error) => return Ok(error == RecvTimeoutError::Disconnected),
            }
            while let Some(result) = early.remove(&next) {
                next += 1;
                if !take(Some(result))? {
                    return Ok(false);
                }
            }
        }
    })?;
    // Jobs are left only if the system would start no thread.
    let mut solver = solver.clone();
    while let Some((_, job)) = goes_on.then(next_job).flatten() {
        goes_on = take(Some(work(&mut solver, job)?))?;
    }
    Ok(())
}
