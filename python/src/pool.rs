//! Lends each call solvers of its own, so that threads share a `Solver` and never wait for it.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use pyo3::{exceptions::PyMemoryError, prelude::*};
use tic_tac_table::mnk::{Oracle, Rules, SolveError, Solver};

use crate::{error::value_error, interrupt::Interrupt, tables};

/// It is changed only under the GIL, so a fork never copies it locked.
pub struct Pool {
    original: Solver,
    /// What batches use instead, once the first has come: a table, if the board is small.
    table: OnceLock<Option<Solver>>,
    /// Searches that have been given back, with what they remember.
    idle: Mutex<Vec<Solver>>,
}

impl Pool {
    pub fn new(py: Python, rules: Rules, max_nodes: Option<u64>) -> PyResult<Self> {
        let solve = || {
            let interrupt = Interrupt::new();
            let solve = || Solver::with_progress(rules, |_, _| interrupt.poll());
            interrupt.without_gil(py, solve)?.map_err(|error| match error {
                SolveError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
                _ => value_error(error),
            })
        };
        let solver = if rules.is_misere() { tables::shared(py, rules, solve) } else { solve() };
        let original = solver?.with_max_nodes(max_nodes);
        Ok(Self { original, table: OnceLock::new(), idle: Mutex::default() })
    }

    /// Runs `work` without the GIL, and until Ctrl-C.
    pub fn lend<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Solver) -> T + Send,
    ) -> PyResult<T> {
        // A table knows more than a limited search, and no answer may depend on earlier calls.
        let table = self.table.get().filter(|_| self.original.max_nodes().is_none());
        let interrupt = Interrupt::new();
        let mut solver = self.take(table.and_then(Option::as_ref), &interrupt);
        let answer = interrupt.without_gil(py, || work(&mut solver))?;
        self.give_back([solver]);
        Ok(answer)
    }

    /// A solver for many questions, which stops with `interrupt`.
    pub fn take_for_batch(&self, py: Python, interrupt: &Interrupt) -> PyResult<Solver> {
        if self.table.get().is_none() && self.original.searches() {
            let solve = || Ok(py.detach(|| self.original.clone().for_batches()));
            let solver = tables::shared(py, self.original.rules(), solve)?;
            _ = self.table.set(Some(solver).filter(|solver| !solver.searches()));
        }
        Ok(self.take(self.table.get().and_then(Option::as_ref), interrupt))
    }

    pub fn give_back(&self, solvers: impl IntoIterator<Item = Solver>) {
        self.idle().extend(solvers.into_iter().filter(Solver::searches));
    }

    fn take(&self, table: Option<&Solver>, interrupt: &Interrupt) -> Solver {
        let solver = table.cloned().or_else(|| self.idle().pop());
        interrupt.watch(solver.unwrap_or_else(|| self.original.clone()))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Solver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
