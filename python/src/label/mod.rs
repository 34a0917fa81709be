//! Labels a batch of boards.
//!
//! The boards and the sides to move are first written as [signs](sign) into two of the arrays that
//! will be returned, and each row's label then overwrites them. So a batch takes no memory beyond
//! its output, and another thread that changes the input meanwhile can do no harm.

mod read;
mod rows;
mod sign;

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};
use tic_tac_table::mnk::Rules;

use crate::{
    cells::Cells,
    error::{in_row, value_error},
    pool::Pool,
};
pub use rows::ILLEGAL;
use rows::Rows;

pub fn label<'py>(
    pool: &Pool,
    rules: Rules,
    boards: &Bound<'py, PyAny>,
    player: Option<&Bound<'py, PyAny>>,
    cells: &Cells<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = boards.py();
    let moves = read::boards(rules, boards, cells)?;
    let count = moves.shape()[0];
    let player = read::players(py, count, player, cells)?;
    let column = || read::zeros(py, &[count]);
    let arrays: [Bound<PyArrayDyn<i8>>; 5] = [player, column()?, column()?, column()?, moves];
    {
        let [mut player, mut result, mut plies, mut best_move, mut moves] =
            arrays.each_ref().map(|array| array.readwrite());
        let rows = Rows {
            player: player.as_slice_mut()?,
            result: result.as_slice_mut()?,
            plies: plies.as_slice_mut()?,
            best_move: best_move.as_slice_mut()?,
            moves: moves.as_slice_mut()?,
        };
        let labelled = pool.lend_for_batch(py, |solver| rows.label(solver))?;
        labelled.map_err(|(row, cause)| in_row(py, row, value_error(cause)))?;
    }
    ["player", "result", "plies", "best_move", "moves"].into_iter().zip(arrays).into_py_dict(py)
}
