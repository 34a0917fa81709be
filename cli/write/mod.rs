//! Everything that writes: records for programs, and drawings and messages for people.

mod csv;
mod draw;
mod facts;
mod outlet;
mod progress;
mod record;
mod records;
mod svg;
mod wrap;

use std::{borrow::Cow, fmt::Display, io::Write};

pub use draw::{Cell, Hint, draw, draw_small};
pub use facts::{Facts, Worth};
pub use outlet::Outlet;
pub use progress::Progress;
pub use record::{Format, Record, join};
pub use records::Records;
pub use svg::svg;
pub use wrap::{width, wrap};

/// Writes a message to standard error. If that is closed, there is nobody to tell.
pub fn say(kind: &str, message: impl Display) {
    let line = format!("{kind}: {}\n", tame(&message.to_string()));
    progress::beside_bars(|| _ = std::io::stderr().write_all(line.as_bytes()));
}

pub fn note(message: impl Display) {
    say("note", message);
}

/// The text with JSON's escapes in place of the characters that a terminal would obey.
pub fn tame(text: &str) -> Cow<'_, str> {
    let is_command = |character: char| character.is_control() && !matches!(character, '\n' | '\t');
    let spell = |character: char| match is_command(character) {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.into(),
    };
    if text.contains(is_command) {
        Cow::Owned(text.chars().map(spell).collect())
    } else {
        text.into()
    }
}
