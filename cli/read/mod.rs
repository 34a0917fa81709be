//! Everything that reads what users write. It depends on the library alone.
//!
//! A file and a pipe pass through the same steps, which `rows` drives:
//!
//! ```text
//! bytes ──> records ──────────> a layout, from the first row ──> rows
//! input     records, dialect    start, header, first_row, columns    table, objects, roles, notation, games
//! ```

mod columns;
mod dialect;
mod first_row;
mod flags;
mod games;
mod header;
mod input;
mod layout;
mod names;
mod notation;
mod objects;
mod records;
mod roles;
mod rows;
mod start;
mod table;
mod tally;
mod wording;

pub use flags::{FileArgs, Settings};
pub use games::Game;
pub use input::Input;
pub use layout::{Row, read_one};
pub use notation::{Codes, Notation};
pub use objects::{Value, json_string};
pub use records::whole_stdin;
pub use roles::Written;
pub use rows::Rows;
pub use tally::MoveTally;
pub use tic_tac_table::grade::Move;
pub use wording::{Refusal, quote};

/// The most bytes in one record. It keeps memory flat on any input, and a reasoning model's reply fits.
pub const LIMIT: usize = 1 << 20;

/// The item, if there is exactly one. More would be ambiguous.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
