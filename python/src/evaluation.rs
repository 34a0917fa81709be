use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::{basic::CompareOp, prelude::*, types::PyType};
use tic_tac_table::Verdict;

use crate::error::{NodeLimitError, value_error};

/// The result of perfect play for the side to move, and how long it takes.
///
/// A better one compares as greater: a fast win, a slow win, a draw, a slow loss and a fast loss
/// stand in falling order. It prints as, for example, `win in 3`.
///
/// Past `max_nodes` the result is "unknown". That equals nothing, and cannot be put in order.
#[pyclass(module = "tic_tac_table", frozen)]
pub struct Evaluation(pub Option<tic_tac_table::Evaluation>);

#[pymethods]
impl Evaluation {
    #[new]
    #[pyo3(signature = (result, plies))]
    fn new(result: &str, plies: Option<i64>) -> PyResult<Self> {
        let known = match (result, plies) {
            ("unknown", None) => return Ok(Self(None)),
            (_, None) => return Err(value_error("only an unknown result has no plies")),
            (_, Some(plies)) => format!("{result} in {plies}").parse().map_err(value_error)?,
        };
        Ok(Self(Some(known)))
    }

    /// "win", "draw", "loss" or "unknown".
    #[getter]
    fn result(&self) -> String {
        self.0.map_or("unknown".into(), |known| known.result().to_string())
    }

    /// The result as `label` gives it: 1 for a win, 0 for a draw and -1 for a loss. None if unknown.
    #[getter]
    fn value(&self) -> Option<i8> {
        self.0.map(value)
    }

    /// Both players' moves to the end, under the fastest win and the slowest loss. None if unknown.
    #[getter]
    fn plies(&self) -> Option<u8> {
        self.0.map(|known| known.plies())
    }

    fn __richcmp__(&self, other: &Self, operator: CompareOp) -> PyResult<bool> {
        match (self.0.zip(other.0), operator) {
            (Some((one, other)), _) => Ok(operator.matches(one.cmp(&other))),
            (None, CompareOp::Eq) => Ok(false),
            (None, CompareOp::Ne) => Ok(true),
            (None, _) => Err(NodeLimitError::new_err("an unknown result cannot be put in order")),
        }
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        hasher.finish()
    }

    fn __str__(&self) -> String {
        self.0.map_or_else(|| self.result(), |known| known.to_string())
    }

    fn __repr__(&self) -> String {
        let plies = self.plies().map_or("None".into(), |plies| plies.to_string());
        format!("Evaluation(result='{}', plies={plies})", self.result())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Option<u8>)) {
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
