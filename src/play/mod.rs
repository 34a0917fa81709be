//! Playing with the tables: analysis, levels, and a game that keeps turns.

mod analysis;
mod game;
mod level;
mod opponent;

pub use analysis::{best_line, best_moves, evaluate_moves};
pub use game::Game;
pub use level::{Level, LevelError};
