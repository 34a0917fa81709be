//! Tic-tac-toe, solved while the crate compiles. A perfect move costs one table read, in `no_std`,
//! with no allocation, no `unsafe` and no start-up work.
//!
//! ```
//! use tic_tac_table::{Board, Player, Square, best_move, evaluate};
//!
//! let board: Board = "XX. / OO. / ...".parse()?;
//! assert_eq!(best_move(board, Player::X), Some(Square::TopRight));
//! assert_eq!(evaluate(board, Player::X).to_string(), "win in 1");
//! # Ok::<(), tic_tac_table::ParseBoardError>(())
//! ```
//!
//! Squares count from 0, row by row from the top left. A result is for the side to move.
//!
//! | to | start at |
//! |---|---|
//! | ask for a move or a result on 3×3 | [`best_move`], [`evaluate`], [`evaluate_moves`] |
//! | play against a person | [`Game`] and [`Level::choose_move`] |
//! | do either on a larger board, or in misère | `mnk::Solver`; without `std`, [`mnk::Search`] |
//! | play with vanishing marks | [`vanishing`] |
//! | spend the least flash | [`tables::tiny`] on 3×3, and otherwise an [`mnk::Strategy`] |
//! | measure another player | `grade::Benchmark` |
//!
//! | feature | adds |
//! |---|---|
//! | `std` | solving and loading tables, and `mnk::Solver` |
//! | `grade` | the `grade` module, which measures another player |
//! | `codegen` | the `codegen` module, which compiles strategies and writes source; solving on every core |
//! | `serde` | `Serialize` and `Deserialize` for the value types |
//!
//! The manual is in the `docs` folder of the source.
#![no_std]

#[cfg(any(feature = "std", test))]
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
pub mod vanishing;

pub use level::{Level, LevelError};
pub use play::{Game, best_line, best_moves, evaluate_moves};
pub use rules::{
    Board, BoardError, Evaluation, MoveError, Outcome, ParseBoardError, ParsePlayerError,
    ParseValueError, Player, ReachError, Square, Squares, Symmetry, Verdict,
};
#[doc(inline)]
pub use tables::direct::{best_move, evaluate};

/// Runs the examples of the README and the manual as tests.
#[cfg(all(doctest, feature = "grade"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/grading.md")]
#[doc = include_str!("../docs/opponent.md")]
#[doc = include_str!("../docs/other-boards.md")]
#[doc = include_str!("../docs/search.md")]
#[doc = include_str!("../docs/vanishing.md")]
struct Manual;
