//! Everything that reads what users write. It depends on the library alone.
//!
//! A file passes through these steps, which `rows` drives:
//!
//! ```text
//! bytes ──> records ──> a layout ───────> fields ─────────> positions and moves
//! input     framing     guess, columns    layout, split     roles, notation, moves
//! ```

mod columns;
mod flags;
mod framing;
mod guess;
mod input;
mod layout;
mod moves;
mod notation;
mod object;
mod roles;
mod rows;
mod scan;
mod split;
mod tally;

pub use columns::Given;
pub use flags::FileArgs;
pub use input::{Frame, Input, LIMIT};
pub use layout::{Row, read_one};
pub use moves::Move;
pub use notation::{Codes, Notation};
pub use object::Value;
pub use roles::Written;
pub use rows::{Refusal, Rows};
pub use tally::MoveTally;

/// The item, if there is exactly one. More would be ambiguous.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
