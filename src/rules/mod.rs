//! The game itself. build.rs compiles this module too, so it knows nothing of tables.

mod board;
mod error;
mod evaluation;
pub(crate) mod lines;
mod mask;
mod outcome;
mod player;
pub(crate) mod rank;
pub(crate) mod reach;
mod sides;
mod square;
mod squares;
mod symmetry;
pub(crate) mod text;

pub use board::Board;
pub(crate) use board::masks_of;
pub use error::{BoardError, MoveError, ParseValueError};
pub use evaluation::{Evaluation, Verdict};
pub(crate) use mask::Mask;
pub use outcome::Outcome;
pub use player::{ParsePlayerError, Player};
pub use reach::ReachError;
pub(crate) use sides::Sides;
pub use square::Square;
pub use squares::Squares;
pub use symmetry::Symmetry;
pub use text::ParseBoardError;

/// The most squares that a board can have.
pub(crate) const MAX_SQUARES: usize = 64;
