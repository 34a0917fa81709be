//! Lends each call a solver of its own, so that threads share a `Solver` and never wait for it.

use std::{
    convert::identity,
    ops::ControlFlow,
    sync::{Mutex, MutexGuard, PoisonError},
};

use pyo3::{exceptions::PyMemoryError, prelude::*};
use tic_tac_table::mnk::{Rules, SolveError, Solver};

use crate::{error::value_error, interrupt};

pub struct Pool {
    original: Solver,
    /// Clones that have been given back, with what their searches remember.
    idle: Mutex<Vec<Solver>>,
}

impl Pool {
    pub fn new(py: Python, rules: Rules) -> PyResult<Self> {
        let solve = || Solver::with_progress(rules, |_, _| interrupt::poll());
        let solver = interrupt::without_gil(py, solve)?.map_err(|error| match error {
            SolveError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
            _ => value_error(error),
        })?;
        let original = solver.watch_search(|_| {
            interrupt::poll();
            ControlFlow::Continue(())
        });
        Ok(Self { original, idle: Mutex::default() })
    }

    /// Runs `work` without the GIL, and until Ctrl-C.
    pub fn lend<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Solver) -> T + Send,
    ) -> PyResult<T> {
        self.lend_prepared(py, identity, work)
    }

    /// As [`lend`](Self::lend), for many questions. A table that is solved for them is kept.
    pub fn lend_for_batch<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Solver) -> T + Send,
    ) -> PyResult<T> {
        self.lend_prepared(py, Solver::for_batches, work)
    }

    fn lend_prepared<T: Send>(
        &self,
        py: Python,
        prepare: fn(Solver) -> Solver,
        work: impl FnOnce(&mut Solver) -> T + Send,
    ) -> PyResult<T> {
        let solver = self.idle().pop().unwrap_or_else(|| self.original.clone());
        let (answer, solver) = interrupt::without_gil(py, || {
            let mut solver = prepare(solver);
            (work(&mut solver), solver)
        })?;
        self.idle().push(solver);
        Ok(answer)
    }

    /// Locked only under the GIL, so a fork never copies it locked.
    fn idle(&self) -> MutexGuard<'_, Vec<Solver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
