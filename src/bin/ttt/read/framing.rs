//! Cuts bytes into records, a byte at a time so that a stream is never read too far.

use std::{io, time::Instant};

use super::{Frame, Input, LIMIT};

/// The text of one row, before anything is made of it.
#[derive(Clone)]
pub struct RawRecord {
    pub line: u64,
    /// Only the start, if the record is too long.
    pub text: String,
    /// Why the text is not a whole record.
    pub fault: Option<String>,
}

/// Where records end.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Lines,
    /// At a line break outside quotes. A quote opens a field after this separator or, while that
    /// is not known, after any usual one.
    Quoted(Option<u8>),
    /// Each JSON value is a record, perhaps inside an array that is still open.
    Json {
        in_array: bool,
    },
}

pub struct Framer {
    pub input: Input,
    pub framing: Framing,
    /// The scan of a record that was refused for its length, and has yet to be skipped.
    unfinished: Option<Scan>,
}

/// A record that is not yet consumed.
pub struct Ahead {
    pub record: RawRecord,
    /// How far ahead it ends.
    pub end: usize,
    unfinished: Option<Scan>,
}

impl Framer {
    pub fn new(input: Input) -> Self {
        Self { input, framing: Framing::Lines, unfinished: None }
    }

    /// Consumes all that stands before the next record. False if there is none.
    pub fn seek(&mut self) -> io::Result<bool> {
        if let Some(mut scan) = self.unfinished.take() {
            self.input.skip_until(|byte| scan.ends_at(byte))?;
        }
        Ok(self.input.skip_until(|byte| self.framing.begins_at(byte))?.is_some())
    }

    pub fn next(&mut self) -> io::Result<Option<RawRecord>> {
        if self.seek()? {
            let Some(ahead) = self.frame(0, self.input.line_at(0), None)? else { return Ok(None) };
            self.input.consume(ahead.end);
            self.unfinished = ahead.unfinished;
            return Ok(Some(ahead.record));
        }
        let was_open = self.framing == Framing::Json { in_array: true };
        self.framing = Framing::Lines;
        let fault = was_open.then(|| "the file ends before its array does".into());
        Ok(fault.is_some().then(|| RawRecord {
            line: self.input.line_at(0),
            text: String::new(),
            fault,
        }))
    }

    /// Adds the record after the last of `sample`, if it comes in time. Nothing is consumed.
    pub fn peek(
        &mut self,
        sample: &mut Vec<Ahead>,
        deadline: Option<Instant>,
    ) -> io::Result<Frame> {
        if sample.last().is_some_and(|last| last.unfinished.is_some()) {
            return Ok(Frame::TooLong);
        }
        let (from, mut framing) = (sample.last().map_or(0, |last| last.end), self.framing);
        let gap = self.input.peek(from, deadline, |byte| framing.begins_at(byte))?;
        let Frame::Ended(length) = gap else { return Ok(gap) };
        let ahead = self.frame(from + length, self.input.line_at(from + length), deadline)?;
        let found = ahead.as_ref().map_or(Frame::Pending, |ahead| Frame::Ended(ahead.end));
        sample.extend(ahead);
        Ok(found)
    }

    fn frame(
        &mut self,
        from: usize,
        line: u64,
        deadline: Option<Instant>,
    ) -> io::Result<Option<Ahead>> {
        let mut scan = Scan::new(self.framing);
        let mut frame = self.input.peek(from, deadline, |byte| scan.ends_at(byte))?;
        let mut fault = None;
        if scan.is_in_quotes() || (frame == Frame::TooLong && matches!(scan, Scan::Quoted(_))) {
            // Blame one line alone, so that a stray quote does not swallow the rows after it.
            fault = Some(format!("a quote is not closed, or the row is over {LIMIT} bytes"));
            scan = Scan::Line;
            frame = self.input.peek(from, deadline, is_line_break)?;
        }
        let (text, length, unfinished) = match frame {
            Frame::Pending => return Ok(None),
            Frame::Ended(length) | Frame::Last(length) => {
                (self.input.text(from, length).into(), length, None)
            }
            Frame::TooLong => {
                fault = Some(format!("the record is over the limit of {LIMIT} bytes"));
                let start = String::from_utf8_lossy(&self.input.ahead()[from..][..40]);
                (format!("{start}…"), LIMIT + 1, Some(scan))
            }
        };
        Ok(Some(Ahead { record: RawRecord { line, text, fault }, end: from + length, unfinished }))
    }
}

impl Framing {
    fn begins_at(&mut self, byte: u8) -> bool {
        match self {
            Self::Json { in_array } if *in_array && byte == b']' => !std::mem::take(in_array),
            Self::Json { .. } => byte != b',' && !byte.is_ascii_whitespace(),
            _ => !is_line_break(byte),
        }
    }
}

pub fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

enum Scan {
    Line,
    Quoted(QuotedLine),
    Json(JsonValue),
}

impl Scan {
    fn new(framing: Framing) -> Self {
        match framing {
            Framing::Lines => Self::Line,
            Framing::Quoted(separator) => {
                Self::Quoted(QuotedLine { separator, place: Place::FieldStart, spans_lines: false })
            }
            Framing::Json { .. } => Self::Json(JsonValue::default()),
        }
    }

    fn ends_at(&mut self, byte: u8) -> bool {
        match self {
            Self::Line => is_line_break(byte),
            Self::Quoted(line) => line.ends_at(byte),
            Self::Json(value) => value.ends_at(byte),
        }
    }

    fn is_in_quotes(&self) -> bool {
        matches!(self, Self::Quoted(QuotedLine { place: Place::Quoted | Place::Runaway, .. }))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    FieldStart,
    Unquoted,
    Quoted,
    AfterQuote,
    /// A quote ran over a line break, and then closed in the middle of a field.
    Runaway,
}

/// A row of CSV, whose quoted fields may hold line breaks.
struct QuotedLine {
    separator: Option<u8>,
    place: Place,
    spans_lines: bool,
}

impl QuotedLine {
    fn ends_at(&mut self, byte: u8) -> bool {
        let separates = self.separator.map_or(b",;\t|".contains(&byte), |known| known == byte);
        self.place = match (self.place, byte) {
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::FieldStart | Place::AfterQuote, b'"') => Place::Quoted,
            _ if is_line_break(byte) => return true,
            _ if separates => Place::FieldStart,
            (Place::AfterQuote, _) if self.spans_lines => Place::Runaway,
            _ => Place::Unquoted,
        };
        self.spans_lines |= is_line_break(byte);
        self.place == Place::Runaway
    }
}

/// One value of JSON, which ends at the first comma, space or bracket outside itself.
#[derive(Default)]
pub struct JsonValue {
    started: bool,
    depth: usize,
    quote: Option<u8>,
    escaped: bool,
}

impl JsonValue {
    pub fn ends_at(&mut self, byte: u8) -> bool {
        let started = std::mem::replace(&mut self.started, true);
        match (self.quote, byte) {
            // A string cannot span lines, so a stray quote costs one record at most.
            (Some(_), b'\n' | b'\r') => self.quote = None,
            (Some(_), _) if self.escaped => self.escaped = false,
            (Some(quote), _) => {
                (self.quote, self.escaped) = ((byte != quote).then_some(quote), byte == b'\\')
            }
            (None, b'"' | b'\'') => self.quote = Some(byte),
            (None, b'[' | b'{') => self.depth += 1,
            (None, b']' | b'}') if self.depth > 0 => self.depth -= 1,
            (None, _) => {
                return started
                    && self.depth == 0
                    && (matches!(byte, b',' | b']') || byte.is_ascii_whitespace());
            }
        }
        false
    }
}
