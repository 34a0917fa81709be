//! Users' text and columns as messages name them. None is quoted at any length.

use std::{error::Error, fmt};

use anyhow::anyhow;

use super::Field;

const MOST_QUOTED: usize = 60;
/// A list ends with the first item that passes this many bytes.
const MOST_LISTED: usize = 240;

/// A fault that a flag would settle. In the first row it refuses the whole file.
#[derive(Debug)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}

/// The start of a text, in quotes and with its control characters spelled out.
pub fn quote(text: &str) -> String {
    let most = if text.contains(char::is_control) { MOST_QUOTED / 3 } else { MOST_QUOTED };
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

pub fn list(mut items: impl Iterator<Item = String>) -> String {
    let mut text = items.next().unwrap_or_default();
    while let Some(item) = items.next() {
        if text.len() > MOST_LISTED {
            return format!("{text} and {} more", 1 + items.count());
        }
        text = format!("{text}, {item}");
    }
    text
}

/// Columns by their names, or else by their numbers. `noun` is `column` or `field`.
pub fn call(noun: &str, names: &[String], columns: &[usize]) -> String {
    let name = |column: usize| names.get(column).filter(|name| !name.is_empty()).map(|n| quote(n));
    match *columns {
        [one] => format!("{noun} {}", name(one).unwrap_or_else(|| numbers(columns))),
        [first, .., last] if columns.is_sorted() => match name(first).zip(name(last)) {
            Some((first, last)) => format!("{noun}s {first} to {last}"),
            None => format!("{noun}s {}", numbers(columns)),
        },
        _ => format!("{noun}s {}", numbers(columns)),
    }
}

/// Adds what a user needs to choose a column: each one's number, name and first value.
pub fn with_columns(
    error: anyhow::Error,
    names: &[impl AsRef<str>],
    row: &[Field],
) -> anyhow::Error {
    let columns = list((0..row.len().max(names.len())).map(|column| {
        let name = names.get(column).map(AsRef::as_ref).filter(|name| !name.is_empty());
        let name = name.map_or(String::new(), |name| format!(" {}", quote(name)));
        let value = row.get(column).map_or(String::new(), |value| format!(": {}", quote(value)));
        format!("{}{name}{value}", column + 1)
    }));
    anyhow!("{error:#}. The columns are {columns}")
}

/// Columns as a flag takes them.
fn numbers(columns: &[usize]) -> String {
    let runs = columns.chunk_by(|left, right| left + 1 == *right).map(|run| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
