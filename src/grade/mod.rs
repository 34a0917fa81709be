//! Measures another player against perfect play. Needs the `grade` feature.
//!
//! Any move that keeps the result is correct, and accuracy counts only the positions in which
//! a mistake is possible. Raw accuracy flatters: in many positions every move is as good.
//!
//! ```
//! use tic_tac_table::grade::grade;
//!
//! let report = grade(|board, _player| board.available_moves().next());
//! assert_eq!((report.positions, report.illegal), (4520, 0));
//! assert!(report.mistakes > 0 && !report.is_perfect());
//! println!("{report}");
//! ```
//!
//! This module speaks in the 3×3 types. [`mnk`] does the work, on any board, and adds samples,
//! repeats, games and timing.

mod accuracy;
mod grader;
pub mod mnk;
mod reading;
mod report;

pub use accuracy::{Accuracy, Consistency};
pub use grader::{Grader, grade, positions};
pub use reading::{Move, Reading, ReplyReader};
pub use report::{Mistake, Report, ShortestLoss};
