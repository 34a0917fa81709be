//! Everything that reads what users write. It depends on the library alone.
//!
//! A file and a pipe pass through the same steps, which `rows` drives. Each step waits for the
//! input that it needs, so no clock has a say.
//!
//! ```text
//! bytes ──> text ──> records ───────> a layout ──────────────> rows
//!           text     records, dialect  start, header, columns   layout, table, object, roles
//! ```

mod advice;
mod columns;
mod dialect;
mod flags;
mod games;
mod header;
mod layout;
mod names;
mod notation;
mod object;
mod records;
mod replies;
mod roles;
mod rows;
mod start;
mod table;
mod text;
mod wording;

pub use flags::{FileArgs, Settings};
pub use games::Game;
pub use layout::{Row, read_one};
pub use notation::{Codes, Notation};
pub use object::{Value, json_string};
pub use replies::{MoveTally, Replies};
pub use roles::Written;
pub use rows::Rows;
pub use text::{Input, whole_stdin};
pub use tic_tac_table::grade::Move;
pub use wording::quote;

/// The most bytes in one record. It keeps memory flat on any input, and a reasoning model's reply fits.
pub const LIMIT: usize = 1 << 20;
/// The most columns in a table.
const MOST_COLUMNS: usize = 10_000;

/// The text in one column of a row. Most are borrowed from the record.
type Field<'a> = std::borrow::Cow<'a, str>;
