//! A stream of records, as JSON Lines or CSV, with the user's own columns beside ours.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    io::{self, BufWriter, Stdout, Write},
};

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde_json::json;
use tic_tac_table::{
    Player,
    mnk::{BuiltIn, Oracle, Position},
};

use super::{Record, csv};
use crate::read::{Row, Value};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One JSON object a line
    Jsonl,
    /// A header, then one row a record, without the list of moves
    Csv,
}

pub struct Records {
    out: BufWriter<Stdout>,
    format: Format,
    /// The user's columns in a CSV header, once it is written.
    columns: Option<Vec<String>>,
    /// Each position's text and whether it is reachable. There are under 40,000 positions.
    known: HashMap<([u32; 2], Player), (String, bool)>,
}

impl Records {
    pub fn new(format: Format) -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            format,
            columns: None,
            known: HashMap::new(),
        }
    }

    /// Writes the CSV header, unless that is done already or the format has none.
    pub fn begin(&mut self, names: impl FnOnce() -> Vec<String>) -> io::Result<()> {
        if self.format == Format::Csv && self.columns.is_none() {
            let columns = self.columns.insert(output_names(names().iter(), &[]));
            let names = Record::CSV_COLUMNS.into_iter().chain(columns.iter().map(String::as_str));
            writeln!(self.out, "{}", names.map(csv::field).collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }

    /// Checks that each of a row's fields has a place in the output.
    pub fn check(&self, kept: &[(String, Value)]) -> Result<()> {
        let Some(columns) = self.columns.as_ref().filter(|_| !kept.is_empty()) else {
            return Ok(());
        };
        let columns: HashSet<&String> = columns.iter().collect();
        match output_names(kept.iter().map(|(name, _)| name), &[])
            .iter()
            .find(|name| !columns.contains(name))
        {
            Some(name) => bail!(
                "the CSV header has no column for {name:?}; name a file, or use --format jsonl"
            ),
            None => Ok(()),
        }
    }

    /// Writes a position's record, and returns whether a game can reach it.
    pub fn write(&mut self, position: Position, kept: &[(String, Value)]) -> Result<bool> {
        let key = (Player::ALL.map(|side| position.board().mask(side)), position.player());
        let &mut (ref text, reachable) = match self.known.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let record =
                    Record::new(position, &BuiltIn.analyze(position.board(), position.player())?);
                let text = match self.format {
                    Format::Jsonl => left_open(serde_json::to_string(&record)?),
                    Format::Csv => record.to_csv(),
                };
                slot.insert((text, record.reachable))
            }
        };
        self.out.write_all(text.as_bytes())?;
        self.end_row(kept, &[])?;
        Ok(reachable)
    }

    /// Writes a line in the place of a bad row's record, so that output keeps step with input.
    pub fn write_error(&mut self, row: &Row, message: &str) -> io::Result<()> {
        let text = match self.format {
            Format::Jsonl => left_open(
                json!({"status": "error", "line": row.line, "error": message, "input": row.source})
                    .to_string(),
            ),
            Format::Csv => format!("{},,error,,,,,,", csv::field(&row.source)),
        };
        self.out.write_all(text.as_bytes())?;
        self.end_row(&row.kept, &["line", "error", "input"])
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn end_row(&mut self, kept: &[(String, Value)], also_ours: &[&str]) -> io::Result<()> {
        let names = kept.iter().map(|(name, _)| name);
        let values = kept.iter().map(|(_, value)| value);
        if let Some(columns) = &self.columns {
            let row: HashMap<String, &Value> =
                output_names(names, &[]).into_iter().zip(values).collect();
            for column in columns {
                write!(
                    self.out,
                    ",{}",
                    csv::field(row.get(column).map_or("", |value| value.text()))
                )?;
            }
            return self.out.write_all(b"\n");
        }
        for (name, value) in output_names(names, also_ours).into_iter().zip(values) {
            write!(self.out, ",{}:{}", json!(name), value.json())?;
        }
        self.out.write_all(b"}\n")
    }
}

/// A JSON object without its closing brace, so that fields can follow.
fn left_open(mut object: String) -> String {
    object.pop();
    object.shrink_to_fit();
    object
}

/// The user's names, changed where they would clash with ours or with each other.
fn output_names<'a>(
    names: impl Iterator<Item = &'a String> + Clone,
    also_ours: &[&str],
) -> Vec<String> {
    // The usual case, a file of plain boards, is spared the sets.
    if names.clone().next().is_none() {
        return Vec::new();
    }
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
