//! Positions that every core is working on, handed back in order as they are done.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use anyhow::{Result, bail};
use rayon::prelude::*;
use tic_tac_table::mnk::{Oracle, PartialAnalysis, Position, Solver};

use crate::{
    per_thread::PerThread,
    write::{Facts, Format, Record},
};

/// The longest wait, so that the caller can show progress.
const TICK: Duration = Duration::from_millis(100);

pub struct Solved {
    pub record: Record,
    pub analysis: PartialAnalysis,
    pub is_reachable: bool,
    pub is_complete: bool,
}

type Share = Result<Vec<Solved>>;

/// Dropping it ends the work.
pub struct Solving {
    arrivals: Receiver<(usize, Share)>,
    /// Shares that were done before their turn, by number.
    early: HashMap<usize, Share>,
    next: usize,
}

impl Solving {
    /// Each core takes `share` positions at a time.
    pub fn start(
        solvers: Arc<PerThread<Solver>>,
        positions: Vec<Position>,
        share: usize,
        format: Format,
    ) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let work = move || {
            let solve = |&position: &Position| solve(&mut solvers.get(), position, format);
            let shares = positions.chunks(share).enumerate().par_bridge();
            shares.try_for_each(|(number, share)| {
                sender.send((number, share.iter().map(solve).collect())).ok()
            });
        };
        rayon::spawn(work);
        Self { arrivals, early: HashMap::new(), next: 0 }
    }

    /// The next positions in order, or none if they take a while yet.
    pub fn next_share(&mut self) -> Share {
        if !self.early.contains_key(&self.next) {
            match self.arrivals.recv_timeout(TICK) {
                Ok((number, share)) => _ = self.early.insert(number, share),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("the search failed"),
            }
        }
        let share = self.early.remove(&self.next).inspect(|_| self.next += 1);
        share.unwrap_or(Ok(Vec::new()))
    }
}

fn solve(solver: &mut Solver, position: Position, format: Format) -> Result<Solved> {
    let analysis = solver.analyze_partly(position.board(), position.player())?;
    let facts = Facts::new(position, analysis.clone());
    let is_complete = facts.moves.iter().all(|(_, worth)| worth.result.is_some());
    Ok(Solved {
        record: Record::new(format, &facts),
        analysis,
        is_reachable: facts.reachable,
        is_complete,
    })
}
