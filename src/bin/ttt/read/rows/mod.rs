//! A file of boards, a row at a time: lines, CSV or TSV, JSON Lines, or a JSON array.

mod columns;
mod detect;
mod framing;
mod table;

use std::{collections::HashMap, io};

use anyhow::{Result, anyhow};
use tic_tac_table::Player;

use super::{
    Frame, Input, LIMIT, Notation, Value,
    notation::{self, Written},
};
use framing::{JsonValue, QuotedLine, is_line_break};
use table::Table;

/// Limits on the lines that are remembered: enough for every board in one short form.
const KNOWN_LINES: usize = 20_000;
const KNOWN_LENGTH: usize = 32;

pub struct Row {
    pub line: u64,
    /// The row as it was written, or its start if it was too long.
    pub source: String,
    pub position: Result<Written>,
    /// The user's other columns.
    pub kept: Vec<(String, Value)>,
}

enum Format {
    /// No row has yet shown what the file is.
    Unknown,
    /// A board or a JSON object on each line.
    Lines,
    Table(Box<Table>),
    /// JSON values that may span lines, perhaps inside an array that is still open.
    Json {
        in_array: bool,
    },
}

/// What remains of a record that was refused for its length.
enum Remainder {
    Line,
    Json(JsonValue),
}

pub struct Rows {
    input: Input,
    notation: Notation,
    format: Format,
    /// How many bytes have been examined to find the format.
    examined: usize,
    separators: &'static [char],
    remainder: Option<Remainder>,
    /// Whether a row has written a blank as something other than an empty cell.
    marks_blanks: bool,
    /// What short lines were found to mean. A long file can only repeat its boards.
    known: HashMap<String, Written>,
    /// Told of each guess that the user should know about.
    note: fn(String),
}

impl Rows {
    pub fn new(input: Input, notation: Notation, note: fn(String)) -> Self {
        let separators = &[',', ';', '\t', '|'];
        Self {
            input,
            notation,
            format: Format::Unknown,
            examined: 0,
            separators,
            remainder: None,
            marks_blanks: false,
            known: HashMap::new(),
            note,
        }
    }

    /// Lets spaces separate columns too, for lines such as `XO..X.... O 8`.
    pub fn with_spaces_as_separators(self) -> Self {
        Self { separators: &[',', ';', '\t', '|', ' '], ..self }
    }

    /// The names of the columns that are kept, if the file is a table.
    pub fn columns(&self) -> Option<Vec<String>> {
        match &self.format {
            Format::Table(table) => Some(table.kept_names()),
            _ => None,
        }
    }

    /// The next row that is not blank. Only a failure to read is an error; a bad row is a row.
    pub fn next_row(&mut self) -> io::Result<Option<Row>> {
        loop {
            match self.remainder.take() {
                Some(Remainder::Line) => _ = self.input.skip_until(is_line_break)?,
                Some(Remainder::Json(mut value)) => {
                    _ = self.input.skip_until(|byte| value.ends_at(byte))?
                }
                None => {}
            }
            if let Format::Json { in_array } = self.format {
                return self.next_json(in_array);
            }
            if self.input.skip_until(|byte| !is_line_break(byte))?.is_none() {
                return Ok(None);
            }
            if matches!(self.format, Format::Unknown) && self.detect()? {
                continue;
            }
            if let Some(row) = self.next_line()? {
                return Ok(Some(row));
            }
        }
    }

    /// `None` for a blank row.
    fn next_line(&mut self) -> io::Result<Option<Row>> {
        let mut frame = self.input.peek(0, None, is_line_break)?;
        if let Format::Table(table) = &self.format {
            let mut quoted = QuotedLine::new(table.separator());
            let whole = self.input.peek(0, None, |byte| quoted.ends_at(byte))?;
            if whole != Frame::TooLong && quoted.is_closed() {
                frame = whole;
            } else if frame != Frame::TooLong {
                // Blame this line alone, so that a stray quote does not swallow the rows after it.
                let (line, source) = self.take(frame);
                let error = anyhow!("a quote is not closed, or the row is over {LIMIT} bytes");
                return Ok(Some(Row { line, source, position: Err(error), kept: Vec::new() }));
            }
        }
        if frame == Frame::TooLong {
            return Ok(Some(self.refuse(Remainder::Line, LIMIT)));
        }
        let (line, source) = self.take(frame);
        let Format::Table(table) = &mut self.format else {
            return Ok((!self.is_blank_line(&source)).then(|| self.whole_row(line, source)));
        };

        let values = table.split(&source);
        let cells = table.board_cells(&values);
        let no_cells = cells.iter().all(|cell| is_empty_cell(cell, cells.len()));
        let has_others = values.iter().any(|value| !value.text().trim().is_empty());
        let is_empty_board =
            cells.len() == 9 && !self.marks_blanks && (has_others || table.is_only_cells());
        if no_cells && !is_empty_board && (cells.len() == 9 || !has_others) {
            if has_others {
                (self.note)(format!(
                    "line {line} is skipped: its cells are empty, but this file marks its blanks"
                ));
            }
            return Ok(None);
        }
        let marks_blank = |cell: &&str| {
            !cell.trim().is_empty()
                && self.notation.cell(cell).is_some_and(|mark| mark.parse::<Player>().is_err())
        };
        self.marks_blanks = self.marks_blanks || cells.iter().any(marks_blank);
        let position = table.read(&self.notation, &values);
        Ok(Some(Row { line, source, position, kept: table.kept(values) }))
    }

    fn is_blank_line(&self, line: &str) -> bool {
        let separators = line.matches([',', ';', '\t']).count();
        let is_empty_board = line == "         " || (separators == 8 && !self.marks_blanks);
        !is_empty_board && is_filler(line)
    }

    fn next_json(&mut self, mut in_array: bool) -> io::Result<Option<Row>> {
        let next = self.input.skip_until(|byte| {
            let closes = in_array && byte == b']';
            in_array &= !closes;
            !(closes || byte == b',' || byte.is_ascii_whitespace())
        })?;
        self.format = Format::Json { in_array: in_array && next.is_some() };
        if next.is_none() {
            let position = Err(anyhow!("the file ends before its array does"));
            return Ok(in_array.then(|| Row {
                line: self.input.line(),
                source: String::new(),
                position,
                kept: Vec::new(),
            }));
        }
        let mut value = JsonValue::default();
        let frame = self.input.peek(0, None, |byte| value.ends_at(byte))?;
        if frame == Frame::TooLong {
            return Ok(Some(self.refuse(Remainder::Json(value), LIMIT + 1)));
        }
        let (line, source) = self.take(frame);
        Ok(Some(self.whole_row(line, source)))
    }

    /// A row that is one board or one JSON object.
    fn whole_row(&mut self, line: u64, source: String) -> Row {
        let mut kept = Vec::new();
        if let Some(&written) = self.known.get(&source) {
            return Row { line, source, position: Ok(written), kept };
        }
        let position = if source.trim_start().starts_with('{') {
            notation::object(&source).and_then(|(object, roles)| {
                let position = self.notation.read_fields(&object.values, &roles);
                let fields = object.names.into_iter().zip(object.values).enumerate();
                kept.extend(
                    fields.filter(|(index, _)| roles.is_kept(*index)).map(|(_, field)| field),
                );
                position
            })
        } else {
            self.notation.read(&source)
        };
        self.marks_blanks = self.marks_blanks
            || (position.is_ok()
                && source.contains(|c: char| !c.is_whitespace() && !"XOxo,;|/\"".contains(c)));
        let fits = source.len() <= KNOWN_LENGTH && self.known.len() < KNOWN_LINES;
        if let (Ok(written), true) = (&position, fits && kept.is_empty()) {
            self.known.insert(source.clone(), *written);
        }
        Row { line, source, position, kept }
    }

    fn take(&mut self, frame: Frame) -> (u64, String) {
        let (Frame::Ended(length) | Frame::Last(length)) = frame else { return Default::default() };
        let taken = (self.input.line(), self.input.text(0, length).into());
        self.input.consume(length);
        taken
    }

    /// Refuses a long record now, and leaves the rest of it to be skipped before the next row.
    fn refuse(&mut self, remainder: Remainder, seen: usize) -> Row {
        let source = String::from_utf8_lossy(&self.input.ahead()[..40]).into_owned() + "…";
        let position = Err(anyhow!("the record is over the limit of {LIMIT} bytes"));
        let row = Row { line: self.input.line(), source, position, kept: Vec::new() };
        self.input.consume(seen);
        self.remainder = Some(remainder);
        row
    }
}

/// Whether one of a board's `columns` holds nothing. Nine spaces in a lone column are a board.
fn is_empty_cell(cell: &str, columns: usize) -> bool {
    cell.trim().is_empty() && (columns > 1 || cell.len() != 9)
}

/// Whether a line has only the spaces and separators of a spreadsheet's blank row.
fn is_filler(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}'))
}
