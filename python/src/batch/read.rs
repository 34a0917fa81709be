//! Reads a batch's boards and sides to move into new arrays of signs. `_arrays.py` has made each
//! argument a list or a plain array.

use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::prelude::*;
use tic_tac_table::mnk::{MoveVerdict, Position, Rules};

use super::{
    bad_row, first,
    label::{self, NONE},
    sign,
};
use crate::{
    board::with_board,
    cells::{Cells, is_row},
    error::{in_row, show, value_error},
    interrupt::Interrupt,
    reply::Reader,
};

pub type Column<'py, T = i8> = Bound<'py, PyArrayDyn<T>>;
/// The boards, the sides to move, who began, and `cells`.
pub type Arguments<'py> = (Bound<'py, PyAny>, Argument<'py>, Argument<'py>, Argument<'py>);
type Argument<'py> = Option<Bound<'py, PyAny>>;

/// How many values of a list are read between two looks for Ctrl-C.
const BETWEEN_SIGNALS: usize = 1024;

pub struct Batch<'py> {
    pub(super) rules: Rules,
    /// A row of signs for each board.
    pub(super) boards: Column<'py>,
    /// A sign for each board. It is 0 where the side to move is left to the default.
    pub(super) players: Column<'py>,
}

impl<'py> Batch<'py> {
    pub fn read(rules: Rules, (boards, players, first, cells): Arguments<'py>) -> PyResult<Self> {
        let py = boards.py();
        let cells = Cells::new(py, cells.as_ref())?;
        let first = first.map(|first| cells.read_player(&first)).transpose()?;
        let boards = read_boards(rules, &boards, &cells)?;
        let sides = read_players(py, boards.shape()[0], players.as_ref(), &cells)?;
        if players.is_none() {
            let (boards, mut sides) = (boards.readonly(), sides.readwrite());
            let (boards, sides) = (boards.as_slice()?, sides.as_slice_mut()?);
            py.detach(|| first::settle(rules, first, boards, sides))?;
        }
        Ok(Self { rules, boards, players: sides })
    }

    pub fn positions(&self) -> PyResult<Vec<Position>> {
        let (boards, players) = (self.boards.readonly(), self.players.readonly());
        let rows = boards.as_slice()?.chunks_exact(self.rules.squares()).zip(players.as_slice()?);
        let positions = rows.enumerate().map(|(row, (board, &player))| {
            sign::position(self.rules, player, board).map_err(|cause| (row, cause))
        });
        positions.collect::<Result<_, _>>().map_err(|bad| bad_row(self.boards.py(), bad))
    }

    pub(super) fn new_column(&self) -> PyResult<Column<'py>> {
        unwritten(self.players.py(), self.players.shape())
    }

    /// The square that each reply names, and the verdict on those that name none.
    pub(super) fn read_replies(
        &self,
        replies: &Bound<'py, PyAny>,
        mut reader: Reader,
    ) -> PyResult<[Column<'py>; 2]> {
        check_count(self.players.len(), replies, "replies")?;
        let positions = self.positions()?;
        let (played, verdicts) = (self.new_column()?, self.new_column()?);
        {
            let mut verdicts = verdicts.readwrite();
            let verdicts = verdicts.as_slice_mut()?;
            read_each(replies, &played, 1, |row, reply, played| {
                let read =
                    reader.read(positions[row].board(), reply)?.by(positions[row].player()).played;
                played[0] = read.square().map_or(NONE, |square| square as i8);
                verdicts[row] = label::verdict(read.verdict(|_| MoveVerdict::Unknown));
                Ok(())
            })?;
        }
        reader.check_counting()?;
        Ok([played, verdicts])
    }
}

/// NumPy's own function raises `MemoryError`, where the numpy crate's would panic. Its `zeros`
/// would let go of the GIL, which `_solver.py` explains that we must not.
pub(super) fn unwritten<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Column<'py, T>> {
    Ok(py.import("numpy")?.call_method1("empty", (shape, T::get_dtype(py)))?.cast_into()?)
}

fn read_boards<'py>(
    rules: Rules,
    boards: &Bound<'py, PyAny>,
    cells: &Cells<'py>,
) -> PyResult<Column<'py>> {
    let (py, squares) = (boards.py(), rules.squares());
    let numbers = as_numbers(boards);
    if let Some(numbers) = numbers {
        check_shape(rules, numbers)?;
    }
    let signs = unwritten(py, &[boards.len()?, squares])?;
    match numbers {
        Some(numbers) => translate(numbers, cells, &signs, |index, value| {
            in_row(py, index / squares, cells.unknown(index % squares, value))
        })?,
        // With the rules known, the compiler unrolls the reading.
        None if rules == Rules::STANDARD => read_list(Rules::STANDARD, boards, cells, &signs)?,
        None => read_list(rules, boards, cells, &signs)?,
    }
    Ok(signs)
}

#[inline(always)]
fn read_list(rules: Rules, boards: &Bound<PyAny>, cells: &Cells, signs: &Column) -> PyResult<()> {
    read_each(
        boards,
        signs,
        rules.squares(),
        #[inline(always)]
        move |_, board, signs| {
            with_board(
                rules,
                board,
                cells,
                #[inline(always)]
                |board| sign::write_board(board, signs),
            )
        },
    )
}

fn read_players<'py>(
    py: Python<'py>,
    count: usize,
    players: Option<&Bound<'py, PyAny>>,
    cells: &Cells<'py>,
) -> PyResult<Column<'py>> {
    let signs = unwritten(py, &[count])?;
    let Some(players) = players.filter(|players| is_row(players)) else {
        let player = players.map(|player| cells.read_player(player)).transpose()?;
        signs.readwrite().as_slice_mut()?.fill(sign::of(player));
        return Ok(signs);
    };
    check_count(count, players, "players")?;
    let Some(numbers) = as_numbers(players).filter(|numbers| numbers.ndim() == 1) else {
        read_each(players, &signs, 1, |_, player, signs| {
            signs[0] = sign::of(Some(cells.read_player(player)?));
            Ok(())
        })?;
        return Ok(signs);
    };
    let unknown = |row, value: &Bound<PyAny>| in_row(py, row, cells.unknown_player(value));
    translate(numbers, cells, &signs, unknown)?;
    let nobody = signs.readonly().as_slice()?.iter().position(|&sign| sign == 0);
    match nobody {
        Some(row) => Err(unknown(row, &numbers.call_method1("item", (row,))?)),
        None => Ok(signs),
    }
}

/// The sequence, if it is an array of numbers that can be read without looking at each in Python.
fn as_numbers<'a, 'py>(sequence: &'a Bound<'py, PyAny>) -> Option<&'a Bound<'py, PyUntypedArray>> {
    sequence.cast::<PyUntypedArray>().ok().filter(|array| {
        let dtype = array.dtype();
        b"iuf".contains(&dtype.kind()) && dtype.itemsize() <= 8 && array.shape().first() != Some(&0)
    })
}

fn check_count(boards: usize, values: &Bound<PyAny>, name: &str) -> PyResult<()> {
    match values.len()? {
        found if found == boards => Ok(()),
        found => Err(value_error(format_args!("there are {boards} boards, but {found} {name}"))),
    }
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

/// Has `read` write `width` numbers for each value of a sequence.
#[inline(always)]
fn read_each(
    sequence: &Bound<PyAny>,
    output: &Column,
    width: usize,
    mut read: impl FnMut(usize, &Bound<PyAny>, &mut [i8]) -> PyResult<()>,
) -> PyResult<()> {
    let py = sequence.py();
    let mut values = sequence.try_iter()?;
    for (row, output) in output.readwrite().as_slice_mut()?.chunks_exact_mut(width).enumerate() {
        if row % BETWEEN_SIGNALS == 0 {
            py.check_signals()?;
        }
        let value =
            values.next().ok_or_else(|| value_error("the list shrank while it was read"))?;
        read(row, &value?, output).map_err(|error| in_row(py, row, error))?;
    }
    Ok(())
}

/// Writes the sign of each number. `unknown` words the error for one that means nothing.
fn translate<'py>(
    numbers: &Bound<'py, PyUntypedArray>,
    cells: &Cells<'py>,
    signs: &Column<'py>,
    unknown: impl Fn(usize, &Bound<PyAny>) -> PyErr,
) -> PyResult<()> {
    let translated = translate_as::<i8>(numbers, cells, signs)
        .or_else(|| translate_as::<u8>(numbers, cells, signs))
        .or_else(|| translate_as::<i32>(numbers, cells, signs))
        .or_else(|| translate_as::<f32>(numbers, cells, signs))
        .or_else(|| translate_as::<i64>(numbers, cells, signs))
        .or_else(|| translate_as::<u64>(numbers, cells, signs))
        .or_else(|| translate_as::<f64>(numbers, cells, signs));
    match translated.ok_or_else(|| value_error("the array cannot be read as numbers"))?? {
        Ok(()) => Ok(()),
        Err(index) => Err(unknown(index, &numbers.call_method1("item", (index,))?)),
    }
}

/// `None` unless the array is of type `T`.
fn translate_as<'py, T: Element + Copy + PartialEq + FromPyObjectOwned<'py>>(
    numbers: &Bound<'py, PyUntypedArray>,
    cells: &Cells<'py>,
    signs: &Column<'py>,
) -> Option<PyResult<Result<(), usize>>> {
    let py = numbers.py();
    let numbers = numbers.cast::<PyArrayDyn<T>>().ok()?.try_readonly().ok()?;
    let (cells, mut signs, interrupt) = (cells.as_numbers(), signs.readwrite(), Interrupt::new());
    let (numbers, signs) = (numbers.as_slice().ok()?, signs.as_slice_mut().ok()?);
    Some(interrupt.without_gil(py, || sign::translate(numbers, cells, signs, &interrupt)))
}
