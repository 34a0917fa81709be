//! Everything that writes: records for programs, and drawings and messages for people.

mod csv;
mod draw;
mod progress;
mod record;
mod records;
mod svg;
mod wrap;

use std::{fmt::Display, io::Write};

pub use draw::{Cell, describe, draw, draw_small};
pub use progress::Progress;
pub use record::{Facts, Format, Record, Worth};
pub use records::Records;
pub use svg::svg;
pub use wrap::{width, wrap};

/// Writes a message to standard error. If that is closed, there is nobody to tell.
pub fn say(kind: &str, message: impl Display) {
    let line = format!("{kind}: {message}\n");
    progress::beside_bars(|| _ = std::io::stderr().write_all(line.as_bytes()));
}
