//! The Python package's native part. It reads Python's values, asks the library, and hands back
//! the answer. `package/tic_tac_table/_core.pyi` has the types, and must follow any change here.

mod board;
mod cells;
mod error;
mod evaluation;
mod grade;
mod interrupt;
mod label;
mod level;
mod pool;
mod solver;

/// The native part of `tic_tac_table`. Import that instead.
#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{evaluation::Evaluation, solver::Solver};

    #[pymodule_export]
    const ILLEGAL: i8 = crate::label::ILLEGAL;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
