//! Text that has arrived, and the records in it. They are the same however it is cut into chunks.

use std::io::{self, Read};

use anyhow::{Result, bail, ensure};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, value::RawValue};

use super::{LIMIT, Settings, dialect::Dialect, flags::FileKind, objects::explain};

/// Stands for bytes that the encoding does not have. No UTF-8 holds it.
const STRAY: u8 = 0xff;

/// The text of one row, before anything is made of it.
#[derive(Clone)]
pub struct Record {
    pub line: u64,
    /// Only the start, if the record is too long.
    pub text: String,
    /// Why the text cannot be trusted.
    pub fault: Option<String>,
    /// Its bytes. `None` if where it ends is not known.
    length: Option<usize>,
}

pub struct Records {
    decoder: Decoder,
    text: Vec<u8>,
    start: usize,
    line: u64,
    after_carriage_return: bool,
    /// Whether the rest of a line that is too long has yet to be skipped.
    is_skipping: bool,
    pub is_ended: bool,
    /// Whether each value of JSON is a record, and whether they are in an array that is still open.
    pub is_json: bool,
    is_in_array: bool,
}

impl Records {
    /// A byte-order mark overrides the encoding.
    pub fn new(encoding: Option<&'static Encoding>) -> Self {
        Self {
            decoder: encoding.unwrap_or(UTF_8).new_decoder(),
            text: Vec::new(),
            start: 0,
            line: 1,
            after_carriage_return: false,
            is_skipping: false,
            is_ended: false,
            is_json: false,
            is_in_array: false,
        }
    }

    /// An empty chunk is the end.
    pub fn push(&mut self, mut chunk: &[u8]) {
        self.text.drain(..std::mem::take(&mut self.start));
        self.is_ended = chunk.is_empty();
        let mut piece = [0; 4096];
        loop {
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(chunk, &mut piece, self.is_ended);
            chunk = &chunk[read..];
            self.text.extend(&piece[..written]);
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.text.push(STRAY),
            }
        }
    }

    /// The text from the start of the next record, as far as one may reach.
    fn ahead(&mut self) -> &[u8] {
        while let Some(&byte) = self.text.get(self.start) {
            self.is_skipping &= !is_line_break(byte);
            let is_between = match byte {
                b']' if self.is_in_array => std::mem::take(&mut self.is_in_array),
                b',' | b' ' | b'\t' => self.is_json,
                _ => is_line_break(byte),
            };
            if !is_between && !self.is_skipping {
                break;
            }
            self.advance(1);
        }
        &self.text[self.start..self.text.len().min(self.start + LIMIT + 1)]
    }

    /// Whether an array of rows begins here, or an object of several lines. If so, values of JSON are
    /// the records from now on. `None` if it is too soon to say.
    pub fn find_json(&mut self, given: &Settings) -> Option<bool> {
        let (is_ended, text) = (self.is_ended, self.ahead());
        let unknown = (is_ended || text.len() > LIMIT).then_some(false);
        let (&opener, rest) = text.split_first()?;
        let inside = rest.trim_ascii_start();
        self.is_json = match (given.flags.input_format, opener, inside.first()) {
            (Some(FileKind::Json), ..) => opener != b'`',
            (None, b'[' | b'{', None) => unknown?,
            (None, b'{', _) => {
                matches!(rest[..rest.len() - inside.len()], [b'\r' | b'\n', .., b' ' | b'\t'])
            }
            (None, b'[', Some(b'{' | b']')) => true,
            (None, b'[', _) => {
                match Deserializer::from_slice(inside).into_iter::<&RawValue>().next()? {
                    Ok(first) => given.notation.lists_boards(first.get()),
                    Err(error) => error.is_eof() && unknown?,
                }
            }
            _ => false,
        };
        self.is_in_array = self.is_json && opener == b'[';
        self.advance(self.is_in_array.into());
        Some(self.is_json)
    }

    /// The next record, once all of it has arrived. It stays the next until it is [taken](Self::take).
    pub fn peek(&mut self, dialect: &mut Dialect) -> Option<Record> {
        let (length, is_ended) = (self.ahead().len(), self.is_ended);
        let (ahead, is_all) = (&self.text[self.start..][..length], is_ended || length > LIMIT);
        let record = |length, fault| Some(Record::new(self.line, ahead, length, fault));
        if ahead.is_empty() {
            let fault = "the file ends before its array does";
            return (is_ended && self.is_in_array).then(|| record(None, Some(fault.into())))?;
        } else if self.is_json && (self.is_in_array || ahead[0] != b'`') {
            let mut values = Deserializer::from_slice(ahead).into_iter::<IgnoredAny>();
            return match (values.next()?, values.byte_offset()) {
                (Ok(_), end) if end < length || (is_ended && end <= LIMIT) => {
                    record(Some(end), None)
                }
                (Err(error), _) if !error.is_eof() || (is_ended && length <= LIMIT) => {
                    let cause = explain(&String::from_utf8_lossy(ahead), &error);
                    record(None, Some(format!("{cause}; nothing after it can be read")))
                }
                _ if is_all => record(None, Some(too_long() + "; nothing after it can be read")),
                _ => None,
            };
        }
        let Some(line) = ahead
            .iter()
            .position(|&byte| is_line_break(byte))
            .or((is_ended && length <= LIMIT).then_some(length))
        else {
            return is_all.then(|| record(None, Some(too_long())))?;
        };
        match dialect.record_length(ahead, line, is_all) {
            Ok(length) => record(Some(length?), None),
            // Only one line is blamed, so that a stray quote does not swallow the rows after it.
            Err(error) => record(Some(line), Some(error.to_string())),
        }
    }

    pub fn take(&mut self, record: &Record) {
        match record.length {
            Some(length) => self.advance(length),
            None if self.is_json => {
                (self.start, self.is_in_array, self.is_ended) = (self.text.len(), false, true);
            }
            None => self.is_skipping = true,
        }
    }

    fn advance(&mut self, length: usize) {
        for &byte in &self.text[self.start..][..length] {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_carriage_return));
            self.after_carriage_return = byte == b'\r';
        }
        self.start += length;
    }
}

impl Record {
    fn new(line: u64, ahead: &[u8], length: Option<usize>, fault: Option<String>) -> Self {
        let bytes = &ahead[..length.unwrap_or(ahead.len().min(40))];
        match std::str::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => Self { line, text: text.into(), fault, length },
            _ => {
                let fault = fault.or(Some(NOT_TEXT.into()));
                Self { line, text: String::from_utf8_lossy(bytes).into(), fault, length }
            }
        }
    }
}

const NOT_TEXT: &str = "some bytes are not text in UTF-8 or in the encoding given; name the \
    file's with --encoding, such as windows-1252 or utf-16le, or save a workbook's sheet as CSV";

fn too_long() -> String {
    format!("the record is over the limit of {LIMIT} bytes")
}

fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// All of standard input, as one record.
pub fn whole_stdin() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LIMIT, "the input is over {LIMIT} bytes, too long for a board");
    match UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into()),
        _ => bail!("the input is not text in UTF-8"),
    }
}
