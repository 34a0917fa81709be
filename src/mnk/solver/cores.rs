//! Solving on every core. No thread outlives a call, so the process stays safe to fork.

use std::{
    collections::BTreeMap,
    iter,
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Arc, Mutex, Weak,
        mpsc::{Receiver, RecvTimeoutError, sync_channel},
    },
    thread,
    time::Duration,
};

use super::{Solver, Watcher, watch};

/// How often the calling thread ticks while it waits.
const TICK: Duration = Duration::from_millis(50);
/// How many results may wait for a caller that is slow to take them.
const BACKLOG: usize = 256;

impl Solver {
    /// Does `work` for each job on every core, and hands the results to `take` in the jobs' order,
    /// until it answers `false`. The calling thread runs `take`. During a wait that gets `None`, to
    /// show progress or give up.
    ///
    /// Each core has a clone of this solver, which is kept for the next call. No thread outlives the call.
    ///
    /// ```
    /// use tic_tac_table::Player;
    /// use tic_tac_table::mnk::{Board, LookupError, Oracle, Solver};
    ///
    /// let mut solver = Solver::new("4x3".parse()?)?;
    /// let empty = Board::empty(solver.rules());
    /// let boards = (0..12).filter_map(|square| empty.play(square, Player::X).ok());
    /// let mut values = Vec::new();
    /// solver.map_on_every_core(boards, |solver, board| solver.evaluate(board, Player::O), |value| {
    ///     values.extend(value.transpose()?);
    ///     Ok::<_, LookupError>(true)
    /// })?;
    /// assert_eq!(values[0].to_string(), "loss in 8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first from `take`.
    pub fn map_on_every_core<J, T: Send, E>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(&mut Self, J) -> T + Sync,
        mut take: impl FnMut(Option<T>) -> Result<bool, E>,
    ) -> Result<(), E> {
        let threads = self.add_helpers(jobs.size_hint().1.unwrap_or(usize::MAX));
        let jobs = Mutex::new(jobs.enumerate());
        let next_job = || jobs.lock().ok()?.next();

        let mut goes_on = thread::scope(|scope| {
            // However this ends, the lease and the receiver go, and that stops the helpers.
            let lease = Arc::new(());
            let (sender, arrivals) = sync_channel(BACKLOG);
            for (helper, sender) in self.helpers.iter_mut().zip(iter::repeat_n(sender, threads)) {
                helper.watcher = Some(while_leased(self.watcher.clone(), Arc::downgrade(&lease)));
                let work = &work;
                _ = thread::Builder::new().spawn_scoped(scope, move || {
                    iter::from_fn(next_job)
                        .try_for_each(|(number, job)| sender.send((number, work(helper, job))).ok())
                });
            }
            take_in_order(&arrivals, &mut take)
        })?;

        // What is left is a lone job, or all of them if the system would start no thread.
        while let Some((_, job)) = goes_on.then(next_job).flatten() {
            goes_on = take(Some(work(self, job)))?;
        }
        Ok(())
    }

    /// Makes a helper for each core that so many jobs can keep busy, and says how many those are.
    fn add_helpers(&mut self, jobs: usize) -> usize {
        // Counting the cores reads files, which takes longer than many a job.
        if jobs <= 1 {
            return 0;
        }
        let wanted = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(jobs);
        while self.helpers.len() < wanted {
            self.helpers.push(self.clone());
        }
        wanted
    }
}

/// The same watcher, which also stops a search once `lease` has been dropped.
fn while_leased(watcher: Option<Arc<Watcher>>, lease: Weak<()>) -> Arc<Watcher> {
    Arc::new(move |nodes| match lease.strong_count() {
        0 => ControlFlow::Break(()),
        _ => watch(&watcher)(nodes),
    })
}

/// Takes numbered results until the senders are gone. False if `take` wants no more.
fn take_in_order<T, E>(
    arrivals: &Receiver<(usize, T)>,
    take: &mut impl FnMut(Option<T>) -> Result<bool, E>,
) -> Result<bool, E> {
    let (mut early, mut next) = (BTreeMap::new(), 0);
    loop {
        match arrivals.recv_timeout(TICK) {
            Ok((number, result)) => _ = early.insert(number, result),
            Err(RecvTimeoutError::Disconnected) => return Ok(true),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if !early.contains_key(&next) && !take(None)? {
            return Ok(false);
        }
        while let Some(result) = early.remove(&next) {
            next += 1;
            if !take(Some(result))? {
                return Ok(false);
            }
        }
    }
}
