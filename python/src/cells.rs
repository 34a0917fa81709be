//! What the values in a list or an array mean.

use pyo3::{
    prelude::*,
    types::{PyInt, PyString},
};
use tic_tac_table::{Player, mnk::Board};

use crate::error::{show, value_error, wrong_value};

/// Whose mark a square holds, if anyone's.
pub type Cell = Option<Player>;

/// The values that stand for an empty square, for X and for O.
pub struct Cells<'py> {
    values: [Bound<'py, PyAny>; 3],
    /// Whether the caller gave them.
    is_given: bool,
}

impl<'py> Cells<'py> {
    const MEANINGS: [Cell; 3] = [None, Some(Player::X), Some(Player::O)];

    /// From the `cells` argument.
    pub fn new(py: Python<'py>, given: Option<&Bound<'py, PyAny>>) -> PyResult<Self> {
        let Some(given) = given else {
            let values = [0, 1, -1].map(|number| PyInt::new(py, number).into_any());
            return Ok(Self { values, is_given: false });
        };
        let wanted = "cells is three different values, for an empty square, X and O";
        let values: [Bound<PyAny>; 3] = given.extract().map_err(|_| wrong_value(wanted, given))?;
        let [empty, x, o] = &values;
        if values.iter().any(is_row) || empty.eq(x)? || empty.eq(o)? || x.eq(o)? {
            return Err(wrong_value(wanted, given));
        }
        if empty.ne(empty)? || x.ne(x)? || o.ne(o)? {
            return Err(value_error(
                "cells cannot hold NaN, which equals nothing: replace it first",
            ));
        }
        Ok(Self { values, is_given: true })
    }

    pub fn is_given(&self) -> bool {
        self.is_given
    }

    /// Whether they say what the characters of a text mean.
    pub fn has_text(&self) -> bool {
        self.is_given && self.values.iter().any(|value| value.is_instance_of::<PyString>())
    }

    /// Each value as a number of an array's type, if that can hold it.
    pub fn as_numbers<T: FromPyObjectOwned<'py>>(&self) -> [Option<T>; 3] {
        self.values.each_ref().map(|value| {
            value.extract().ok().or_else(|| {
                let whole = value.extract::<f64>().ok().filter(|real| real.fract() == 0.0)?;
                PyInt::new(value.py(), whole as i128).extract().ok()
            })
        })
    }

    /// The value on a square.
    pub fn read(&self, square: usize, value: &Bound<PyAny>) -> PyResult<Cell> {
        self.meaning(value)?.ok_or_else(|| self.unknown(square, value))
    }

    /// The error for a value on a square that is none of the three.
    pub fn unknown(&self, square: usize, value: &Bound<PyAny>) -> PyErr {
        let [empty, x, o] = self.values.each_ref().map(show);
        let advice =
            if self.is_given { "" } else { ": name other values with cells=(EMPTY, X, O)" };
        value_error(format_args!(
            "square {square} holds {}, which is not {empty} (empty), {x} (X) or {o} (O){advice}",
            show(value)
        ))
    }

    /// A side to move: its letter, or the value that its marks have.
    pub fn read_player(&self, value: &Bound<PyAny>) -> PyResult<Player> {
        match self.meaning(value)?.flatten() {
            Some(player) => Ok(player),
            None => letter(value).ok_or_else(|| self.unknown_player(value)),
        }
    }

    pub fn unknown_player(&self, value: &Bound<PyAny>) -> PyErr {
        let [_, x, o] = self.values.each_ref().map(show);
        wrong_value(format_args!("a player is 'X' or {x}, or 'O' or {o}"), value)
    }

    fn meaning(&self, value: &Bound<PyAny>) -> PyResult<Option<Cell>> {
        // False equals 0, but is as likely to mean O. An array would be compared item by item.
        if (!self.is_given && is_bool(value)) || is_row(value) {
            return Ok(None);
        }
        for (known, meaning) in self.values.iter().zip(Self::MEANINGS) {
            if value.eq(known)? {
                return Ok(Some(meaning));
            }
        }
        Ok(None)
    }
}

/// The player that a value names, if it is the text X or O.
#[inline]
pub fn letter(value: &Bound<PyAny>) -> Option<Player> {
    value.cast::<PyString>().ok()?.to_str().ok()?.parse().ok()
}

/// The text of a value that is `None`, or text: X, O, or one of the library's blanks.
pub fn mark_text<'a>(square: usize, value: &'a Bound<PyAny>) -> PyResult<&'a str> {
    let text = if value.is_none() { "" } else { value.extract::<&str>()? };
    Board::parse_cell(text).map(|_| text).map_err(|_| {
        value_error(format_args!(
            "square {square} holds {}, which is not X, O or a blank",
            show(value)
        ))
    })
}

/// Whether a value is `True` or `False`, Python's or NumPy's.
pub fn is_bool(value: &Bound<PyAny>) -> bool {
    !value.is_exact_instance_of::<PyInt>() && value.extract::<bool>().is_ok()
}

/// Whether a value holds others, and is not text.
pub fn is_row(value: &Bound<PyAny>) -> bool {
    !value.is_instance_of::<PyString>() && !value.is_instance_of::<PyInt>() && value.len().is_ok()
}
