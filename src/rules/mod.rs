//! The game itself. build.rs compiles this module too, so it knows nothing of tables.

mod board;
mod error;
mod evaluation;
pub(crate) mod lines;
mod outcome;
mod player;
mod position;
pub(crate) mod rank;
pub(crate) mod reach;
mod square;
mod squares;
mod symmetry;
pub(crate) mod text;

pub use board::Board;
pub use error::{BoardError, MoveError};
pub use evaluation::{Evaluation, Verdict};
pub use outcome::Outcome;
pub use player::{ParsePlayerError, Player};
pub(crate) use position::Position;
pub use reach::ReachError;
pub use square::Square;
pub use squares::Squares;
pub use symmetry::Symmetry;
pub use text::ParseBoardError;
