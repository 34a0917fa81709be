//! Turns each record of a file into a row, once its layout is known.

use anyhow::{Error, Result, anyhow};
use serde::de::IgnoredAny;

use super::{
    Field, Settings, Value, Written,
    dialect::Dialect,
    object::Object,
    records::Record,
    roles::Roles,
    table::{Table, is_filler},
    wording::{Refusal, with_columns},
};

/// For so many sets of fields, it is remembered what their first object settled.
const MOST_OBJECT_TABLES: usize = 32;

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
    /// `None` if the flags name fields, so that only an object of JSON can be a row.
    pub table: Option<Table>,
    /// Objects with the same fields are the rows of one table.
    pub object_tables: Vec<Table>,
}

impl Layout {
    pub fn new(dialect: Dialect, table: Option<Table>) -> Self {
        Self { dialect, table, object_tables: Vec::new() }
    }

    /// That of a board or an object in each record.
    pub fn plain(settings: &Settings) -> Self {
        let mut dialect = Dialect::plain(settings);
        let row = dialect.split("");
        let table = Table::new(settings, &dialect, None, &row);
        Self::new(dialect, table.ok())
    }

    /// That in which this line is a row, with no header. It fails if there is more than one.
    pub fn of_first_row(settings: &Settings, line: &str) -> Result<Option<Self>> {
        for mut dialect in Dialect::all_for(settings) {
            let is_ruled_out = match &dialect {
                Dialect::Lines | Dialect::Answers if is_object(line) => {
                    let is_valid = serde_json::from_str::<IgnoredAny>(line).is_ok();
                    return Ok(is_valid.then(|| Self::plain(settings)));
                }
                Dialect::Lines | Dialect::Answers => false,
                Dialect::Markdown | Dialect::Arff => !settings.flags.no_header,
                Dialect::Separated(csv) => !csv.may_separate(line) || is_filler(line),
                Dialect::Spaces => is_filler(line),
                Dialect::OneColumn(_) => true,
            };
            let row = dialect.split(line);
            match (!is_ruled_out).then(|| Table::of_first_row(settings, &dialect, &row)) {
                Some(Ok(table)) => return Ok(Some(Self::new(dialect, Some(table)))),
                Some(Err(error)) if error.is::<Refusal>() => {
                    return Err(with_columns(error, &[""; 0], &row));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// `None` for a record that is blank, or a comment.
    pub fn read(&mut self, settings: &Settings, record: Record) -> Option<Row> {
        let (Record { line, text: source, fault, .. }, mut kept) = (record, Vec::new());
        let written = if matches!(self.dialect, Dialect::Arff) && source.starts_with('%') {
            return None;
        } else if let Some(fault) = fault {
            Err(anyhow!(fault))
        } else if let Some(written) = self.read_lone_board(settings, &source) {
            Ok(written)
        } else if self.dialect.is_plain() && is_object(&source) {
            self.read_object(settings, &source, &mut kept)
        } else if let Some(table) = &mut self.table {
            let row = self.dialect.split(&source);
            if table.is_blank_row(settings, &row) {
                return None;
            }
            kept = table.kept(&row);
            table.read(settings, &row)
        } else if is_filler(&source) {
            return None;
        } else {
            Err(anyhow!(
                "the row is no object of JSON, and so lacks the fields that the flags name"
            ))
        };
        Some(Row { line, source, written, kept })
    }

    /// The commonest row of all, which need not be cut into columns.
    fn read_lone_board(&self, settings: &Settings, line: &str) -> Option<Written> {
        let is_lone =
            matches!(self.dialect, Dialect::Lines) && self.table.as_ref()?.wants_only_boards();
        is_lone.then(|| settings.notation.read_printed(line))?
    }

    fn read_object(
        &mut self,
        settings: &Settings,
        text: &str,
        kept: &mut Vec<(String, Value)>,
    ) -> Result<Written> {
        let object = Object::parse(text)?;
        let (row, tables) = (object.row(), &mut self.object_tables);
        let known = tables.iter().position(|table| table.names == object.names);
        if known.is_none() {
            tables.truncate(MOST_OBJECT_TABLES - 1);
            tables.insert(0, object.table(settings)?);
        }
        let table = &mut tables[known.unwrap_or(0)];
        let field = |(at, name): &(usize, String)| (name.clone(), object.values[*at].clone());
        kept.extend(table.kept_columns.iter().map(field));
        table.read(settings, &row)
    }

    /// Adds the columns of the row in this text to its error.
    pub fn with_columns(&mut self, error: Error, text: &str) -> Error {
        match (&self.table, Object::parse(text)) {
            (Some(table), _) if !self.dialect.is_plain() => {
                with_columns(error, &table.names, &self.dialect.split(text))
            }
            (_, Ok(object)) => with_columns(error, &object.names, &object.row()),
            _ => error,
        }
    }
}

/// Reads text that holds one position. `note` is told if a field may have been its side to move.
pub fn read_one(settings: &Settings, text: &str, note: fn(String)) -> Result<Written> {
    let text = text.trim_start_matches('\u{feff}');
    if !is_object(text) {
        let roles = Roles { board: vec![0], ..Roles::default() };
        return roles.read(&settings.notation, &[Field::from(text)]);
    }
    let object = Object::parse(text)?;
    let with_fields = |error| with_columns(error, &object.names, &object.row());
    let mut table = object.table(settings).map_err(with_fields)?;
    let written = table.read(settings, &object.row())?;
    if written.player.or(settings.player).is_none() && !table.kept_columns.is_empty() {
        table.describe(settings, "field", false).into_iter().for_each(note);
    }
    Ok(written)
}

pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{')
}
