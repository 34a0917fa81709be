//! Everything that reads what users write. It depends on the library alone.
//!
//! A file passes through these steps, which `rows` drives. None calls back to an earlier one:
//!
//! ```text
//! bytes ──> records ──────────> a layout ─────────────> rows
//! input     records, dialect    head, guess, columns    layout, objects, roles, notation, games
//! ```

mod columns;
mod dialect;
mod flags;
mod games;
mod guess;
mod head;
mod input;
mod layout;
mod notation;
mod objects;
mod records;
mod roles;
mod rows;
mod tally;
mod wording;

pub use flags::{FileArgs, Given};
pub use games::Game;
pub use input::{Input, decode};
pub use layout::{Row, read_one};
pub use notation::{Codes, Notation};
pub use objects::Value;
pub use roles::Written;
pub use rows::{Refusal, Rows};
pub use tally::MoveTally;
pub use tic_tac_table::grade::Move;
pub use wording::quote;

/// The most bytes in one record. It is what keeps memory flat on any input.
pub const LIMIT: usize = 64 * 1024;

/// The item, if there is exactly one. More would be ambiguous.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
