//! Answers batches of boards, as dicts of arrays.
//!
//! The boards and the sides to move are first written as [signs](sign) into two of the arrays that
//! will be returned, and each row's label then overwrites them. So a batch takes no memory beyond
//! its output, and another thread that changes the input meanwhile can do no harm.

mod cores;
mod first;
mod label;
mod read;
mod rows;
mod sample;
mod sign;
mod standard;

use numpy::{PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};

use crate::{
    error::{in_row, value_error},
    interrupt::Interrupt,
    pool::Pool,
    reply::Reader,
};
pub use label::{ILLEGAL, UNKNOWN, VERDICTS};
use read::Column;
pub use read::{Batch, Given};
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
    let scores = [batch.new_column()?, played, verdict];
    let arrays = answer(pool, batch, Some(&scores))?;
    for (name, column) in ["depth", "played", "verdict"].into_iter().zip(scores) {
        arrays.set_item(name, column)?;
    }
    Ok(arrays)
}

fn answer<'py>(
    pool: &Pool,
    batch: Batch<'py>,
    scores: Option<&[Column<'py>; 3]>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = batch.boards.py();
    let [result, plies, best_move] = [(); 3].map(|()| batch.new_column());
    let safe_moves = read::unwritten(py, batch.boards.shape())?;
    let arrays = [batch.players, result?, plies?, best_move?, batch.boards, safe_moves];
    {
        let [mut player, mut result, mut plies, mut best_move, mut moves, mut safe_moves] =
            arrays.each_ref().map(|array| array.readwrite());
        let mut scores = scores.map(|scores| scores.each_ref().map(|array| array.readwrite()));
        let scores = match &mut scores {
            None => None,
            Some([depth, played, verdict]) => Some(Scores {
                depth: depth.as_slice_mut()?,
                played: played.as_slice_mut()?,
                verdict: verdict.as_slice_mut()?,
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
    let mut solvers = vec![pool.take_for_batch(py, &interrupt)?];
    let searches = solvers[0].searches();
    let share = rows.worth_a_thread(searches);
    for _ in 1..cores::threads_for(rows.count().div_ceil(share)) {
        solvers.push(pool.take_for_batch(py, &interrupt)?);
    }
    let filled = interrupt.without_gil(py, || {
        if searches {
            // A bad row at the end is better found now than after an hour's search.
            rows.check(&interrupt)?;
        }
        let parts = std::iter::from_fn(|| rows.split_off(share));
        cores::share(&mut solvers, parts, &interrupt, |solver, part| {
            if part.are_looked_up() { standard::look_up(part) } else { part.label(solver) }
        })
    })?;
    pool.give_back(solvers);
    filled.map_err(|bad| bad_row(py, bad))
}

fn bad_row(py: Python, (row, cause): BadRow) -> PyErr {
    in_row(py, row, value_error(cause))
}
