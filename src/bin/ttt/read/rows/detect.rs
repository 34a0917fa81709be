//! Works out what kind of file this is from its first rows.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{
    Format, Rows,
    framing::{JsonValue, is_line_break},
    is_filler,
    table::Table,
};
use crate::read::{Frame, notation};

/// How many lines a title and its blank rows can take.
const TITLE_LINES: usize = 20;
/// How long to wait for a header after a line that may be a title. A bot's bad line is answered then.
const PATIENCE: Duration = Duration::from_millis(200);
/// Guessing is slow and is repeated after each bad row, so past this many bytes a file is plain lines.
const BUDGET: usize = 256 * 1024;
/// What a line costs beyond its length.
const LINE_COST: usize = 100;

/// A line that is not yet consumed, and how far ahead it ends.
struct Ahead {
    text: String,
    end: usize,
}

/// What one line could be.
enum Kind {
    /// Its names say where the board is.
    Header(Table),
    /// A line such as `1,2,3,4,5,6,7,8,9`, which is both a header and a board.
    Numbers(Table),
    /// A board, alone or among other columns.
    Data(Option<Table>),
    /// Nine empty columns beside some text.
    EmptyCells(Table),
    Other,
}

impl Rows {
    /// Sets the format if the next line shows it. True if lines were consumed or are now JSON.
    pub(super) fn detect(&mut self) -> io::Result<bool> {
        if self.detect_json()? {
            return Ok(true);
        }
        let mut line = self.line_after(0, None)?;
        let deadline = Some(Instant::now() + PATIENCE);
        // The first line's columns, if it has only empty cells: an empty board, or a padded title.
        let mut doubtful: Option<Table> = None;
        for skipped in 0..TITLE_LINES {
            let Some(Ahead { text, end }) = line else { break };
            self.examined += LINE_COST + text.len();
            if self.examined > BUDGET {
                self.format = Format::Lines;
                break;
            }
            let kind = self.classify(&text);
            line = match kind {
                Kind::Data(_) => None,
                _ => self.line_after(end, deadline)?,
            };
            let next = line.as_ref().map(|next| next.text.as_str());
            let header = match kind {
                // Of two headers, the upper one only groups the columns.
                Kind::Header(table) => Some(table).filter(|_| {
                    !next.is_some_and(|next| matches!(self.classify(next), Kind::Header(_)))
                }),
                Kind::Numbers(table)
                    if next.is_some_and(|next| !next.contains(char::is_numeric)) =>
                {
                    Some(table)
                }
                Kind::Numbers(_) => {
                    if skipped == 0 {
                        self.adopt(None);
                    }
                    return Ok(false);
                }
                Kind::Data(table) => {
                    let board = |table: &Option<Table>| {
                        table.as_ref().map(|table| table.roles.board.clone())
                    };
                    let confirms = doubtful.is_some() && board(&doubtful) == board(&table);
                    if skipped == 0 || confirms {
                        self.adopt(table);
                    }
                    return Ok(false);
                }
                Kind::EmptyCells(table) if skipped == 0 => {
                    doubtful = Some(table);
                    None
                }
                Kind::EmptyCells(_) | Kind::Other => {
                    next.and_then(|next| self.unfamiliar_header(&text, next))
                }
            };
            if let Some(table) = header {
                self.input.consume(end);
                self.format = Format::Table(Box::new(table));
                return Ok(true);
            }
        }
        if doubtful.is_some() {
            self.adopt(doubtful);
        }
        Ok(false)
    }

    fn classify(&self, line: &str) -> Kind {
        if is_filler(line) {
            Kind::Other
        } else if line.trim_start().starts_with('{') {
            Kind::Data(None)
        } else if self.notation.read(line).is_ok() {
            self.named(line).map_or(Kind::Data(None), Kind::Numbers)
        } else if let Some(mut table) = self.headerless(line) {
            let values = table.split(line);
            let cells = table.board_cells(&values);
            if cells.len() > 1 && is_filler(&cells.concat()) {
                Kind::EmptyCells(table)
            } else {
                Kind::Data(Some(table))
            }
        } else {
            self.named(line).map_or(Kind::Other, Kind::Header)
        }
    }

    fn adopt(&mut self, table: Option<Table>) {
        if let Some(column) = table.as_ref().and_then(|table| table.roles.loose_player) {
            (self.note)(format!(
                "with no header, column {} is taken to be the side to move",
                column + 1
            ));
        }
        self.format = table.map_or(Format::Lines, |table| Format::Table(Box::new(table)));
    }

    /// The next line with anything on it, `from` bytes ahead.
    fn line_after(&mut self, from: usize, deadline: Option<Instant>) -> io::Result<Option<Ahead>> {
        let Frame::Ended(gap) = self.input.peek(from, deadline, |byte| !is_line_break(byte))?
        else {
            return Ok(None);
        };
        let start = from + gap;
        Ok(match self.input.peek(start, deadline, is_line_break)? {
            Frame::Ended(length) | Frame::Last(length) => {
                Some(Ahead { text: self.input.text(start, length).into(), end: start + length })
            }
            Frame::TooLong | Frame::Pending => None,
        })
    }

    /// Finds an array of boards, or JSON that is spread over several lines.
    fn detect_json(&mut self) -> io::Result<bool> {
        let Frame::Ended(indent) =
            self.input.peek(0, None, |byte| byte != b' ' && byte != b'\t')?
        else {
            return Ok(false);
        };
        let opener = self.input.ahead()[indent];
        if opener != b'[' && opener != b'{' {
            return Ok(false);
        }
        let (inside, deadline) = (indent + 1, Some(Instant::now() + PATIENCE));
        let Frame::Ended(gap) =
            self.input.peek(inside, deadline, |byte| !byte.is_ascii_whitespace())?
        else {
            return Ok(false);
        };
        let first = inside + gap;
        let mut value = JsonValue::default();
        let in_array = opener == b'['
            && match self.input.peek(first, deadline, |byte| value.ends_at(byte))? {
                _ if matches!(self.input.ahead()[first], b'{' | b']') => true,
                Frame::Ended(length) | Frame::Last(length) => {
                    notation::lists_boards(&self.input.text(first, length))
                }
                Frame::TooLong | Frame::Pending => false,
            };
        let spans_lines = self.input.ahead()[inside..first].iter().copied().any(is_line_break)
            && matches!(self.input.ahead()[first - 1], b' ' | b'\t');
        if in_array || spans_lines {
            self.input.consume(if in_array { inside } else { 0 });
            self.format = Format::Json { in_array };
        }
        Ok(in_array || spans_lines)
    }
}
