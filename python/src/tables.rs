//! The process's solved tables, so that no thread and no unpickling solves one again.

use std::{
    process,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use tic_tac_table::mnk::{Rules, Solver};

/// A pool's worker drops its solver after each task, so tables outlive their solvers: this many,
/// of up to 78 MB each.
const MOST_KEPT: usize = 4;
const PAUSE: Duration = Duration::from_millis(5);

struct Tables {
    /// The latest used comes last.
    solved: Vec<(Rules, Solver)>,
    /// With the id of the process. A forked child must not wait for a thread of its parent.
    being_solved: Vec<(Rules, u32)>,
}

/// The table for these rules: one that is kept, one that another thread is solving, or else that
/// of `solve`.
pub fn shared(
    py: Python,
    rules: Rules,
    solve: impl FnOnce() -> PyResult<Solver>,
) -> PyResult<Solver> {
    while tables(py).being_solved.contains(&(rules, process::id())) {
        py.detach(|| thread::sleep(PAUSE));
        py.check_signals()?;
    }
    if let Some(table) = kept(py, rules) {
        return Ok(table);
    }
    let _claim = Claim::new(py, rules);
    let solver = solve()?;
    if !solver.searches() {
        tables(py).keep(rules, solver.clone());
    }
    Ok(solver)
}

pub fn kept(py: Python, rules: Rules) -> Option<Solver> {
    let mut tables = tables(py);
    let index = tables.solved.iter().position(|(solved, _)| *solved == rules)?;
    tables.solved[index..].rotate_left(1);
    tables.solved.last().map(|(_, table)| table.clone())
}

/// Locked only under the GIL, so a fork never copies it locked.
fn tables(_: Python) -> MutexGuard<'static, Tables> {
    static TABLES: Mutex<Tables> =
        Mutex::new(Tables { solved: Vec::new(), being_solved: Vec::new() });
    TABLES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables {
    fn keep(&mut self, rules: Rules, solver: Solver) {
        if self.solved.len() == MOST_KEPT {
            self.solved.remove(0);
        }
        self.solved.push((rules, solver));
    }
}

/// Makes other threads wait, until the solve ends in any way.
struct Claim<'py>(Python<'py>, Rules);

impl<'py> Claim<'py> {
    fn new(py: Python<'py>, rules: Rules) -> Self {
        tables(py).being_solved.push((rules, process::id()));
        Self(py, rules)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        tables(self.0).being_solved.retain(|(rules, _)| *rules != self.1);
    }
}
