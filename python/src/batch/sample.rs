//! The library's sample, as arrays.

use numpy::{PyArray1, PyArrayMethods};
use pyo3::{
    exceptions::PyMemoryError,
    prelude::*,
    types::{IntoPyDict, PyDict},
};
use tic_tac_table::{
    grade::Sample,
    mnk::{Analysis, Game, LookupError, Oracle, Position},
};

use super::{
    label::{self, NAMES, NONE, Summary},
    sign,
};
use crate::{error::lookup_error, grade::passed_over_note, interrupt::Interrupt, pool::Pool};

/// The arrays, and notes on what they lack.
pub fn sample<'py>(
    py: Python<'py>,
    pool: &Pool,
    count: usize,
    seed: u64,
    min_depth: Option<u8>,
) -> PyResult<(Bound<'py, PyDict>, Vec<String>)> {
    let interrupt = Interrupt::new();
    let solver = pool.take_for_batch(py, &interrupt)?;
    let squares = solver.rules().squares();
    let mut columns = Columns::default();
    let sample = interrupt
        .without_gil(py, || {
            Sample::draw(&solver, seed, min_depth, |found| {
                interrupt.poll();
                if let Some((game, analysis)) = found {
                    columns.push(&game, analysis).map_err(Failure)?;
                }
                Ok(columns.depth.len() < count)
            })
        })?
        .map_err(|Failure(error)| error)?;
    let found = columns.depth.len();
    let cause = if sample.is_exhausted { "there are no more" } else { "more are too rare" };
    let short = (found < count).then(|| format!("the sample has only {found} positions: {cause}"));
    let notes = short.into_iter().chain(passed_over_note(sample.passed_over)).collect();
    Ok((columns.into_arrays(py, squares)?, notes))
}

/// What ends the drawing early.
struct Failure(PyErr);

impl From<LookupError> for Failure {
    fn from(error: LookupError) -> Self {
        Self(lookup_error(error))
    }
}

/// They grow as positions are found, since a game may have far fewer than were asked for.
#[derive(Default)]
struct Columns {
    board: Vec<i8>,
    summary: [Vec<i8>; 4],
    moves: Vec<i8>,
    safe_moves: Vec<i8>,
    depth: Vec<i8>,
    history: Vec<i8>,
    symmetry_class: Vec<i8>,
}

impl Columns {
    fn push(&mut self, game: &Game, analysis: Analysis) -> PyResult<()> {
        let (rules, board) = (game.rules(), game.board());
        let position = Position::new(board, Some(game.turn())).map_err(lookup_error)?;
        sign::write_board(board, grow(&mut self.board, rules.squares())?);
        sign::write_board(board.canonical(), grow(&mut self.symmetry_class, rules.squares())?);
        let mut history = game.history();
        grow(&mut self.history, rules.squares())?
            .fill_with(|| history.next().map_or(NONE, |square| square as i8));
        grow(&mut self.depth, 1)?[0] = label::depth(rules, &analysis);
        let analysis = analysis.into();
        let Summary { player, result, plies, best_move } = Summary::of(position, &analysis);
        for (column, number) in self.summary.iter_mut().zip([player, result, plies, best_move]) {
            grow(column, 1)?[0] = number;
        }
        let moves = grow(&mut self.moves, rules.squares())?;
        label::write_moves(&analysis, moves);
        label::write_safe_moves(result, moves, grow(&mut self.safe_moves, rules.squares())?);
        Ok(())
    }

    fn into_arrays(self, py: Python<'_>, squares: usize) -> PyResult<Bound<'_, PyDict>> {
        let shape = [self.depth.len(), squares];
        let flat = |column| PyArray1::from_vec(py, column).into_any();
        let wide = |column| PyArray1::from_vec(py, column).reshape(shape).map(Bound::into_any);
        let labels =
            self.summary.into_iter().map(flat).chain([wide(self.moves)?, wide(self.safe_moves)?]);
        let arrays =
            [("board", wide(self.board)?)].into_iter().chain(NAMES.into_iter().zip(labels));
        let more = [
            ("depth", flat(self.depth)),
            ("history", wide(self.history)?),
            ("symmetry_class", wide(self.symmetry_class)?),
        ];
        label::finish(arrays.chain(more).into_py_dict(py)?)
    }
}

/// Adds a row to a column, and gives it.
fn grow(column: &mut Vec<i8>, width: usize) -> PyResult<&mut [i8]> {
    let start = column.len();
    column.try_reserve(width).map_err(|_| PyMemoryError::new_err("the sample is too large"))?;
    column.resize(start + width, 0);
    Ok(&mut column[start..])
}
