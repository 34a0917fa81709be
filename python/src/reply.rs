//! Reads the move that a player gives: text, a square, or `(row, column)`.

use pyo3::{prelude::*, types::PyString};
use tic_tac_table::{
    grade::{Move, ReplyReader},
    mnk::Rules,
};

use crate::cells::{is_bool, is_row};

pub fn read_reply(rules: Rules, reply: &Bound<PyAny>, strict: bool) -> Move {
    if let Ok(text) = reply.cast::<PyString>() {
        return ReplyReader::new(rules).strict(strict).read(&text.to_string_lossy()).played;
    }
    match read_square(rules, reply) {
        Some(Some(square)) => Move::Square(square),
        Some(None) => Move::OffBoard,
        None => Move::Unreadable,
    }
}

fn read_square(rules: Rules, reply: &Bound<PyAny>) -> Option<Option<usize>> {
    if !is_row(reply) {
        return read_index(reply, rules.squares());
    }
    let [row, column]: [Bound<PyAny>; 2] = reply.extract().ok()?;
    let pair = read_index(&row, rules.height())?.zip(read_index(&column, rules.width())?);
    Some(pair.map(|(row, column)| row * rules.width() + column))
}

/// `None` if it is no whole number, and `Some(None)` if that is not from 0 to under `count`.
fn read_index(value: &Bound<PyAny>, count: usize) -> Option<Option<usize>> {
    let number: f64 = value.extract().ok().filter(|_| !is_bool(value))?;
    (number.fract() == 0.0)
        .then(|| (0.0..count as f64).contains(&number).then_some(number as usize))
}
