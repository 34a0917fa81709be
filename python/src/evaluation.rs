use pyo3::{prelude::*, types::PyType};
use tic_tac_table::Verdict;

use crate::error::value_error;

/// The result of perfect play for the side to move, and how long it takes.
///
/// A better one compares as greater: a fast win, a slow win, a draw, a slow loss and a fast loss
/// stand in falling order. It prints as, for example, `win in 3`.
#[pyclass(module = "tic_tac_table", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub struct Evaluation(pub tic_tac_table::Evaluation);

#[pymethods]
impl Evaluation {
    #[new]
    fn new(result: &str, plies: i64) -> PyResult<Self> {
        format!("{result} in {plies}").parse().map(Self).map_err(value_error)
    }

    /// "win", "draw" or "loss".
    #[getter]
    fn result(&self) -> String {
        self.0.result().to_string()
    }

    /// The result as `label` gives it: 1 for a win, 0 for a draw and -1 for a loss.
    #[getter]
    fn value(&self) -> i8 {
        value(self.0)
    }

    /// Both players' moves to the end, under the fastest win and the slowest loss.
    #[getter]
    fn plies(&self) -> u8 {
        self.0.plies()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Evaluation(result='{}', plies={})", self.0.result(), self.0.plies())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, u8)) {
        (py.get_type::<Self>(), (self.result(), self.plies()))
    }
}

pub fn value(evaluation: tic_tac_table::Evaluation) -> i8 {
    match evaluation.result() {
        Verdict::Win => 1,
        Verdict::Draw => 0,
        Verdict::Loss => -1,
    }
}
