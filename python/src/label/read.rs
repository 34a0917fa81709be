//! Reads a batch's boards and sides to move into new arrays of signs.

use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString},
};
use tic_tac_table::mnk::Rules;

use super::sign;
use crate::{
    board::read_board,
    cells::{Cells, is_row},
    error::{in_row, show, value_error, wrong_type},
    interrupt,
};

type Signs<'py> = Bound<'py, PyArrayDyn<i8>>;

/// How many values of a list are read between two looks for Ctrl-C.
const BETWEEN_SIGNALS: usize = 1024;

/// NumPy's own function raises `MemoryError`, where the numpy crate's would panic.
pub fn zeros<'py>(py: Python<'py>, shape: &[usize]) -> PyResult<Signs<'py>> {
    Ok(py.import("numpy")?.call_method1("zeros", (shape, "int8"))?.cast_into()?)
}

/// A row of signs for each board.
pub fn boards<'py>(
    rules: Rules,
    boards: &Bound<'py, PyAny>,
    cells: &Cells<'py>,
) -> PyResult<Signs<'py>> {
    let (py, squares) = (boards.py(), rules.squares());
    if boards.is_instance_of::<PyString>() || boards.is_instance_of::<PyDict>() {
        return Err(wrong_type("label takes a list or an array of boards", boards));
    }
    let boards = as_sequence(boards)?;
    let numbers = as_numbers(&boards, cells)?;
    if let Some(numbers) = &numbers {
        check_shape(rules, numbers)?;
    }
    let signs = zeros(py, &[boards.len()?, squares])?;
    match numbers {
        Some(numbers) => translate(&numbers, cells, &signs, |index, value| {
            in_row(py, index / squares, cells.unknown(index % squares, value))
        })?,
        None => read_each(&boards, &signs, squares, |board, signs| {
            one_board(rules, board, cells, signs)
        })?,
    }
    Ok(signs)
}

#[inline]
fn one_board(rules: Rules, board: &Bound<PyAny>, cells: &Cells, signs: &mut [i8]) -> PyResult<()> {
    // Text as a board prints needs no parser, and its row is checked when it is labelled.
    if let (Ok(text), false) = (board.cast_exact::<PyString>(), cells.has_text()) {
        let text = text.to_str()?.as_bytes();
        if text.len() == signs.len() && sign::translate_chunk(text, *b".XO", signs) {
            return Ok(());
        }
    }
    let board = read_board(rules, board, cells)?;
    signs.iter_mut().enumerate().for_each(|(square, slot)| *slot = sign::of(board.get(square)));
    Ok(())
}

/// A sign for each of `count` boards. It is 0 where the side to move is left to the default.
pub fn players<'py>(
    py: Python<'py>,
    count: usize,
    players: Option<&Bound<'py, PyAny>>,
    cells: &Cells<'py>,
) -> PyResult<Signs<'py>> {
    let signs = zeros(py, &[count])?;
    let Some(players) = players else { return Ok(signs) };
    let read = |player: &Bound<PyAny>, signs: &mut [i8]| {
        signs.fill(sign::of(Some(cells.read_player(player)?)));
        Ok(())
    };
    if !is_row(players) {
        read(players, signs.readwrite().as_slice_mut()?)?;
        return Ok(signs);
    }
    let (players, found) = (as_sequence(players)?, players.len()?);
    if found != count {
        return Err(value_error(format_args!("there are {count} boards, but {found} players")));
    }
    let Some(numbers) = as_numbers(&players, cells)?.filter(|numbers| numbers.ndim() == 1) else {
        read_each(&players, &signs, 1, read)?;
        return Ok(signs);
    };
    let unknown = |row, value: &Bound<PyAny>| in_row(py, row, cells.unknown_player(value));
    translate(&numbers, cells, &signs, unknown)?;
    let nobody = signs.readonly().as_slice()?.iter().position(|&sign| sign == 0);
    match nobody {
        Some(row) => Err(unknown(row, &numbers.call_method1("item", (row,))?)),
        None => Ok(signs),
    }
}

/// An array, if it is one or converts to one as a tensor or a data frame does, and else a list.
fn as_sequence<'py>(values: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = values.py();
    if values.is_exact_instance_of::<PyList>() {
        Ok(values.clone())
    } else if values.hasattr("__array__")? {
        let numpy = py.import("numpy")?;
        // Converting would uncover whatever lies under the mask.
        if values.hasattr("_mask")?
            && numpy.getattr("ma")?.call_method1("is_masked", (values,))?.is_truthy()?
        {
            return Err(value_error("the array has masked values"));
        }
        numpy.call_method1("asarray", (values,))
    } else {
        py.get_type::<PyList>().call1((values,))
    }
}

/// The sequence, if it is an array of numbers that can be read without looking at each in Python.
fn as_numbers<'py>(
    sequence: &Bound<'py, PyAny>,
    cells: &Cells<'py>,
) -> PyResult<Option<Bound<'py, PyUntypedArray>>> {
    // Without NumPy the cast would panic.
    sequence.py().import("numpy")?;
    let is_numeric = |array: &Bound<PyUntypedArray>| {
        let dtype = array.dtype();
        b"iuf".contains(&dtype.kind()) && dtype.itemsize() <= 8 && array.shape().first() != Some(&0)
    };
    let array = sequence.cast::<PyUntypedArray>().ok().cloned();
    Ok(array.filter(|array| is_numeric(array) && cells.as_numbers::<f64>().is_some()))
}

fn check_shape(rules: Rules, boards: &Bound<PyUntypedArray>) -> PyResult<()> {
    let (squares, height, width) = (rules.squares(), rules.height(), rules.width());
    match boards.shape().split_first() {
        Some((_, board)) if board == [squares] || board == [height, width] => Ok(()),
        _ => Err(value_error(format_args!(
            "the boards have the shape {}, not (N, {squares}) or (N, {height}, {width})",
            show(&boards.getattr("shape")?)
        ))),
    }
}

/// Has `read` write `width` signs for each value of a sequence.
fn read_each(
    sequence: &Bound<PyAny>,
    signs: &Signs,
    width: usize,
    read: impl Fn(&Bound<PyAny>, &mut [i8]) -> PyResult<()>,
) -> PyResult<()> {
    let py = sequence.py();
    let mut values = sequence.try_iter()?;
    for (row, signs) in signs.readwrite().as_slice_mut()?.chunks_exact_mut(width).enumerate() {
        if row % BETWEEN_SIGNALS == 0 {
            py.check_signals()?;
        }
        let value =
            values.next().ok_or_else(|| value_error("the list shrank while it was read"))?;
        read(&value?, signs).map_err(|error| in_row(py, row, error))?;
    }
    Ok(())
}

/// Writes the sign of each number. `unknown` words the error for one that means nothing.
fn translate<'py>(
    numbers: &Bound<'py, PyUntypedArray>,
    cells: &Cells<'py>,
    signs: &Signs<'py>,
    unknown: impl Fn(usize, &Bound<PyAny>) -> PyErr,
) -> PyResult<()> {
    let require = numbers.py().import("numpy")?.getattr("require")?;
    // Contiguous and aligned. The usual types are read in place, and the others as a copy in floats.
    let numbers = require.call1((numbers, None::<&str>, "CA"))?;
    let translated = translate_as::<i8>(&numbers, cells, signs)
        .or_else(|| translate_as::<u8>(&numbers, cells, signs))
        .or_else(|| translate_as::<i32>(&numbers, cells, signs))
        .or_else(|| translate_as::<i64>(&numbers, cells, signs))
        .or_else(|| translate_as::<f32>(&numbers, cells, signs));
    let translated = match translated {
        Some(translated) => Some(translated),
        None => translate_as::<f64>(&require.call1((&numbers, "float64", "CA"))?, cells, signs),
    };
    match translated.ok_or_else(|| value_error("the array cannot be read as numbers"))?? {
        Ok(()) => Ok(()),
        Err(index) => Err(unknown(index, &numbers.call_method1("item", (index,))?)),
    }
}

/// `None` unless the array and the cells are of type `T`.
fn translate_as<'py, T: Element + Copy + PartialEq + FromPyObjectOwned<'py>>(
    numbers: &Bound<'py, PyAny>,
    cells: &Cells<'py>,
    signs: &Signs<'py>,
) -> Option<PyResult<Result<(), usize>>> {
    let py = numbers.py();
    let numbers = numbers.cast::<PyArrayDyn<T>>().ok()?.try_readonly().ok()?;
    let (cells, mut signs) = (cells.as_numbers()?, signs.readwrite());
    let (numbers, signs) = (numbers.as_slice().ok()?, signs.as_slice_mut().ok()?);
    Some(interrupt::without_gil(py, || sign::translate(numbers, cells, signs)))
}
