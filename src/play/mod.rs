//! Playing on the 3×3 board: analysis, levels, and a game that keeps turns.

mod analysis;
mod game;
mod opponent;

pub use analysis::{best_line, best_moves, evaluate_moves};
pub use game::Game;
