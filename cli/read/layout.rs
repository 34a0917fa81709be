//! Turns each record of a file into a row, once its layout is known.

use anyhow::{Result, anyhow};
use rustc_hash::FxHashMap;

use super::{
    Settings, Value, Written, dialect::Dialect, objects::Objects, records::Record, roles::Roles,
    table::Table,
};

/// How many short lines are remembered: enough for every 3×3 board in one form.
const KNOWN_LINES: usize = 20_000;

/// A short line, filled out with zeros, which no text has. It is quicker to find than a `String`.
type Key = [u8; 24];

pub struct Row {
    pub line: u64,
    /// The row as it was written, or its start if it was too long.
    pub source: String,
    pub written: Result<Written>,
    /// The user's other columns.
    pub kept: Vec<(String, Value)>,
}

pub struct Layout {
    pub dialect: Dialect,
    /// `None` where the first row was an object of JSON, which has its own fields.
    pub table: Option<Table>,
    objects: Objects,
    /// Lines that held only a position. A long file can only repeat its boards.
    known: FxHashMap<Key, Written>,
}

impl Layout {
    pub fn new(dialect: Dialect, table: Option<Table>) -> Self {
        Self { dialect, table, objects: Objects::default(), known: FxHashMap::default() }
    }

    /// `None` for a record that is no row.
    pub fn read(&mut self, given: &Settings, record: Record, note: fn(String)) -> Option<Row> {
        let key = key(&record.text).filter(|_| record.fault.is_none());
        if let Some(written) = key.and_then(|key| self.known.get(&key)) {
            let (line, written) = (record.line, Ok(written.clone()));
            return Some(Row { line, source: record.text, written, kept: Vec::new() });
        }
        let row = self.read_anew(given, record, note)?;
        if let (Ok(written), [], ..KNOWN_LINES) = (&row.written, &row.kept[..], self.known.len()) {
            self.known.extend(key.map(|key| (key, written.clone())));
        }
        Some(row)
    }

    fn read_anew(&mut self, given: &Settings, record: Record, note: fn(String)) -> Option<Row> {
        let (Record { line, text: source, fault, .. }, mut kept) = (record, Vec::new());
        let is_comment = matches!(self.dialect, Dialect::Arff) && source.starts_with('%');
        let written = if is_comment || is_fence(&source) {
            return None;
        } else if let Some(fault) = fault {
            Err(anyhow!(fault))
        } else if self.dialect.is_plain() && is_object(&source) {
            self.objects.read(given, &source, &mut kept, note)
        } else {
            let fields = self.dialect.split(&source);
            let is_empty =
                is_filler(&source) || fields.iter().all(|it| it.text().trim().is_empty());
            match &self.table {
                Some(table) if !is_empty || table.takes_as_board(given, &fields) => {
                    let written = table.read(given, &fields);
                    kept = table.kept(fields);
                    written
                }
                Some(_) => return None,
                None => {
                    let table = Table::new(given, &self.dialect, None, &fields);
                    Some(table.and_then(|it| it.read(given, &fields)))
                        .filter(|it| it.is_ok() || !is_empty)?
                }
            }
        };
        Some(Row { line, source, written, kept })
    }
}

fn key(line: &str) -> Option<Key> {
    let mut key = Key::default();
    key.get_mut(..line.len())?.copy_from_slice(line.as_bytes());
    Some(key)
}

/// Reads text that holds one position. `note` is told if a field may have been its side to move.
pub fn read_one(given: &Settings, text: &str, note: fn(String)) -> Result<Written> {
    let (text, mut kept) = (text.trim_start_matches('\u{feff}'), Vec::new());
    if !is_object(text) {
        let roles = Roles { board: vec![0], ..Roles::default() };
        return roles.read(&given.notation, &[Value::Text(text.into())]);
    }
    let written = Objects::default().read(given, text, &mut kept, drop)?;
    if written.player.or(given.player).is_none() && !kept.is_empty() {
        Objects::default().read(given, text, &mut kept, note)?;
    }
    Ok(written)
}

pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Whether a line has only the spaces and separators of a spreadsheet's blank row.
pub fn is_filler(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}'))
}

/// Whether a line opens or closes a block of text that was pasted from Markdown.
pub fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}
