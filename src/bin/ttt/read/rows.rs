//! A file of boards or games, a row at a time. This is where it is decided how long to wait.

use std::{
    collections::HashSet,
    error::Error,
    fmt, io,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};

use super::{
    Frame, Given, Input, Row,
    flags::FileKind,
    framing::{Ahead, Framer, Framing, JsonValue, RawRecord, is_line_break},
    guess::{self, Reading},
    layout::{Layout, is_filler},
};

/// How many lines a title and its blank rows can take. Any before those are bad rows.
const TITLE_LINES: usize = 20;
/// Limits on the sample that a guess is made from.
const SAMPLE_RECORDS: usize = 256;
const SAMPLE_BYTES: usize = 256 * 1024;
/// How long a pipe gets to fill the sample. A bot's first line, if it is bad, is answered then.
const PATIENCE: Duration = Duration::from_millis(200);
/// How many notes are remembered, so as to give each only once.
const KNOWN_NOTES: usize = 1000;

/// Why a whole file is not read. It comes before any row.
#[derive(Debug)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}

pub struct Rows {
    framer: Framer,
    given: Given,
    layout: Layout,
    /// The last line that the layout is for. After it, another is looked for.
    last_line: u64,
    /// Told of each guess that the user should know about.
    note: fn(String),
    noted: HashSet<String>,
}

impl Rows {
    pub fn new(input: Input, given: Given, note: fn(String)) -> Self {
        let (framer, layout) = (Framer::new(input), Layout::plain(&given));
        Self { framer, given, layout, last_line: 0, note, noted: HashSet::new() }
    }

    /// The names of the columns that are kept, if the file is a table.
    pub fn columns(&self) -> Option<Vec<String>> {
        (!self.layout.is_plain()).then(|| self.layout.kept_names().map(|(_, name)| name).collect())
    }

    /// The next row that is not blank. A bad row is a row; an error is about the whole file.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        loop {
            let has_more = match self.framer.seek() {
                Err(error) if self.last_line == 0 => bail!(Refusal(error.to_string())),
                has_more => has_more?,
            };
            // On a pipe, a bot is owed an answer even to the fence around pasted text.
            if self.framer.input.is_file && self.framer.input.ahead().starts_with(b"```") {
                self.framer.input.skip_until(is_line_break)?;
                continue;
            }
            if has_more && self.framer.input.line_at(0) > self.last_line {
                self.find_layout()?;
            }
            let record = self.framer.next()?;
            let is_over = record.is_none();
            let row = record.and_then(|record| self.layout.read(&self.given, record));
            for note in self
                .layout
                .notes
                .drain(..)
                .filter(|note| !self.noted.contains(note))
                .collect::<Vec<_>>()
            {
                if self.noted.len() < KNOWN_NOTES {
                    self.noted.insert(note.clone());
                }
                (self.note)(note);
            }
            if is_over || row.is_some() {
                return Ok(row);
            }
        }
    }

    fn find_layout(&mut self) -> Result<()> {
        let (kind, is_file) = (self.given.flags.kind(), self.framer.input.is_file);
        let has_begun = std::mem::replace(&mut self.last_line, u64::MAX) > 0;
        let is_timed = !is_file && !self.given.flags.settle_all();
        let patience = || is_timed.then(|| Instant::now() + PATIENCE);
        let mut deadline = patience();
        if matches!(kind, None | Some(FileKind::Json)) {
            self.find_json(deadline)?;
        }
        let is_json = self.framer.framing != Framing::Lines;
        if matches!(kind, Some(FileKind::Lines | FileKind::Json)) || self.begins_plainly()? {
            return Ok(());
        }

        if !is_json {
            self.framer.framing = Framing::Quoted(self.given.flags.separator);
        }
        let mut ahead = Vec::new();
        let (sample, reading, stop) = loop {
            let stop = self.extend(&mut ahead, deadline)?;
            let sample: Vec<RawRecord> = ahead.iter().map(|ahead| ahead.record.clone()).collect();
            let reading = match is_json {
                true => Ok(Reading::new(&self.given, Layout::plain(&self.given), None, &sample)),
                // A bot's stray word after a board must not make a table of all that follows.
                false => guess::best(
                    &self.given,
                    &sample,
                    stop != Frame::Pending || self.given.names_columns(),
                ),
            };
            // A header gets no answer, so nobody is kept waiting for the row below it.
            let lacks_rows = match &reading {
                Ok(reading) => reading.header.is_some() && reading.good + reading.errors.len() == 0,
                Err(_) => matches!(kind, Some(FileKind::Markdown | FileKind::Arff)),
            };
            if stop != Frame::Pending || !lacks_rows || ahead.len() >= SAMPLE_RECORDS {
                break (sample, reading, stop);
            }
            if is_timed {
                self.framer.peek(&mut ahead, None)?;
            }
            deadline = patience();
        };
        if !is_json {
            self.framer.framing = Framing::Lines;
        }

        let objection = match &reading {
            Ok(reading) => reading.objection(&self.given, &sample),
            Err(error) => Some(format!("{error:#}")),
        };
        let (header, errors) = reading
            .as_ref()
            .map_or((false, 0), |reading| (reading.header.is_some(), reading.errors.len()));
        // A bot may be waiting on a pipe, for a line in answer to each of its own.
        let is_whole_table = (matches!(stop, Frame::Last(_)) || sample.len() >= SAMPLE_RECORDS)
            && if header && errors > 0 { errors > 1 } else { header || guess::is_table(&sample) };
        let may_refuse = !has_begun
            && stop != Frame::TooLong
            && (!is_timed || self.given.needs_moves || is_whole_table);
        match (reading, objection) {
            (_, Some(objection)) if may_refuse => bail!(Refusal(objection)),
            (Ok(reading), None) if !is_json => self.adopt(reading, &ahead),
            (Ok(reading), Some(_)) if header && !reading.layout.is_in_doubt() => {
                self.adopt(reading, &ahead)
            }
            // These lines are answered as they are. A header may yet follow.
            _ if !is_json && matches!(stop, Frame::Pending | Frame::TooLong) => {
                self.last_line = sample.last().map_or(u64::MAX, |last| last.line);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the first record is a board or a JSON object, and cannot be a header.
    fn begins_plainly(&mut self) -> io::Result<bool> {
        let mut ahead = Vec::new();
        self.framer.peek(&mut ahead, None)?;
        let Some(Ahead { record, .. }) = ahead.pop() else { return Ok(true) };
        let is_object = record.text.trim_start().starts_with('{');
        let flags = &self.given.flags;
        let may_be_table = flags.kind().is_some()
            || flags.has_header() == Some(true)
            || self.given.names_columns()
            || self.given.notation.may_be_header(&record.text);
        let is_board = !is_filler(&record.text) || !record.text.contains([',', ';', '\t']);
        let row = Layout::plain(&self.given).read(&self.given, record);
        Ok((is_object || (is_board && !may_be_table)) && row.is_some_and(|row| row.written.is_ok()))
    }

    /// Fills the sample, and says what stopped that. A pipe whose layout is given gives one record.
    fn extend(&mut self, sample: &mut Vec<Ahead>, deadline: Option<Instant>) -> io::Result<Frame> {
        // The header of an ARFF file may be long.
        let has_room = |sample: &[Ahead]| {
            sample.len() < SAMPLE_RECORDS
                || sample[sample.len() - 2].record.text.starts_with(['%', '@'])
        };
        loop {
            match self.framer.peek(sample, deadline)? {
                Frame::Ended(_) if deadline.is_none() && !self.framer.input.is_file => {
                    return Ok(Frame::Pending);
                }
                Frame::Ended(end) if end < SAMPLE_BYTES && has_room(sample) => {}
                stop => return Ok(stop),
            }
        }
    }

    fn adopt(&mut self, Reading { mut layout, header, .. }: Reading, sample: &[Ahead]) {
        let (title, end) = header.map_or((0, 0), |header| (header.title, header.end));
        if title > TITLE_LINES {
            self.last_line = sample[title - TITLE_LINES].record.line - 1;
            return;
        }
        let skipped = sample[..title].iter().map(|ahead| &ahead.record);
        let mut lines = skipped
            .filter(|record| !is_filler(&record.text) && !record.text.starts_with("```"))
            .map(|record| record.line);
        let title = lines.next().map(|first| (first, lines.next_back().unwrap_or(first)));
        if let Ok(choice) = &layout.choice {
            layout.notes.extend(choice.note(&self.given, title));
        }
        self.framer.input.consume(sample[..end].last().map_or(0, |header| header.end));
        self.framer.framing = layout.splitter.dialect.framing(layout.has_header);
        self.layout = layout;
    }

    /// Frames by JSON's values if the input is an array of rows, or spreads one over several lines.
    fn find_json(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let is_given = self.given.flags.kind().is_some();
        let input = &mut self.framer.input;
        let Frame::Ended(indent) = input.peek(0, None, |byte| byte != b' ' && byte != b'\t')?
        else {
            return Ok(());
        };
        let (opener, inside) = (input.ahead()[indent], indent + 1);
        let (mut in_array, mut spans_lines) = (is_given && opener == b'[', is_given);
        if !is_given && matches!(opener, b'[' | b'{') {
            let Frame::Ended(gap) =
                input.peek(inside, deadline, |byte| !byte.is_ascii_whitespace())?
            else {
                return Ok(());
            };
            let (first, mut value) = (inside + gap, JsonValue::default());
            in_array = opener == b'['
                && match input.peek(first, deadline, |byte| value.ends_at(byte))? {
                    _ if matches!(input.ahead()[first], b'{' | b']') => true,
                    Frame::Ended(length) | Frame::Last(length) => {
                        self.given.notation.lists_boards(&input.text(first, length))
                    }
                    Frame::TooLong | Frame::Pending => false,
                };
            spans_lines = input.ahead()[inside..first].iter().copied().any(is_line_break)
                && matches!(input.ahead()[first - 1], b' ' | b'\t');
        }
        if in_array || spans_lines {
            input.consume(if in_array { inside } else { 0 });
            self.framer.framing = Framing::Json { in_array };
        }
        Ok(())
    }
}
