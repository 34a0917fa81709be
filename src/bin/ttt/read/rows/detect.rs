//! Works out what kind of file this is from its first rows.

use std::{
    io,
    time::{Duration, Instant},
};

use tic_tac_table::Player;

use super::{
    Format, Rows,
    framing::{JsonValue, is_line_break},
    table::{Splitter, Table},
};
use crate::read::{Frame, names::Roles, notation};

/// How many lines a title and its blank rows can take.
const TITLE_LINES: usize = 20;
/// How long to wait for a header after a line that may be a title. A bot's bad line is answered then.
const PATIENCE: Duration = Duration::from_millis(200);

/// A line that is not yet consumed, and how far ahead it ends.
struct Ahead {
    text: String,
    end: usize,
}

impl Rows {
    /// Sets the format if the next line shows it. True if lines were consumed or are now JSON.
    pub(super) fn detect(&mut self) -> io::Result<bool> {
        if self.detect_json()? {
            return Ok(true);
        }
        let mut line = self.line_after(0, None)?;
        let deadline = Instant::now() + PATIENCE;
        for skipped in 0..TITLE_LINES {
            let Some(Ahead { text, end }) = line else { break };
            let is_filler = text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
            let is_board = text.trim_start().starts_with('{') || self.notation.read(&text).is_ok();
            let data = if is_board || is_filler { None } else { self.headerless(&text) };
            let is_data = (is_board && !is_filler) || data.is_some();
            // `1,2,3,4,5,6,7,8,9` is both a board and a header.
            let named = self.named(&text).filter(|_| data.is_none());

            line = if is_data && named.is_none() {
                None
            } else {
                self.line_after(end, Some(deadline))?
            };
            let next = line.as_ref().map(|next| next.text.as_str());
            let header = match named {
                Some(_)
                    if is_board
                        && next.is_none_or(|next| next.contains(|c: char| c.is_ascii_digit())) =>
                {
                    None
                }
                Some(table) => Some(table),
                None => next.and_then(|next| self.unfamiliar_header(&text, next)),
            };
            if let Some(table) = header {
                self.input.consume(end);
                self.format = Format::Table(Box::new(table));
                return Ok(true);
            } else if is_data {
                if skipped == 0 {
                    self.adopt(data);
                }
                break;
            }
        }
        Ok(false)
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
            && self.input.ahead()[first - 1] == b' ';
        if in_array || spans_lines {
            self.input.consume(if in_array { inside } else { 0 });
            self.format = Format::Json { in_array };
        }
        Ok(in_array || spans_lines)
    }

    /// The line cut by each separator in turn, the one that gives the most columns first.
    fn splits(&self, line: &str) -> Vec<(Splitter, Vec<String>)> {
        let split = |(index, &separator): (usize, &char)| {
            // One separator is always tried, for a file of one column.
            let mut splitter =
                (index == 0 || line.contains(separator)).then(|| Splitter::new(separator))?;
            let fields = splitter.split(line);
            Some((splitter, fields))
        };
        let mut splits: Vec<_> = self.separators.iter().enumerate().filter_map(split).collect();
        splits.sort_by_key(|(_, fields)| std::cmp::Reverse(fields.len()));
        splits
    }

    /// The table for a header whose names say where the board is.
    fn named(&self, line: &str) -> Option<Table> {
        self.splits(line).into_iter().find_map(|(splitter, names)| header(splitter, names, None))
    }

    /// The table for a line that has words wherever the next one has its board.
    fn unfamiliar_header(&self, line: &str, next: &str) -> Option<Table> {
        self.splits(next).into_iter().find_map(|(mut splitter, fields)| {
            let board = self.find_board(&fields)?;
            let names = splitter.split(line);
            let is_word = |name: &str| {
                let letters = name.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c));
                self.notation.cell(name).is_none()
                    && 2 * letters.count() >= name.trim().chars().count()
            };
            let words =
                board.iter().filter(|&&column| names.get(column).is_some_and(|name| is_word(name)));
            // Of `a` to `i`, the names `b` and `e` pass for blanks.
            let fits = names.len() == fields.len() && 4 * words.count() >= 3 * board.len();
            let named = names.iter().filter(|name| !name.trim().is_empty()).count() > 1;
            (fits && named).then(|| header(splitter, names, Some(board)))?
        })
    }

    /// The table for a row of data with more in it than a board.
    fn headerless(&self, line: &str) -> Option<Table> {
        self.splits(line).into_iter().find_map(|(splitter, fields)| {
            let board = self.find_board(&fields)?;
            let is_player = |column: &usize| {
                !board.contains(column) && fields[*column].trim().parse::<Player>().is_ok()
            };
            let loose_player = only((0..fields.len()).filter(is_player));
            let roles = Roles { board, player: None, loose_player };
            Some(Table::new(splitter, &vec![String::new(); fields.len()], roles))
        })
    }

    /// The one run of exactly nine cells, or else the one field that is a board.
    fn find_board(&self, fields: &[String]) -> Option<Vec<usize>> {
        let is_cell = |column: usize| {
            self.notation
                .cell(&fields[column])
                .is_some_and(|cell| matches!(&*cell, "X" | "O" | "."))
        };
        let is_empty = |column: &usize| fields[*column].trim().is_empty();
        let columns: Vec<usize> = (0..fields.len()).collect();
        let runs = columns.split(|&column| !is_cell(column)).filter_map(|run| {
            // Where blanks are marked, empty columns beside the board are padding.
            let marked = run.iter().any(|column| {
                !is_empty(column) && fields[*column].trim().parse::<Player>().is_err()
            });
            let start = run.iter().position(|column| !is_empty(column)).unwrap_or(0);
            let end = run.iter().rposition(|column| !is_empty(column)).map_or(0, |last| last + 1);
            let unpadded =
                Some(&run[start..end]).filter(|inner| marked || !inner.iter().any(is_empty));
            Some(run).filter(|run| run.len() == 9).or(unpadded.filter(|run| run.len() == 9))
        });
        let boards = columns
            .iter()
            .filter(|&&column| fields.len() > 1 && self.notation.read(&fields[column]).is_ok());
        only(runs).map(Vec::from).or_else(|| only(boards).map(|&column| vec![column]))
    }
}

fn header(splitter: Splitter, mut names: Vec<String>, board: Option<Vec<usize>>) -> Option<Table> {
    // Spreadsheets pad rows with empty columns.
    while names.last().is_some_and(|name| name.trim().is_empty()) {
        names.pop();
    }
    let roles = Roles::from_names(&names, board)?;
    Some(Table::new(splitter, &names, roles))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
