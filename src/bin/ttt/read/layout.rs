//! Turns each record of a file into a row, once its layout is known.

use std::ops::Range;

use anyhow::{Result, anyhow, ensure};

use super::{
    Given, Value, Written,
    columns::Columns,
    dialect::Dialect,
    objects::Objects,
    records::{Framing, RawRecord},
    roles::{Roles, is_blank, text, width},
};

pub struct Row {
    pub line: u64,
    /// The row as it was written, or its start if it was too long.
    pub source: String,
    pub written: Result<Written>,
    /// The user's other columns.
    pub kept: Vec<(String, Value)>,
}

pub struct Layout {
    pub framing: Framing,
    /// One for each column, and empty without a header.
    pub names: Vec<String>,
    /// The lines of the header and of any title above it.
    pub heading: Range<u64>,
    /// Or why the columns have none. A JSON object has its own.
    pub roles: Result<Roles, String>,
    /// The columns from here on may be only padding, and are left out where they are empty.
    pub padding: usize,
    /// Whether a row has written a blank as something other than an empty cell.
    marks_blanks: bool,
    pub objects: Objects,
}

impl Layout {
    pub fn new(
        given: &Given,
        framing: Framing,
        mut names: Vec<String>,
        rows: &[Vec<Value>],
    ) -> Self {
        let roles = Columns::new(given, &names, rows).choose().map_err(|error| error.to_string());
        // Games differ in length, and the first rows may all be short ones.
        let used = roles.iter().flat_map(|roles| roles.game.iter().chain(&roles.board));
        names.resize(used.fold(names.len(), |width, last| width.max(last + 1)), String::new());
        let (padding, objects) = (usize::MAX, Objects::default());
        Self { framing, names, heading: 0..0, roles, padding, marks_blanks: false, objects }
    }

    /// Whether each record is one field, or a JSON object.
    pub fn is_plain(&self) -> bool {
        matches!(self.dialect(), Dialect::Lines | Dialect::OneColumn) && self.heading.is_empty()
    }

    fn dialect(&self) -> Dialect {
        if let Framing::Text(dialect) = self.framing { dialect } else { Dialect::Lines }
    }

    /// The names of the columns that are kept. One without a name is called by its number.
    pub fn kept_names(&self) -> impl Iterator<Item = (usize, String)> {
        let name = |(column, name): (usize, &String)| match name.trim() {
            "" => (column, format!("column_{}", column + 1)),
            name => (column, name.into()),
        };
        let is_kept = |at| self.roles.as_ref().is_ok_and(|roles| !roles.replaced.contains(&at));
        self.names.iter().enumerate().filter(move |&(column, _)| is_kept(column)).map(name)
    }

    /// `None` for a record that is no row.
    pub fn read(&mut self, given: &Given, record: RawRecord, note: fn(String)) -> Option<Row> {
        let (RawRecord { line, text: source, fault, .. }, mut kept) = (record, Vec::new());
        let written = if self.heading.contains(&line) || self.dialect().skips(&source) {
            return None;
        } else if let Some(fault) = fault {
            Err(anyhow!(fault))
        } else if self.is_plain() && source.trim_start().starts_with('{') {
            self.objects.read(given, &source, &mut kept, note)
        } else if let Some(written) = self.read_bare_board(given, &source) {
            Ok(written)
        } else {
            let mut fields = self.dialect().split(&source);
            if self.is_no_row(given, &source, &fields) {
                let why = "its cells are empty, but this file marks its blanks";
                let has_text = !is_filler(&source) && width(&fields) > 0;
                has_text.then(|| note(format!("line {line} is skipped: {why}")));
                return None;
            }
            let written = self.read_fields(given, &fields);
            fields.resize(fields.len().max(self.names.len()), Value::Text(String::new()));
            let is_padding = |column| column >= self.padding && is_blank(&fields, column);
            let names = self.kept_names().filter(|&(column, _)| !is_padding(column));
            kept.extend(names.map(|(column, name)| (name, fields[column].clone())));
            written
        };
        Some(Row { line, source, written, kept })
    }

    /// A bot's one odd line must not make a table of the boards that follow it.
    fn read_bare_board(&self, given: &Given, line: &str) -> Option<Written> {
        let is_stray_word = |roles: &Roles| {
            self.dialect() == Dialect::Spaces && roles.board == [0] && roles.loose_player.is_none()
        };
        let is_odd = self.roles.as_ref().map_or(true, is_stray_word);
        let applies = is_odd && self.heading.is_empty() && !given.names_columns();
        applies.then(|| given.notation.read(line).ok())?
    }

    pub fn read_fields(&mut self, given: &Given, fields: &[Value]) -> Result<Written> {
        let roles = self.roles.as_ref().map_err(|error| anyhow!("{error}"))?;
        let (found, expected) = (fields.len(), self.names.len());
        let cure = if self.heading.is_empty() { "" } else { "; with no header, give --no-header" };
        ensure!(width(fields) <= expected, "the row has {found} columns, not {expected}{cure}");
        let written = roles.read(&given.notation, fields)?;
        let is_mark = |c: char| !c.is_whitespace() && !"XOxo,;|/\"".contains(c);
        self.marks_blanks |= match &roles.board[..] {
            [] => false,
            &[whole] => text(fields, whole).contains(is_mark),
            cells => written.board.available_moves().any(|square| !is_blank(fields, cells[square])),
        };
        Ok(written)
    }

    /// Empty cells are the empty board, unless the file writes that another way, or they are
    /// only part of a spreadsheet's blank row.
    fn is_no_row(&self, given: &Given, source: &str, fields: &[Value]) -> bool {
        let (squares, is_empty) =
            (given.notation.rules.squares(), is_filler(source) || width(fields) == 0);
        match self.roles.as_ref().map_or(&[][..], |roles| &roles.board) {
            [] => is_empty,
            &[whole] => {
                let has_cells = || text(fields, whole).split([',', ';', '\t']).count() == squares;
                is_empty
                    && text(fields, whole) != " ".repeat(squares)
                    && (self.marks_blanks || !has_cells())
            }
            _ if is_empty => {
                self.marks_blanks || self.names.len() != squares || fields.len() < squares
            }
            cells => {
                self.marks_blanks
                    && cells.iter().all(|&at| at < fields.len() && is_blank(fields, at))
            }
        }
    }
}

/// Reads text that holds one position. `note` is told if a field may have been its side to move.
pub fn read_one(given: &Given, text: &str, note: fn(String)) -> Result<Written> {
    let (text, mut kept) = (text.trim_start_matches('\u{feff}'), Vec::new());
    if !text.trim_start().starts_with('{') {
        let roles = Roles { board: vec![0], ..Roles::default() };
        return roles.read(&given.notation, &[Value::Text(text.into())]);
    }
    let written = Objects::default().read(given, text, &mut kept, drop)?;
    if written.player.or(given.player).is_none() && !kept.is_empty() {
        Objects::default().read(given, text, &mut kept, note)?;
    }
    Ok(written)
}

/// Whether a line has only the spaces and separators of a spreadsheet's blank row.
pub fn is_filler(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}'))
}
