//! The solver and one writer for each table. Only build.rs compiles this module.

pub mod book;
pub mod by_mask;
pub mod direct;
pub mod hashed;
mod minimax;
mod solution;
mod tie_break;
pub mod tiny;
pub mod vanishing;

pub use solution::Solution;
