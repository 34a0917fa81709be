//! The game itself. build.rs compiles this module too, so it knows nothing of tables.

mod board;
mod error;
mod evaluation;
pub(crate) mod lines;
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
pub use outcome::Outcome;
pub use player::{ParsePlayerError, Player};
pub use reach::ReachError;
pub(crate) use sides::Sides;
pub use square::Square;
pub use squares::Squares;
pub use symmetry::Symmetry;
pub use text::ParseBoardError;
