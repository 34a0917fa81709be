//! Reads one position from text, a flat or nested list, or an array.

use std::hint::black_box;

use pyo3::{
    prelude::*,
    types::{PyDict, PyFrozenSet, PySet, PyString},
};
use tic_tac_table::{
    ParseBoardError,
    mnk::{Board, Position, Rules},
};

use crate::{
    cells::{Cells, is_row, letter, mark_text},
    error::{show, value_error, wrong_value},
};

/// The arguments of every question about one position.
#[inline(always)]
pub fn read_position<'py>(
    rules: Rules,
    board: &Bound<'py, PyAny>,
    player: Option<&Bound<'py, PyAny>>,
    cells: Option<&Bound<'py, PyAny>>,
) -> PyResult<Position> {
    let py = board.py();
    let board = match (board.cast::<PyString>(), cells) {
        (Ok(text), None) => read_text(rules, text)?,
        _ => with_board(rules, board, &Cells::new(py, cells)?, |board| board)?,
    };
    let player = player.map(|player| match (letter(player), cells) {
        (Some(player), None) => Ok(player),
        _ => Cells::new(py, cells)?.read_player(player),
    });
    Position::new(board, player.transpose()?).map_err(value_error)
}

/// Hands a board to `take`. To return it instead would take it through memory, and as long again.
#[inline(always)]
pub fn with_board<T>(
    rules: Rules,
    board: &Bound<PyAny>,
    cells: &Cells,
    take: impl FnOnce(Board) -> T,
) -> PyResult<T> {
    // To ask about subclasses takes a call.
    match board.cast_exact::<PyString>().or_else(|_| board.cast()) {
        Ok(text) if !cells.has_text() => match Board::parse(rules, text.to_str()?) {
            Ok(board) => Ok(take(board)),
            Err(error) => Err(parse_error(error)),
        },
        _ => {
            // This lends its own copy, so that above the compiler still knows rules that are constant.
            let rules = black_box(rules);
            read_cells(rules, &flatten(rules, board)?, cells).map(take)
        }
    }
}

#[inline(always)]
fn read_text(rules: Rules, text: &Bound<PyString>) -> PyResult<Board> {
    Board::parse(rules, text.to_str()?).map_err(parse_error)
}

#[cold]
fn parse_error(error: ParseBoardError) -> PyErr {
    match error {
        ParseBoardError::LetterAmongBlanks { .. } => {
            value_error(format_args!("{error}: write every blank in one way"))
        }
        _ => value_error(error),
    }
}

/// A board holds either marks or numbers. Among marks, a 1 could be X or the square's number.
fn read_cells(rules: Rules, values: &[Bound<PyAny>], cells: &Cells) -> PyResult<Board> {
    let is_mark = |value: &Bound<PyAny>| value.is_none() || value.is_instance_of::<PyString>();
    let (mark, number) = (values.iter().find(|v| is_mark(v)), values.iter().find(|v| !is_mark(v)));
    let squares = values.iter().enumerate();
    match (mark, number) {
        (Some(mark), Some(number)) if !cells.is_given() => Err(value_error(format_args!(
            "the board mixes {} with {}: say what its values mean with cells=(EMPTY, X, O)",
            show(mark),
            show(number)
        ))),
        (_, None) if !cells.is_given() => {
            let marks = squares.map(|(square, value)| mark_text(square, value));
            Board::parse_cells(rules, marks.collect::<PyResult<Vec<_>>>()?).map_err(parse_error)
        }
        _ => {
            let read = squares.map(|(square, value)| cells.read(square, value));
            Board::from_cells(rules, &read.collect::<PyResult<Vec<_>>>()?).map_err(value_error)
        }
    }
}

/// The value on each square. Lengths are checked first, so nothing huge is ever read.
fn flatten<'py>(rules: Rules, board: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let found = length(board, "a board is text, a list or an array")?;
    let first = board.try_iter()?.next().transpose()?;
    let is_long_text = |value: &Bound<PyAny>| value.len().is_ok_and(|length| length > 1);
    let is_nested = first
        .is_some_and(|first| is_row(&first) || (found != rules.squares() && is_long_text(&first)));
    if !is_nested {
        let expected = rules.squares();
        return items(board, found, expected, ParseBoardError::SquareCount { found, expected });
    }
    let (height, width) = (rules.height(), rules.width());
    let mut values = Vec::with_capacity(rules.squares());
    let rows = items(board, found, height, ParseBoardError::RowCount { found, expected: height })?;
    for (index, row) in rows.iter().enumerate() {
        let found = length(row, "each row of a board is text, a list or an array")?;
        let error = ParseBoardError::RowLength { row: index + 1, found, expected: width };
        values.extend(items(row, found, width, error)?);
    }
    Ok(values)
}

/// The length of a sequence. A set or a dict has one too, but no order of squares.
fn length(sequence: &Bound<PyAny>, wanted: &str) -> PyResult<usize> {
    let is_unordered = sequence.is_instance_of::<PyDict>()
        || sequence.is_instance_of::<PySet>()
        || sequence.is_instance_of::<PyFrozenSet>();
    sequence.len().ok().filter(|_| !is_unordered).ok_or_else(|| wrong_value(wanted, sequence))
}

fn items<'py>(
    sequence: &Bound<'py, PyAny>,
    found: usize,
    expected: usize,
    otherwise: ParseBoardError,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if found != expected {
        return Err(value_error(otherwise));
    }
    sequence.try_iter()?.take(expected).collect()
}
