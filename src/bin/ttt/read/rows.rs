//! A file of boards or games, a row at a time.

use std::{collections::VecDeque, error::Error, fmt, time::Duration};

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use tic_tac_table::{Player, grade::ReplyReader, mnk::Board};

use super::{
    Given, Input, MoveTally, Row, Written,
    head::Head,
    layout::{Layout, is_filler},
    records::{RawRecord, Records},
};

/// How long a pipe may be quiet before the lines that could not be read so far are reported. They
/// stay in the head, so this changes no label.
const PATIENCE: Duration = Duration::from_millis(200);
/// How many lines are remembered: enough for every 3×3 board in one short form.
const KNOWN_LINES: usize = 20_000;

/// Why a whole file is not read. It comes before any row that can be.
#[derive(Debug)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}

pub struct Rows {
    input: Input,
    given: Given,
    /// Told of each guess that the user should know about.
    note: fn(String),
    /// Whether a bot is told of a bad line while the layout is still open.
    pub reports_early: bool,
    head: Head,
    /// Known once the head has settled it.
    reading: Option<(Records, Layout)>,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    /// Bad rows that are due before the layout is known, and the last line that has been.
    early: VecDeque<Row>,
    last_early_line: u64,
    has_text: bool,
    has_rows: bool,
    has_stray_bytes: bool,
    moves: MoveTally,
    /// What short lines were found to mean. A long file can only repeat its boards.
    known: FxHashMap<Key, (Board, Option<Player>)>,
}

impl Rows {
    pub fn new(input: Input, given: Given, note: fn(String)) -> Self {
        let (head, seen) = (Head::new(!input.is_file && !given.needs_moves), Seen::default());
        Self { input, given, note, reports_early: false, head, reading: None, seen }
    }

    /// The names of the columns that are kept, if the file is a table.
    pub fn columns(&self) -> Option<Vec<String>> {
        let (_, layout) = self.reading.as_ref().filter(|(_, layout)| !layout.is_plain())?;
        Some(layout.kept_names().map(|(_, name)| name).collect())
    }

    /// The next row that is not blank. A bad row is a row; an error is about the whole file.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        loop {
            let row = self.ready_row();
            if row.is_some() || !self.wait()? {
                return Ok(row);
            }
        }
    }

    /// The next row, if it has arrived.
    pub fn ready_row(&mut self) -> Option<Row> {
        while let Some(record) = self.reading.as_mut().and_then(|(records, _)| records.next()) {
            if let Some(row) = self.read(record) {
                return Some(row);
            }
        }
        self.seen.early.pop_front()
    }

    /// Waits for more input, once every row that is ready has been taken. False at the end.
    pub fn wait(&mut self) -> Result<bool> {
        let Self { input, given, note, head, reading, seen, .. } = self;
        if head.is_ended {
            seen.moves.hint(given.notation.count_from).into_iter().for_each(note);
            // A grader says so itself, with its report.
            let is_read = given.needs_moves || !seen.moves.is_all_unreadable();
            ensure!(is_read, "no move could be read; a move is {}", ReplyReader::NOTATIONS);
            ensure!(
                seen.has_rows || !seen.has_text,
                Refusal("no line of the input is a row".into())
            );
            return Ok(false);
        }
        let is_owed = self.reports_early && head.is_live && reading.is_none();
        let mut chunk = input.receive(if is_owed { PATIENCE } else { Duration::MAX })?;
        if chunk.is_none() {
            let bad = head.unreadable(given, *note).into_iter();
            seen.early.extend(bad.filter(|row| row.line > seen.last_early_line));
            match seen.early.back() {
                Some(last) => seen.last_early_line = last.line,
                None => chunk = input.receive(Duration::MAX)?,
            }
        }
        let Some(chunk) = chunk else { return Ok(true) };
        head.is_ended = chunk.is_empty();
        if let Some((records, _)) = reading {
            records.push(&chunk);
        } else if let Some(layout) = head.push(given, &chunk, *note)? {
            *reading = Some((Records::new(&head.bytes, head.is_ended, layout.framing), layout));
        }
        Ok(true)
    }

    fn read(&mut self, record: RawRecord) -> Option<Row> {
        let (seen, line, (_, layout)) = (&mut self.seen, record.line, self.reading.as_mut()?);
        let key = key(&record.text).filter(|_| record.fault.is_none());
        if let Some(&(board, player)) = key.and_then(|key| seen.known.get(&key)) {
            let written = Ok(Written::position(board, player));
            return Some(Row { line, source: record.text, written, kept: Vec::new() });
        }
        if record.has_stray_bytes && !std::mem::replace(&mut seen.has_stray_bytes, true) {
            (self.note)(format!(
                "from line {line}, bytes that are not UTF-8 are read as Windows-1252"
            ));
        }
        // On a pipe, a bot is owed an answer even to the fence around pasted text.
        if !self.head.is_live && record.is_fence() {
            return None;
        }
        seen.has_text |= !layout.heading.contains(&line) && !record.text.trim().is_empty();
        let row = layout.read(&self.given, record, self.note)?;
        seen.has_rows = true;
        match &row.written {
            Err(_) if line <= seen.last_early_line => return None,
            Ok(written) if written.moves.is_empty() => {
                let fits = seen.known.len() < KNOWN_LINES
                    && row.kept.is_empty()
                    && !is_filler(&row.source);
                seen.known.extend(key.filter(|_| fits).zip(Some((written.board, written.player))));
            }
            Ok(written) if !written.board.is_game_over() => {
                written.moves.iter().for_each(|reply| seen.moves.add(reply))
            }
            _ => {}
        }
        Some(row)
    }
}

/// A short line, filled out with a byte that no text has. It is quicker to find than a `String`.
type Key = [u8; 24];

fn key(line: &str) -> Option<Key> {
    let mut key = [0xff; size_of::<Key>()];
    key.get_mut(..line.len())?.copy_from_slice(line.as_bytes());
    Some(key)
}
