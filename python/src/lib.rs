//! The Python package's native part. It reads Python's values, asks the library, and hands back
//! the answer. `package/tic_tac_table/_core.pyi` has the types, and must follow any change here.

mod batch;
mod board;
mod cells;
mod error;
mod evaluation;
mod grade;
mod interrupt;
mod level;
mod pool;
mod reply;
mod solver;
mod tables;

/// The native part of `tic_tac_table`. Import that instead.
// A fork is safe only because our locks are taken under the GIL.
#[pyo3::pymodule(gil_used = true)]
mod _core {
    #[pymodule_export]
    use crate::{
        error::NodeLimitError,
        evaluation::Evaluation,
        grade::{Plan, Run},
        solver::Solver,
    };

    #[pymodule_export]
    const ILLEGAL: i8 = crate::batch::ILLEGAL;

    #[pymodule_export]
    const UNKNOWN: i8 = crate::batch::UNKNOWN;

    #[pymodule_export]
    const VERDICTS: [&str; 6] = crate::batch::VERDICTS;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
