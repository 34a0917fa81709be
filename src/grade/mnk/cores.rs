//! Solving on every core. No thread outlives a call, so the process stays safe to fork.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
    vec::Vec,
};

use crate::mnk::{LookupError, Solver};

/// How often the calling thread reports progress while it waits.
const TICK: Duration = Duration::from_millis(50);

/// A solver for each core, which keeps what it has learnt from one batch of jobs to the next.
pub(super) struct Cores(Vec<Solver>);

/// What the jobs of a batch share.
#[derive(Default)]
pub(super) struct Batch {
    done: AtomicU64,
    is_abandoned: AtomicBool,
}

impl Batch {
    pub(super) fn count_one(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    /// Fails once nobody waits for the results.
    pub(super) fn check(&self) -> Result<(), LookupError> {
        if self.is_abandoned.load(Relaxed) { Err(LookupError::Stopped) } else { Ok(()) }
    }
}

/// Abandons the batch if `progress` unwinds.
struct AbandonOnUnwind<'a>(&'a Batch);

impl Drop for AbandonOnUnwind<'_> {
    fn drop(&mut self) {
        self.0.is_abandoned.fetch_or(thread::panicking(), Relaxed);
    }
}

impl Cores {
    pub(super) fn new(solver: &Solver) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self((0..cores).map(|_| solver.clone()).collect())
    }

    /// Each job's result, in order. This thread calls `progress` with the [`Batch`]'s count.
    pub(super) fn map<J, T: Send>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut Solver, J, &Batch) -> Result<T, LookupError> + Sync,
        mut progress: impl FnMut(u64),
    ) -> Result<Vec<T>, LookupError> {
        let (count, batch, failure) = (jobs.len(), Batch::default(), Mutex::new(None));
        let jobs = Mutex::new(jobs.enumerate());
        let next_job = || batch.check().ok().and_then(|()| jobs.lock().ok()?.next());
        let take_jobs = |solver: &mut Solver| {
            let mut results = Vec::new();
            while let Some((place, job)) = next_job() {
                match work(solver, job, &batch) {
                    Ok(result) => results.push((place, result)),
                    Err(error) => {
                        _ = failure.lock().map(|mut first| *first.get_or_insert(error));
                        batch.is_abandoned.store(true, Relaxed);
                    }
                }
            }
            results
        };

        let mut results = Vec::with_capacity(count);
        thread::scope(|scope| {
            let _abandon = AbandonOnUnwind(&batch);
            // Nothing is sent: the channel closes when the last thread drops its end.
            let (working, all_ended) = channel::<()>();
            let start = |solver| {
                let (working, take_jobs) = (working.clone(), &take_jobs);
                let run = move || {
                    let _working = working;
                    take_jobs(solver)
                };
                thread::Builder::new().spawn_scoped(scope, run).ok()
            };
            let threads: Vec<_> = self.0.iter_mut().take(count).filter_map(start).collect();
            drop(working);
            while all_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                progress(batch.done.load(Relaxed));
            }
            for thread in threads {
                results.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
        });
        // Jobs are left only if the system would start no thread.
        results.extend(self.0.first_mut().map(take_jobs).unwrap_or_default());
        if let Ok(Some(error)) = failure.into_inner() {
            return Err(error);
        }
        progress(batch.done.load(Relaxed));
        results.sort_unstable_by_key(|&(place, _)| place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
