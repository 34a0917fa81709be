//! Lends each call solvers of its own, so that threads share a `Solver` and never wait for it.

use std::{
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
    time::Duration,
};

use pyo3::{exceptions::PyMemoryError, prelude::*};
use tic_tac_table::mnk::{Oracle, Rules, SolveError, Solver};

use crate::{error::value_error, interrupt::Interrupt, tables};

/// It is changed only under the GIL, so a fork never copies it locked.
pub struct Pool {
    original: Solver,
    is_timed: bool,
    /// Where `original` searches, the first batch sets this: to a table, if the board is small.
    table: OnceLock<Option<Solver>>,
    /// Searches that have been given back, with what they remember.
    idle: Mutex<Vec<Solver>>,
}

impl Pool {
    pub fn new(
        py: Python,
        rules: Rules,
        max_nodes: Option<u64>,
        max_time: Option<Duration>,
    ) -> PyResult<Self> {
        let solve = || {
            let interrupt = Interrupt::new();
            let solve = || Solver::with_progress(rules, |_, _| interrupt.poll());
            interrupt.without_gil(py, solve)?.map_err(|error| match error {
                SolveError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
                _ => value_error(error),
            })
        };
        let solver = match tables::kept(py, rules) {
            Some(table) if max_nodes.is_none() => Ok(table),
            _ if rules.is_misere() => tables::shared(py, rules, solve),
            _ => solve(),
        };
        let mut original = solver?.with_max_nodes(max_nodes);
        if let Some(max_time) = max_time {
            original = original.with_max_time(max_time);
        }
        let table =
            if original.searches() { OnceLock::new() } else { Some(original.clone()).into() };
        Ok(Self { original, is_timed: max_time.is_some(), table, idle: Mutex::default() })
    }

    /// Runs `work` until Ctrl-C, and if it searches, without the GIL.
    pub fn lend<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Solver) -> T + Send,
    ) -> PyResult<T> {
        // A table knows more than a limited search, and no answer may depend on earlier calls.
        let is_limited = self.original.searches() && self.original.max_nodes().is_some();
        if let Some(table) = self.table().filter(|_| !is_limited) {
            // A few table reads take less time than letting go of the GIL.
            return Ok(work(&mut table.clone()));
        }
        let interrupt = Interrupt::new();
        let mut solver = self.take_search(&interrupt);
        let answer = interrupt.without_gil(py, || work(&mut solver))?;
        self.give_back(solver);
        Ok(answer)
    }

    /// A solver for many questions, which stops with `interrupt`.
    pub fn take_for_batch(&self, py: Python, interrupt: &Interrupt) -> PyResult<Solver> {
        if self.is_timed {
            return Err(value_error(
                "max_time is for one position at a time: give a batch a Solver with max_nodes, \
                 whose results are the same on any machine",
            ));
        }
        if self.table.get().is_none() {
            let solve = || Ok(py.detach(|| self.original.clone().for_batches()));
            let solver = tables::shared(py, self.original.rules(), solve)?;
            _ = self.table.set(Some(solver).filter(|solver| !solver.searches()));
        }
        Ok(self.table().cloned().unwrap_or_else(|| self.take_search(interrupt)))
    }

    pub fn give_back(&self, solver: Solver) {
        if solver.searches() {
            self.idle().push(solver);
        }
    }

    fn table(&self) -> Option<&Solver> {
        self.table.get()?.as_ref()
    }

    fn take_search(&self, interrupt: &Interrupt) -> Solver {
        let idle = self.idle().pop();
        interrupt.watch(idle.unwrap_or_else(|| self.original.clone()))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Solver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
