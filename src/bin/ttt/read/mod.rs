//! Everything that reads what users write. It depends on the library alone.

mod input;
#[allow(dead_code, reason = "the grader is about to use it")]
mod moves;
mod names;
mod notation;
mod object;
mod rows;

pub use input::{Frame, Input, LIMIT};
#[allow(unused_imports, reason = "the grader is about to use it")]
pub use moves::Move;
pub use names::simplify;
pub use notation::{Codes, Notation};
pub use object::Value;
pub use rows::{Row, Rows};

/// The item, if there is exactly one. More would be ambiguous.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
