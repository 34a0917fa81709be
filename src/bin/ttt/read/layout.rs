//! Turns each record of a file into a row, once its layout is known.

use std::slice;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustc_hash::FxHashMap;
use tic_tac_table::{Player, mnk::Board};

use super::{
    Given, Value, Written,
    columns::{Choice, Columns},
    framing::RawRecord,
    object::Object,
    roles::{is_blank, text},
    split::{Dialect, Splitter},
};

/// How many lines are remembered: enough for every 3×3 board in one short form.
const KNOWN_LINES: usize = 20_000;

/// A short line, filled out with a byte that no text has. It is quicker to find than a `String`.
type Key = [u8; 24];

fn key(line: &str) -> Option<Key> {
    let mut key = [0xff; size_of::<Key>()];
    key.get_mut(..line.len())?.copy_from_slice(line.as_bytes());
    Some(key)
}

pub struct Row {
    pub line: u64,
    /// The row as it was written, or its start if it was too long.
    pub source: String,
    pub written: Result<Written>,
    /// The user's other columns.
    pub kept: Vec<(String, Value)>,
}

pub struct Layout {
    pub splitter: Splitter,
    /// One for each column, and empty without a header.
    pub names: Vec<String>,
    pub has_header: bool,
    /// If the flags fit no line of this file but its JSON objects, why not.
    pub choice: Result<Choice>,
    /// The columns from here on may be only padding, and are left out where they are empty.
    pub padding: usize,
    /// Columns that were empty in the sample, and so could not be judged.
    pub empty: Vec<usize>,
    /// Whether a row has written a blank as something other than an empty cell.
    marks_blanks: bool,
    /// What short lines were found to mean. A long file can only repeat its boards.
    known: FxHashMap<Key, (Board, Option<Player>)>,
    /// The last JSON object's names, if they left no doubt about its fields.
    known_fields: Option<(Vec<String>, Choice)>,
    /// What the user has yet to be told.
    pub notes: Vec<String>,
}

impl Layout {
    pub fn new(
        dialect: Dialect,
        names: Vec<String>,
        has_header: bool,
        choice: Result<Choice>,
    ) -> Self {
        Self {
            splitter: Splitter::new(dialect),
            names,
            has_header,
            choice,
            padding: usize::MAX,
            empty: Vec::new(),
            marks_blanks: false,
            known: FxHashMap::default(),
            known_fields: None,
            notes: Vec::new(),
        }
    }

    /// A board or a JSON object in each record.
    pub fn plain(given: &Given) -> Self {
        let names = vec![String::new()];
        let choice = if given.names_columns() {
            Columns::new(given, &names, &[]).choose()
        } else {
            Ok(Choice::plain())
        };
        Self::new(Dialect::Whole, names, false, choice)
    }

    pub fn is_plain(&self) -> bool {
        self.splitter.dialect == Dialect::Whole && !self.has_header
    }

    pub fn is_in_doubt(&self) -> bool {
        self.choice.as_ref().is_ok_and(|choice| choice.doubt.is_some())
    }

    /// Makes ready to read the sample's rows again. How the file writes blanks stays known.
    pub fn forget_sample(&mut self) {
        self.notes.clear();
        self.known_fields = None;
    }

    /// The names of the columns that are kept. One without a name is called by its number.
    pub fn kept_names(&self) -> impl Iterator<Item = (usize, String)> {
        let name = |(column, name): (usize, &String)| match name.trim() {
            "" => (column, format!("column_{}", column + 1)),
            name => (column, name.into()),
        };
        let is_kept =
            |column| self.choice.as_ref().is_ok_and(|choice| !choice.replaced.contains(&column));
        self.names.iter().enumerate().filter(move |&(column, _)| is_kept(column)).map(name)
    }

    /// `None` for a record that is no row.
    pub fn read(&mut self, given: &Given, record: RawRecord) -> Option<Row> {
        let RawRecord { line, text: source, fault, .. } = record;
        let mut kept = Vec::new();
        let written = if let Some(fault) = fault {
            Err(anyhow!(fault))
        } else if let Some(&(board, player)) = key(&source).and_then(|key| self.known.get(&key)) {
            Ok(Written { board, player, moves: Vec::new(), reply: None })
        } else if self.is_plain() && source.trim_start().starts_with('{') {
            self.read_object(given, &source, &mut kept)
        } else {
            let mut fields = self.splitter.split(&source);
            if self.is_no_row(given, line, &source, &fields) {
                return None;
            }
            let written = self.read_fields(given, &fields);
            fields.resize(fields.len().max(self.names.len()), Value::Text(String::new()));
            let is_padding = |column| column >= self.padding && is_blank(&fields, column);
            let names = self.kept_names().filter(|&(column, _)| !is_padding(column));
            kept.extend(names.map(|(column, name)| (name, fields[column].clone())));
            let fits = self.known.len() < KNOWN_LINES && kept.is_empty() && !is_filler(&source);
            if let (true, Ok(written), Some(key)) = (fits, &written, key(&source)) {
                self.known.extend(
                    written.moves.is_empty().then_some((key, (written.board, written.player))),
                );
            }
            written
        };
        Some(Row { line, source, written, kept })
    }

    fn read_fields(&mut self, given: &Given, fields: &[Value]) -> Result<Written> {
        let roles = &self.choice.as_ref().map_err(|error| anyhow!("{error}"))?.roles;
        let (found, expected) = (fields.len(), self.names.len());
        ensure!(
            (expected..found).all(|column| is_blank(fields, column)),
            "the row has {found} columns, not {expected}"
        );
        let written = roles.read(&given.notation, fields)?;
        let has_side = |&&column: &&usize| fields.get(column).is_some_and(is_side);
        if let Some(column) =
            self.empty.iter().find(has_side).filter(|_| roles.players().next().is_none())
        {
            let number = column + 1;
            self.notes.push(format!("column {number} began empty and is unused, but looks like the side to move (--player-column)"));
        }
        self.marks_blanks = self.marks_blanks
            || match roles.board[..] {
                [whole] => text(fields, whole)
                    .contains(|c: char| !c.is_whitespace() && !"XOxo,;|/\"".contains(c)),
                _ => written
                    .board
                    .available_moves()
                    .zip(&roles.board)
                    .any(|(square, _)| !is_blank(fields, roles.board[square])),
            };
        Ok(written)
    }

    /// Empty cells are the empty board, unless the file writes that another way, or they are
    /// only part of a spreadsheet's blank row.
    fn is_no_row(&mut self, given: &Given, line: u64, source: &str, fields: &[Value]) -> bool {
        let squares = given.notation.rules.squares();
        let board = self.choice.as_ref().map_or(&[][..], |choice| &choice.roles.board);
        let is_empty =
            is_filler(source) || (0..fields.len()).all(|column| is_blank(fields, column));
        let is_empty_board = match *board {
            [] => false,
            [whole] => {
                let text = text(fields, whole);
                let separators = || text.matches([',', ';', '\t']).count();
                is_empty
                    && (text == " ".repeat(squares)
                        || (!self.marks_blanks && separators() + 1 == squares))
            }
            _ => !self.marks_blanks && self.names.len() == squares && fields.len() >= squares,
        };
        let has_no_cells = board.len() > 1
            && board.iter().all(|&column| column < fields.len() && is_blank(fields, column));
        if !is_empty && has_no_cells && self.marks_blanks {
            self.notes.push(format!(
                "line {line} is skipped: its cells are empty, but this file marks its blanks"
            ));
            return true;
        }
        (is_empty && !is_empty_board) || self.splitter.dialect.skips(source)
    }

    fn read_object(
        &mut self,
        given: &Given,
        source: &str,
        kept: &mut Vec<(String, Value)>,
    ) -> Result<Written> {
        let Object { names, values } =
            serde_json::from_str(source).context("this is not valid JSON")?;
        let choice = match self.known_fields.take() {
            Some((known, choice))
                if known == names
                    && (choice.roles.players().next().is_some() || !values.iter().any(is_side)) =>
            {
                choice
            }
            _ => {
                let choice = Columns::new(given, &names, slice::from_ref(&values)).choose()?;
                if let Some(doubt) = choice.doubt {
                    bail!(doubt);
                }
                self.notes.extend(
                    choice.note(given, None).map(|note| note.replace("column \"", "field \"")),
                );
                choice
            }
        };
        let written = choice.roles.read(&given.notation, &values);
        let fields = names.iter().cloned().zip(values).enumerate();
        kept.extend(
            fields.filter(|(index, _)| !choice.replaced.contains(index)).map(|(_, field)| field),
        );
        self.known_fields = choice.is_firm.then_some((names, choice));
        written
    }
}

/// Reads text that holds one position. `note` is told of any field that may have been meant instead.
pub fn read_one(given: &Given, text: &str, note: fn(String)) -> Result<Written> {
    let (mut layout, text) = (Layout::plain(given), text.trim_start_matches('\u{feff}'));
    if !text.trim_start().starts_with('{') {
        return layout.read_fields(given, &[Value::Text(text.into())]);
    }
    let mut kept = Vec::new();
    let written = layout.read_object(given, text, &mut kept)?;
    if let (None, Some((name, _))) = (written.player, kept.iter().find(|(_, value)| is_side(value)))
    {
        note(format!("field {name:?} is not used, but looks like the side to move (--player)"));
    }
    Ok(written)
}

/// Whether a line has only the spaces and separators of a spreadsheet's blank row.
pub fn is_filler(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}'))
}

fn is_side(field: &Value) -> bool {
    field.text().trim().parse::<Player>().is_ok()
}
