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
    framing::{Framer, RawRecord},
    guess::{self, Reading},
    layout::{Layout, is_filler},
    scan::{Framing, is_line_break},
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

/// The first records, why there are no more of them, and how they are best read.
struct Sample {
    records: Vec<RawRecord>,
    stop: Frame,
    reading: Result<Reading>,
}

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
                continue;
            }
            let record = self.framer.take()?;
            let is_over = record.is_none();
            let row = record.and_then(|record| self.layout.read(&self.given, record));
            for note in self.layout.notes.drain(..) {
                if !self.noted.contains(&note) {
                    self.noted.extend((self.noted.len() < KNOWN_NOTES).then(|| note.clone()));
                    (self.note)(note);
                }
            }
            if is_over || row.is_some() {
                return Ok(row);
            }
        }
    }

    fn find_layout(&mut self) -> Result<()> {
        let has_begun = std::mem::replace(&mut self.last_line, u64::MAX) > 0;
        let (kind, deadline) = (self.given.flags.kind(), self.deadline());
        if matches!(kind, None | Some(FileKind::Json)) {
            self.framer.find_json(&self.given.notation, kind.is_some(), deadline)?;
        }
        if matches!(kind, Some(FileKind::Lines | FileKind::Json)) || self.begins_plainly()? {
            return Ok(());
        }
        let is_json = self.framer.framing != Framing::Lines;
        let Sample { records, stop, reading } = self.sample(is_json, deadline)?;
        let objection = match &reading {
            Ok(reading) => reading.objection(&self.given, &records),
            Err(error) => Some(format!("{error:#}")),
        };

        // A bot may be waiting on a pipe, for a line in answer to each of its own. So a pipe is
        // refused only if it clearly holds a table.
        let headed = reading.as_ref().ok().filter(|reading| reading.header.is_some());
        let is_in_doubt = headed.is_some_and(|reading| reading.layout.is_in_doubt());
        let is_table = (matches!(stop, Frame::Last(_)) || records.len() >= SAMPLE_RECORDS)
            && headed.map_or_else(|| guess::is_table(&records), |reading| reading.errors.len() > 1);
        let is_no_bot = deadline.is_none() || self.given.needs_moves || is_in_doubt || is_table;
        let may_refuse = is_no_bot && !has_begun && stop != Frame::TooLong;
        let is_usable = !is_json && (objection.is_none() || (headed.is_some() && !is_in_doubt));
        match (objection, reading) {
            (Some(objection), _) if may_refuse => bail!(Refusal(objection)),
            (_, Ok(reading)) if is_usable => self.adopt(reading, &records),
            // These lines are answered as they are. A header may yet follow.
            _ if !is_json && matches!(stop, Frame::Pending | Frame::TooLong) => {
                self.last_line = records.last().map_or(u64::MAX, |last| last.line);
            }
            _ => {}
        }
        Ok(())
    }

    /// Only a pipe whose layout has to be guessed is ever given up on.
    fn deadline(&self) -> Option<Instant> {
        let is_timed = !self.framer.input.is_file && !self.given.flags.settle_all();
        is_timed.then(|| Instant::now() + PATIENCE)
    }

    fn sample(&mut self, is_json: bool, mut deadline: Option<Instant>) -> io::Result<Sample> {
        let (kind, before) = (self.given.flags.kind(), self.framer.framing);
        if !is_json {
            self.framer.framing = Framing::Quoted(self.given.flags.separator);
        }
        let mut records = Vec::new();
        loop {
            let stop = self.extend(&mut records, deadline)?;
            // A bot's stray word after a board must not make a table of all that follows.
            let tries_spaces = stop != Frame::Pending || self.given.names_columns();
            let reading = match is_json {
                true => Ok(Reading::new(&self.given, Layout::plain(&self.given), None, &records)),
                false => guess::best(&self.given, &records, tries_spaces),
            };
            // A header gets no answer, so nobody is kept waiting for the row below it.
            let lacks_rows = match &reading {
                Ok(reading) => reading.header.is_some() && reading.good + reading.errors.len() == 0,
                Err(_) => matches!(kind, Some(FileKind::Markdown | FileKind::Arff)),
            };
            if stop != Frame::Pending || !lacks_rows || !has_room(&records) {
                self.framer.framing = before;
                return Ok(Sample { records, stop, reading });
            }
            if deadline.is_some() {
                self.framer.peek(&mut records, None)?;
            }
            deadline = self.deadline();
        }
    }

    /// Whether the first record is a board or a JSON object, and cannot be a header.
    fn begins_plainly(&mut self) -> io::Result<bool> {
        let mut ahead = Vec::new();
        self.framer.peek(&mut ahead, None)?;
        let Some(record) = ahead.pop() else { return Ok(true) };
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
    fn extend(
        &mut self,
        sample: &mut Vec<RawRecord>,
        deadline: Option<Instant>,
    ) -> io::Result<Frame> {
        loop {
            match self.framer.peek(sample, deadline)? {
                Frame::Ended(_) if deadline.is_none() && !self.framer.input.is_file => {
                    return Ok(Frame::Pending);
                }
                Frame::Ended(_) if has_room(sample) => {}
                stop => return Ok(stop),
            }
        }
    }

    fn adopt(&mut self, Reading { mut layout, header, .. }: Reading, sample: &[RawRecord]) {
        let (title, end) = header.map_or((0, 0), |header| (header.title, header.end));
        if title > TITLE_LINES {
            self.last_line = sample[title - TITLE_LINES].line - 1;
            return;
        }
        let skipped = sample[..title].iter();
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
}

fn has_room(sample: &[RawRecord]) -> bool {
    // The header of an ARFF file may be long.
    let is_in_header = || sample[sample.len() - 2].text.starts_with(['%', '@']);
    sample.last().is_none_or(|last| last.end < SAMPLE_BYTES)
        && (sample.len() < SAMPLE_RECORDS || is_in_header())
}
