//! 3×3 with vanishing marks: each side has at most three, and its fourth removes its oldest.
//!
//! The square of that oldest mark cannot be chosen, and the mark does not count towards a line.
//! The order of the marks matters, so a [`Position`] is the last six moves and not a board.
//! Whoever begins can force a win. No game ends in a draw: a drawn game goes on for ever.
//!
//! ```
//! use tic_tac_table::Player;
//! use tic_tac_table::vanishing::{Position, best_move, evaluate};
//!
//! let mut position = Position::new(Player::X);
//! assert_eq!(evaluate(position).to_string(), "win in 13");
//!
//! while let Some(square) = best_move(position) {
//!     position = position.play(square)?;
//! }
//! assert_eq!(position.winner(), Some(Player::X));
//! # Ok::<(), tic_tac_table::MoveError>(())
//! ```

mod analysis;
mod evaluation;
mod position;
mod positions;
mod table;
mod text;
mod ties;
#[cfg(feature = "codegen")]
pub(crate) mod windows;

pub use analysis::{best_moves, choose_move, evaluate_moves};
pub use evaluation::Evaluation;
pub use position::Position;
pub use positions::positions;
pub use table::{best_move, evaluate};
#[cfg(feature = "codegen")]
pub(crate) use {
    position::SUBTREES,
    table::two_best,
    ties::{CLASS_TIES, RUNS},
};
