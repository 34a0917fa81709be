#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "codegen")]
pub mod codegen;
#[cfg(feature = "codegen")]
mod file;
#[cfg(feature = "grade")]
pub mod grade;
mod level;
pub mod mnk;
mod play;
mod rules;
#[cfg(feature = "serde")]
mod serde;
pub mod tables;

pub use level::{Level, LevelError};
pub use play::{Game, best_line, best_moves, evaluate_moves};
pub use rules::{
    Board, BoardError, Evaluation, MoveError, Outcome, ParseBoardError, ParsePlayerError,
    ParseValueError, Player, ReachError, Square, Squares, Symmetry, Verdict,
};
#[doc(inline)]
pub use tables::direct::{best_move, evaluate};

/// Runs the manual's examples as tests.
#[cfg(all(doctest, feature = "grade"))]
#[doc = include_str!("../docs/grading.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/levels.md")]
struct Manual;
