//! A stream of records, as JSON Lines or CSV, with the user's own columns beside ours.

use std::{
    collections::HashSet,
    fmt::{Display, Write},
    io,
};

use anyhow::{Result, bail};
use tic_tac_table::mnk::MoveVerdict;

use super::{
    Facts, Format, Outlet, Record, csv,
    record::{Or, join},
};
use crate::read::{Move, Value, json_string, quote};

/// The fields that a move adds to a record, and those of a bad row's line.
const MOVE_FIELDS: [&str; 2] = ["played", "verdict"];
const ERROR_FIELDS: [&str; 3] = ["line", "error", "input"];

/// Records wait until there are this many bytes of them, or until they are flushed.
const MOST_WAITING: usize = 1 << 16;

pub struct Records {
    outlet: Outlet,
    waiting: String,
    is_eager: bool,
    format: Format,
    /// Our fields beyond a record's own.
    added: &'static [&'static str],
    /// The user's columns in a CSV header, once it is written.
    columns: Option<Vec<String>>,
    /// The names that the last row brought, and what they became. Most rows bring the same.
    names: (Vec<String>, Vec<String>),
}

impl Records {
    pub fn new(format: Format) -> Self {
        Self {
            outlet: Outlet::new(io::stdout()),
            waiting: String::new(),
            is_eager: false,
            format,
            added: &[],
            columns: None,
            names: Default::default(),
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Says whether each record goes out at once, as it must if the next may take long.
    pub fn eager(self, is_eager: bool) -> Self {
        Self { is_eager, ..self }
    }

    /// Each record will also say what was played, and what that was worth.
    pub fn with_moves(self, has_moves: bool) -> Self {
        Self { added: if has_moves { &MOVE_FIELDS } else { &[] }, ..self }
    }

    /// Writes the CSV header, unless that is done already or the format has none.
    pub fn begin(&mut self, names: impl FnOnce() -> Vec<String>) {
        if self.format == Format::Csv && self.columns.is_none() {
            let columns = self.columns.insert(output_names(names().iter(), self.added));
            let ours = Record::CSV_COLUMNS.iter().chain(self.added).copied();
            let names = ours.chain(columns.iter().map(String::as_str));
            self.waiting += &(names.map(csv::field).collect::<Vec<_>>().join(",") + "\n");
        }
    }

    /// Checks that each of a row's fields has a place in the output.
    pub fn check(&mut self, kept: &[(String, Value)]) -> Result<()> {
        if self.columns.is_none() {
            return Ok(());
        }
        self.rename(kept);
        let columns = self.columns.as_ref().filter(|columns| **columns != self.names.1);
        match columns.and_then(|columns| self.names.1.iter().find(|name| !columns.contains(name))) {
            Some(name) => bail!(
                "the CSV header has no column for {}; it has those of the first row, so use --format jsonl",
                quote(name)
            ),
            None => Ok(()),
        }
    }

    /// A record with fields of ours after it.
    pub fn write_with<const N: usize>(
        &mut self,
        facts: &Facts,
        names: [&str; N],
        values: [Value; N],
    ) -> Result<()> {
        let added = Vec::from_iter(names.map(String::from).into_iter().zip(values));
        Ok(self.write(&Record::new(self.format, facts), None, &added)?)
    }

    /// Squares as the value of such a field.
    pub fn list(&self, squares: impl Iterator<Item = impl Display>) -> Value {
        match self.format {
            Format::Jsonl => Value::Json(format!("[{}]", join(squares, ","))),
            Format::Csv => Value::Text(join(squares, " ")),
        }
    }

    pub fn write(
        &mut self,
        record: &Record,
        played: Option<(Move, MoveVerdict)>,
        kept: &[(String, Value)],
    ) -> io::Result<()> {
        self.waiting += record.unclosed();
        if let Some((played, verdict)) = played {
            let (square, text) = (played.square(), &mut self.waiting);
            // Writing to a string cannot fail.
            _ = match self.format {
                Format::Jsonl => {
                    write!(text, r#","played":{},"verdict":"{verdict}""#, Or(square, "null"))
                }
                Format::Csv => write!(text, ",{},{verdict}", Or(square, "")),
            };
        }
        self.rename(kept);
        self.end_row(kept)
    }

    /// Writes a line in the place of a bad row's record, so that output keeps step with input.
    pub fn write_error(
        &mut self,
        line: u64,
        source: &str,
        message: &str,
        kept: &[(String, Value)],
    ) -> io::Result<()> {
        let text = match self.format {
            Format::Jsonl => {
                let [error, input] = [message, source].map(json_string);
                format!(r#"{{"status":"error","line":{line},"error":{error},"input":{input}"#)
            }
            Format::Csv => {
                format!("{},,error,,,,,,{}", csv::field(source), ",".repeat(self.added.len()))
            }
        };
        self.waiting += &text;
        let also_ours = if self.format == Format::Jsonl { &ERROR_FIELDS[..] } else { &[] };
        self.names.1 =
            output_names(kept.iter().map(|(name, _)| name), &[self.added, also_ours].concat());
        let ended = self.end_row(kept);
        self.names = Default::default();
        ended
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let sent = self.outlet.send(&self.waiting);
        self.waiting.clear();
        sent
    }

    fn rename(&mut self, kept: &[(String, Value)]) {
        let names = kept.iter().map(|(name, _)| name);
        if !names.clone().eq(&self.names.0) {
            self.names = (names.clone().cloned().collect(), output_names(names, self.added));
        }
    }

    fn end_row(&mut self, kept: &[(String, Value)]) -> io::Result<()> {
        let (names, text) = (&self.names.1, &mut self.waiting);
        if let Some(columns) = &self.columns {
            for (place, column) in columns.iter().enumerate() {
                let is_in_place = names.get(place) == Some(column);
                let found = is_in_place
                    .then_some(place)
                    .or_else(|| names.iter().position(|name| name == column));
                text.extend([",", &csv::field(found.map_or("", |index| kept[index].1.text()))]);
            }
        } else {
            for (name, (_, value)) in names.iter().zip(kept) {
                text.extend([",", &json_string(name), ":", &value.json()]);
            }
            text.push('}');
        }
        text.push('\n');
        if self.is_eager || text.len() >= MOST_WAITING { self.flush() } else { Ok(()) }
    }
}

/// The user's names, changed where they would clash with ours or with each other.
fn output_names<'a>(
    names: impl Iterator<Item = &'a String> + Clone,
    also_ours: &[&str],
) -> Vec<String> {
    let theirs: HashSet<&str> = names.clone().map(String::as_str).collect();
    let is_ours = |name: &str| {
        Record::CSV_COLUMNS.contains(&name) || name == "moves" || also_ours.contains(&name)
    };
    let mut used = HashSet::new();
    let rename = |(number, name): (usize, &String)| {
        let mut name = name.clone();
        if is_ours(&name) {
            while is_ours(&name) || theirs.contains(name.as_str()) {
                name.insert_str(0, "input_");
            }
        }
        while !used.insert(name.clone()) {
            name = format!("{name}_{number}");
        }
        name
    };
    (1..).zip(names).map(rename).collect()
}
