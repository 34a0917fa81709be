//! Cuts bytes into records. The records are the same however the bytes are cut into chunks.

use std::borrow::Cow;

use super::{
    LIMIT, decode,
    dialect::{Dialect, Quoting, is_line_break},
};

/// The text of one row, before anything is made of it.
#[derive(Clone, Default)]
pub struct RawRecord {
    pub line: u64,
    /// Only the start, if the record is too long.
    pub text: String,
    /// Why the text is not a whole record.
    pub fault: Option<String>,
    pub has_stray_bytes: bool,
}

impl RawRecord {
    /// Whether it opens or closes a block of text that was pasted from Markdown.
    pub fn is_fence(&self) -> bool {
        self.text.starts_with("```")
    }
}

/// Where records end.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Text(Dialect),
    /// Each JSON value is a record: before the bracket of the array that holds them, inside that
    /// array, or in none.
    BeforeArray,
    InArray,
    Values,
}

/// A record to a line.
pub const LINES: Framing = Framing::Text(Dialect::Lines);

impl Framing {
    fn begins_at(&mut self, byte: u8) -> bool {
        match (*self, byte) {
            (Self::Text(_), _) => return !is_line_break(byte),
            (Self::BeforeArray, b'[') => *self = Self::InArray,
            (Self::InArray, b']') => *self = Self::Values,
            _ => return byte != b',' && !byte.is_ascii_whitespace(),
        }
        false
    }
}

/// Finds the end of one record, a byte at a time.
#[derive(Clone, Copy)]
enum Scan {
    Line,
    Quoted(Quoting),
    Json(JsonValue),
}

impl Scan {
    fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Line => bytes.iter().position(|&byte| is_line_break(byte)),
            Self::Quoted(quoting) => bytes.iter().position(|&byte| quoting.ends_at(byte)),
            Self::Json(value) => value.find_end(bytes),
        }
    }
}

/// One value of JSON, which ends at the first comma, space or bracket outside itself.
#[derive(Clone, Copy, Default)]
pub struct JsonValue {
    started: bool,
    depth: usize,
    quote: Option<u8>,
    escaped: bool,
}

impl JsonValue {
    pub fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        bytes.iter().position(|&byte| {
            let started = std::mem::replace(&mut self.started, true);
            match (self.quote, byte) {
                // A string cannot span lines, so a stray quote costs one record at most.
                (Some(_), b'\n' | b'\r') => self.quote = None,
                (Some(_), _) if self.escaped => self.escaped = false,
                (Some(quote), _) => {
                    (self.quote, self.escaped) = ((byte != quote).then_some(quote), byte == b'\\');
                }
                (None, b'"' | b'\'') => self.quote = Some(byte),
                (None, b'[' | b'{') => self.depth += 1,
                (None, b']' | b'}') if self.depth > 0 => self.depth -= 1,
                (None, _) if !started || self.depth > 0 => {}
                (None, _) => return matches!(byte, b',' | b']') || byte.is_ascii_whitespace(),
            }
            false
        })
    }
}

/// Gives each record that is whole, and then `None` until more bytes are pushed.
pub struct Records {
    bytes: Vec<u8>,
    start: usize,
    is_ended: bool,
    framing: Framing,
    line: u64,
    after_carriage_return: bool,
    /// The scan of a record that was refused for its length, and has yet to be skipped.
    overlong: Option<Scan>,
}

impl Records {
    pub fn new(bytes: &[u8], is_ended: bool, framing: Framing) -> Self {
        let (bytes, after_carriage_return) = (bytes.into(), false);
        Self { bytes, start: 0, is_ended, framing, line: 1, after_carriage_return, overlong: None }
    }

    /// An empty chunk is the end.
    pub fn push(&mut self, chunk: &[u8]) {
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.extend(chunk);
        self.is_ended |= chunk.is_empty();
    }

    /// Consumes so many bytes, or else all that there are.
    fn consume(&mut self, length: Option<usize>) {
        let end = length.map_or(self.bytes.len(), |length| self.start + length);
        for &byte in &self.bytes[self.start..end] {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_carriage_return));
            self.after_carriage_return = byte == b'\r';
        }
        self.start = end;
    }

    fn take(&mut self) -> Option<RawRecord> {
        let ahead = &self.bytes[self.start..self.bytes.len().min(self.start + LIMIT + 1)];
        let mut scan = match self.framing {
            Framing::Text(dialect) => dialect.quoting().map_or(Scan::Line, Scan::Quoted),
            _ => Scan::Json(JsonValue::default()),
        };
        let (mut end, mut fault) = (scan.find_end(ahead), None);
        if end.is_none() && ahead.len() <= LIMIT && !self.is_ended {
            return None;
        }
        if matches!(scan, Scan::Quoted(row) if row.is_open() || end.unwrap_or(ahead.len()) > LIMIT)
        {
            // Blame one line alone, so that a stray quote does not swallow the rows after it.
            fault = Some(format!("a quote is not closed, or the row is over {LIMIT} bytes"));
            scan = Scan::Line;
            end = scan.find_end(ahead);
        }
        let length = end.unwrap_or(ahead.len());
        let text = decode(&ahead[..length]);
        let has_stray_bytes = length <= LIMIT && matches!(text, Cow::Owned(_));
        let mut record = RawRecord { line: self.line, text: text.into(), fault, has_stray_bytes };
        if length > LIMIT {
            record.text = record.text.chars().take(40).chain(['…']).collect();
            record.fault = Some(format!("the record is over the limit of {LIMIT} bytes"));
            self.overlong = Some(scan);
        }
        self.consume(Some(length));
        Some(record)
    }
}

impl Iterator for Records {
    type Item = RawRecord;

    fn next(&mut self) -> Option<RawRecord> {
        if let Some(mut scan) = self.overlong.take() {
            let end = scan.find_end(&self.bytes[self.start..]);
            self.overlong = end.is_none().then_some(scan);
            self.consume(end);
        }
        let gap = self.bytes[self.start..].iter().position(|&byte| self.framing.begins_at(byte));
        self.consume(gap);
        if gap.is_some() {
            return self.take();
        }
        (self.is_ended && self.framing == Framing::InArray).then(|| {
            self.framing = Framing::Values;
            let fault = Some("the file ends before its array does".into());
            RawRecord { line: self.line, fault, ..RawRecord::default() }
        })
    }
}
