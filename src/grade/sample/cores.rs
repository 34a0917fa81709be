//! Solving on every core. No thread outlives a call, so the process stays safe to fork.

use std::{
    collections::HashMap,
    iter,
    num::NonZeroUsize,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
    vec::Vec,
};

use crate::mnk::{LookupError, Solver};

/// How often the calling thread ticks while it waits.
const TICK: Duration = Duration::from_millis(50);

/// A solver for each core, which keeps what it has learnt from one batch of jobs to the next.
pub(in crate::grade) struct Cores(Vec<Solver>);

/// What the jobs of a batch share.
#[derive(Default)]
pub(in crate::grade) struct Batch {
    is_abandoned: AtomicBool,
}

impl Batch {
    /// Fails once nobody waits for the results.
    pub(in crate::grade) fn check(&self) -> Result<(), LookupError> {
        if self.is_abandoned.load(Relaxed) { Err(LookupError::Stopped) } else { Ok(()) }
    }
}

/// Abandons the batch however the wait ends: by an error, or by unwinding.
struct AbandonOnDrop<'a>(&'a Batch);

impl Drop for AbandonOnDrop<'_> {
    fn drop(&mut self) {
        self.0.is_abandoned.store(true, Relaxed);
    }
}

impl Cores {
    pub(in crate::grade) fn new(solver: &Solver) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self((0..cores).map(|_| solver.clone()).collect())
    }

    /// Hands each job's result to `take`, in order and as soon as it can. This thread does that, and
    /// hands it `None` at each tick of a wait.
    pub(in crate::grade) fn for_each<J, T: Send, E: From<LookupError>>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut Solver, J, &Batch) -> Result<T, LookupError> + Sync,
        mut take: impl FnMut(Option<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (count, batch) = (jobs.len(), Batch::default());
        let jobs = Mutex::new(jobs.enumerate());
        let next_job = || batch.check().ok().and_then(|()| jobs.lock().ok()?.next());
        thread::scope(|scope| -> Result<(), E> {
            let _abandon = AbandonOnDrop(&batch);
            let (sender, arrivals) = channel();
            for (solver, sender) in self.0.iter_mut().take(count).zip(iter::repeat(sender)) {
                let (work, batch) = (&work, &batch);
                _ = thread::Builder::new().spawn_scoped(scope, move || {
                    while let Some((place, job)) = next_job() {
                        _ = sender.send((place, work(solver, job, batch)));
                    }
                });
            }
            let (mut early, mut next) = (HashMap::new(), 0);
            loop {
                match arrivals.recv_timeout(TICK) {
                    Ok((place, result)) => _ = early.insert(place, result?),
                    Err(RecvTimeoutError::Timeout) => take(None)?,
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
                while let Some(result) = early.remove(&next) {
                    take(Some(result))?;
                    next += 1;
                }
            }
        })?;
        // Jobs are left only if the system would start no thread.
        let mut left = jobs.into_inner().into_iter().flatten();
        left.try_for_each(|(_, job)| take(Some(work(&mut self.0[0], job, &Batch::default())?)))
    }
}
