//! A stream of records, as JSON Lines or CSV, with the user's own columns beside ours.

use std::{
    collections::{HashMap, HashSet},
    fmt::Write,
    io, mem,
};

use anyhow::{Result, bail};
use tic_tac_table::mnk::MoveVerdict;

use super::{Format, Outlet, Record, csv, record::Or};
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
    /// The place of each of the user's columns in a CSV header, once it is written.
    columns: Option<HashMap<String, usize>>,
    /// Those of the last row. Most rows bring the same.
    names: Names,
}

#[derive(Default)]
struct Names {
    /// As the row brought them, and as they are written.
    brought: Vec<String>,
    written: Vec<String>,
    /// In CSV: for each column which of them it holds, and the first that has no column.
    sources: Vec<Option<usize>>,
    homeless: Option<String>,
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

    /// Each record will also have these fields of ours.
    pub fn adding(self, added: &'static [&'static str]) -> Self {
        Self { added, ..self }
    }

    /// Each record will also say what was played, and what that was worth.
    pub fn with_moves(self, has_moves: bool) -> Self {
        self.adding(if has_moves { &MOVE_FIELDS } else { &[] })
    }

    /// Writes the CSV header, unless that is done already or the format has none.
    pub fn begin(&mut self, names: impl FnOnce() -> Vec<String>) {
        if self.format == Format::Csv && self.columns.is_none() {
            let columns = output_names(names().iter(), self.added);
            let ours = Record::CSV_COLUMNS.iter().chain(self.added).copied();
            let names = ours.chain(columns.iter().map(String::as_str));
            self.waiting += &(names.map(csv::field).collect::<Vec<_>>().join(",") + "\n");
            self.columns = Some(columns.into_iter().zip(0..).collect());
            self.names = self.names_of(&[], self.added);
        }
    }

    /// Checks that each of a row's fields has a place in the output.
    pub fn check(&mut self, kept: &[(String, Value)]) -> Result<()> {
        if self.columns.is_none() {
            return Ok(());
        }
        self.rename(kept);
        match &self.names.homeless {
            Some(name) => bail!(
                "the CSV header has no column for {}; it has those of the first row, so use --format jsonl",
                quote(name)
            ),
            None => Ok(()),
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
        let names = self.names_of(kept, &[self.added, also_ours].concat());
        let usual = mem::replace(&mut self.names, names);
        let ended = self.end_row(kept);
        self.names = usual;
        ended
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let sent = self.outlet.send(&self.waiting);
        self.waiting.clear();
        sent
    }

    fn rename(&mut self, kept: &[(String, Value)]) {
        if !kept.iter().map(|(name, _)| name).eq(&self.names.brought) {
            self.names = self.names_of(kept, self.added);
        }
    }

    fn names_of(&self, kept: &[(String, Value)], also_ours: &[&str]) -> Names {
        let brought = Vec::from_iter(kept.iter().map(|(name, _)| name.clone()));
        let written = output_names(brought.iter(), also_ours);
        let mut names = Names { brought, written, ..Names::default() };
        let Some(columns) = &self.columns else { return names };
        names.sources.resize(columns.len(), None);
        for (source, name) in names.written.iter().enumerate() {
            match columns.get(name) {
                Some(&column) => names.sources[column] = Some(source),
                None => _ = names.homeless.get_or_insert_with(|| name.clone()),
            }
        }
        names
    }

    fn end_row(&mut self, kept: &[(String, Value)]) -> io::Result<()> {
        let (names, text) = (&self.names.written, &mut self.waiting);
        if self.format == Format::Csv {
            for source in &self.names.sources {
                text.extend([",", &csv::field(source.map_or("", |source| kept[source].1.text()))]);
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
