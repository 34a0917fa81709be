//! Answers batches of boards, as dicts of arrays.
//!
//! The boards and the sides to move are first written as [signs](sign) into two of the arrays that
//! will be returned, and each row's label then overwrites them. So a batch takes no memory beyond
//! its output, and another thread that changes the input meanwhile can do no harm.

mod choose;
mod first;
mod label;
mod read;
mod rows;
mod sample;
mod searched;
mod sign;
mod standard;

use numpy::{PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};
use tic_tac_table::mnk::Solver;

use crate::{
    error::{in_row, value_error},
    interrupt::Interrupt,
    pool::Pool,
    reply::Reader,
};
pub use choose::choose;
pub use label::{ILLEGAL, UNKNOWN, VERDICTS};
pub use read::{Arguments, Batch, Column};
use rows::{Rows, Scores};
pub use sample::sample;

/// A row, and why it has no label.
type BadRow = (usize, String);

pub fn label<'py>(pool: &Pool, batch: Batch<'py>) -> PyResult<Bound<'py, PyDict>> {
    answer(pool, batch, None)
}

/// Each verdict is left as an index into [`VERDICTS`].
pub fn score<'py>(
    pool: &Pool,
    batch: Batch<'py>,
    replies: &Bound<'py, PyAny>,
    reader: Reader,
) -> PyResult<Bound<'py, PyDict>> {
    let [played, verdict] = batch.read_replies(replies, reader)?;
    let reward = read::unwritten(batch.players.py(), batch.players.shape())?;
    let scores = ScoreColumns { depth: batch.new_column()?, played, verdict, reward };
    let arrays = answer(pool, batch, Some(&scores))?;
    arrays.set_item("depth", scores.depth)?;
    arrays.set_item("played", scores.played)?;
    arrays.set_item("verdict", scores.verdict)?;
    arrays.set_item("reward", scores.reward)?;
    Ok(arrays)
}

struct ScoreColumns<'py> {
    depth: Column<'py>,
    played: Column<'py>,
    verdict: Column<'py>,
    reward: Column<'py, f32>,
}

fn answer<'py>(
    pool: &Pool,
    batch: Batch<'py>,
    scores: Option<&ScoreColumns<'py>>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = batch.boards.py();
    let [result, plies, best_move] = [(); 3].map(|()| batch.new_column());
    let safe_moves = read::unwritten(py, batch.boards.shape())?;
    let arrays = [batch.players, result?, plies?, best_move?, batch.boards, safe_moves];
    {
        let [mut player, mut result, mut plies, mut best_move, mut moves, mut safe_moves] =
            arrays.each_ref().map(|array| array.readwrite());
        let mut scores = scores.map(|ScoreColumns { depth, played, verdict, reward }| {
            (depth.readwrite(), played.readwrite(), verdict.readwrite(), reward.readwrite())
        });
        let scores = match &mut scores {
            None => None,
            Some((depth, played, verdict, reward)) => Some(Scores {
                depth: depth.as_slice_mut()?,
                played: played.as_slice_mut()?,
                verdict: verdict.as_slice_mut()?,
                reward: reward.as_slice_mut()?,
            }),
        };
        let rows = Rows {
            rules: batch.rules,
            first: 0,
            player: player.as_slice_mut()?,
            result: result.as_slice_mut()?,
            plies: plies.as_slice_mut()?,
            best_move: best_move.as_slice_mut()?,
            moves: moves.as_slice_mut()?,
            safe_moves: safe_moves.as_slice_mut()?,
            scores,
        };
        fill(py, pool, rows)?;
    }
    label::finish(label::NAMES.into_iter().zip(arrays).into_py_dict(py)?)
}

fn fill(py: Python, pool: &Pool, mut rows: Rows) -> PyResult<()> {
    let interrupt = Interrupt::new();
    let mut solver = pool.take_for_batch(py, &interrupt)?;
    if solver.searches() {
        searched::label(py, &interrupt, &mut solver, rows)?;
    } else {
        let share = rows.worth_a_thread();
        let parts = (0..rows.count().div_ceil(share)).map(|_| rows.split_off(share));
        let label = |solver: &mut Solver, part: Rows| {
            if part.are_looked_up() { standard::look_up(part) } else { part.label(solver) }
        };
        on_every_core(py, &interrupt, &mut solver, parts, label, drop)?;
    }
    pool.give_back(solver);
    Ok(())
}

/// Does `work` for each job without the GIL, and hands the results to `take`, until one is a bad row.
fn on_every_core<J, T: Send>(
    py: Python,
    interrupt: &Interrupt,
    solver: &mut Solver,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut Solver, J) -> Result<T, BadRow> + Send + Sync,
    mut take: impl FnMut(T) + Send,
) -> PyResult<()> {
    let done = interrupt.without_gil(py, || {
        solver.map_on_every_core(jobs, work, |result| {
            interrupt.poll();
            result.transpose()?.into_iter().for_each(&mut take);
            Ok(true)
        })
    })?;
    done.map_err(|bad| bad_row(py, bad))
}

fn bad_row(py: Python, (row, cause): BadRow) -> PyErr {
    in_row(py, row, value_error(cause))
}
