//! The wording of exceptions.

use std::fmt::Display;

use pyo3::{
    create_exception,
    exceptions::{PyRuntimeError, PyTimeoutError, PyTypeError, PyValueError},
    prelude::*,
};
use tic_tac_table::mnk::LookupError;

create_exception!(
    tic_tac_table,
    NodeLimitError,
    PyRuntimeError,
    "The answer was not proved within `max_nodes`."
);

/// The most characters of a caller's value that a message repeats.
const MOST_SHOWN: usize = 40;

#[cold]
pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[cold]
pub fn lookup_error(error: LookupError) -> PyErr {
    match error {
        LookupError::NodeLimit => {
            NodeLimitError::new_err(format!("{error}: raise max_nodes, or lift it with None"))
        }
        LookupError::TimeLimit => {
            PyTimeoutError::new_err(format!("{error}: raise max_time, or use choose_move"))
        }
        _ => value_error(error),
    }
}

/// For a value that is not what `wanted` describes.
#[cold]
pub fn wrong_value(wanted: impl Display, value: &Bound<PyAny>) -> PyErr {
    value_error(format_args!("{wanted}, not {}", show(value)))
}

/// For an argument that is not even of the kind that `wanted` describes.
#[cold]
pub fn wrong_type(wanted: &str, value: &Bound<PyAny>) -> PyErr {
    PyTypeError::new_err(format!("{wanted}, not {}", show(value)))
}

/// Makes a bad value's error name its row of a batch. Others, such as Ctrl-C, pass unchanged.
#[cold]
pub fn in_row(py: Python, row: usize, error: PyErr) -> PyErr {
    if error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py) {
        value_error(format_args!("row {row}: {}", error.value(py)))
    } else {
        error
    }
}

/// A value's `repr`, cut short.
pub fn show(value: &Bound<PyAny>) -> String {
    let text = value.repr().map_or("an unprintable value".into(), |text| text.to_string());
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

/// A whole number that must be `least` or more.
pub fn at_least<T: TryFrom<i128>>(least: i128, name: &str, number: i128) -> PyResult<T> {
    if number < least {
        return Err(value_error(format_args!("{name} must be at least {least}, not {number}")));
    }
    number.try_into().map_err(|_| value_error(format_args!("{name} is too large: {number}")))
}
