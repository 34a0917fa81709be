//! Cuts text into records: lines, rows of CSV that may span lines, or values of JSON.

use std::io;

use anyhow::{Result, bail};
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::{
    LIMIT,
    dialect::{Csv, Dialect},
    object::explain,
    text::Text,
};

/// The text of one row, before anything is made of it.
pub struct Record {
    pub line: u64,
    /// Only the start, if the record's end is not known.
    pub text: String,
    /// Why the text cannot be trusted.
    pub fault: Option<String>,
    /// Its bytes, if its end is known.
    pub length: Option<usize>,
}

impl Record {
    /// Refuses a file in which this line has bytes that no text has.
    pub fn check_is_text(&self, separator: Option<u8>) -> Result<()> {
        let bytes = self.text.as_bytes();
        if !bytes.iter().any(|&byte| byte < b'\t' && Some(byte) != separator) {
            return Ok(());
        }
        let is_half_zero = |pair: &[u8]| (pair[0] == 0) != (pair[1] == 0);
        if bytes.len() > 1 && bytes.chunks_exact(2).all(is_half_zero) {
            bail!(
                "the file may be UTF-16 with no byte-order mark; give --encoding utf-16le or utf-16be"
            );
        }
        bail!("the file is not text; save its data as CSV or JSON, or a workbook's sheet as CSV")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Lines,
    JsonValues,
    JsonArray,
}

pub struct Records<'a> {
    text: Text<'a>,
    mode: Mode,
    /// Whether a fence has been opened, so that one at the very end is no record.
    is_fenced: bool,
    /// Whether the rest of a line that is too long has yet to be skipped.
    is_skipping: bool,
    /// The bytes searched in vain for closing quotes, less those read since. While it is large no
    /// quote runs on, so that a file of stray quotes takes linear time.
    wasted: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, mode: Mode::Lines, is_fenced: false, is_skipping: false, wasted: 0 }
    }

    /// Takes this record if it opens a block of text that was pasted from Markdown.
    pub fn skip_opening_fence(&mut self, line: &Record) -> bool {
        let kind = line.text.trim_end().strip_prefix("```");
        let is_opening =
            !self.is_fenced && kind.is_some_and(|it| it.chars().all(char::is_alphabetic));
        if is_opening {
            self.is_fenced = true;
            self.take(line);
        }
        is_opening
    }

    /// From here on each value of JSON is a record, or each element if this is an array.
    pub fn begin_json(&mut self) -> io::Result<()> {
        self.mode = Mode::JsonValues;
        if self.skip_gap()? == Some(b'[') {
            self.mode = Mode::JsonArray;
            self.text.advance(1);
        }
        Ok(())
    }

    /// The next record, which stays the next until it is [taken](Self::take).
    pub fn peek(&mut self, dialect: &mut Dialect) -> io::Result<Option<Record>> {
        let first = self.skip_gap()?;
        if first.is_none() || (first == Some(b'`') && self.is_at_closing_fence()?) {
            let is_cut_off = self.mode == Mode::JsonArray;
            return Ok(
                is_cut_off.then(|| self.endless("the file ends before its array does".into()))
            );
        } else if self.mode != Mode::Lines {
            return Ok(Some(match self.json_end()? {
                Ok(end) => self.record(end),
                Err(cause) => self.endless(format!("{cause}; nothing after it can be read")),
            }));
        }
        let Some(line) = self.line_end(0)? else { return Ok(Some(self.endless(too_long()))) };
        let Some(csv) = dialect.csv().filter(|_| self.text.ahead()[..line].contains(&b'"')) else {
            return Ok(Some(self.record(line)));
        };
        Ok(Some(match self.quoted_end(csv, line)? {
            Some(end) => self.record(end),
            // Only one line is blamed, so that a stray quote does not swallow the rows after it.
            None => {
                let fault = format!("a quote is not closed, or the row is over {LIMIT} bytes");
                Record { fault: Some(fault), ..self.record(line) }
            }
        }))
    }

    pub fn take(&mut self, record: &Record) {
        match record.length {
            Some(length) => {
                self.text.advance(length);
                self.wasted = self.wasted.saturating_sub(length);
            }
            None if self.mode == Mode::Lines => self.is_skipping = true,
            None => {
                self.text.close();
                self.mode = Mode::Lines;
            }
        }
    }

    /// Passes what stands between records, and gives the first byte of the next.
    fn skip_gap(&mut self) -> io::Result<Option<u8>> {
        if std::mem::take(&mut self.is_skipping) {
            self.text.skip_to(is_line_break)?;
        }
        if self.mode == Mode::Lines {
            return self.text.skip_to(|byte| !is_line_break(byte));
        }
        let first = self.text.skip_to(|byte| byte != b',' && !byte.is_ascii_whitespace())?;
        if first == Some(b']') && self.mode == Mode::JsonArray {
            self.mode = Mode::JsonValues;
            self.text.advance(1);
            return self.skip_gap();
        }
        Ok(first)
    }

    fn is_at_closing_fence(&mut self) -> io::Result<bool> {
        let Some(end) = self.line_end(0)?.filter(|_| self.is_fenced) else { return Ok(false) };
        Ok(self.text.ahead()[..end].trim_ascii() == b"```"
            && self.text.find(end, |byte| !byte.is_ascii_whitespace())?.is_none()
            && self.text.ahead().len() <= LIMIT)
    }

    /// Where the line that goes on at `from` ends. `None` if that is past the limit.
    fn line_end(&mut self, from: usize) -> io::Result<Option<usize>> {
        let end = self.text.find(from, is_line_break)?.unwrap_or(self.text.ahead().len());
        Ok((end <= LIMIT).then_some(end))
    }

    /// Where a row of CSV ends, whose first line ends at `first_end`. `None` if a quote is stray.
    fn quoted_end(&mut self, csv: &mut Csv, first_end: usize) -> io::Result<Option<usize>> {
        csv.reset();
        if csv.ends_with_line(&self.text.ahead()[..first_end]) {
            return Ok(Some(first_end));
        }
        let mut end = first_end;
        while self.wasted <= 2 * LIMIT && end < self.text.ahead().len() {
            let start = end + 1;
            let Some(next_end) = self.line_end(start)? else { break };
            end = next_end;
            let ahead = self.text.ahead();
            if csv.ends_with_line(&ahead[start..end]) {
                if csv.closes_its_quotes(&String::from_utf8_lossy(&ahead[..end])) {
                    return Ok(Some(end));
                }
                break;
            }
        }
        self.wasted += end - first_end;
        Ok(None)
    }

    /// Where the next value of JSON ends, or else what is wrong with it.
    fn json_end(&mut self) -> io::Result<Result<usize, String>> {
        loop {
            let ahead = self.text.ahead();
            let mut values = Deserializer::from_slice(ahead).into_iter::<IgnoredAny>();
            let (error, end) = (values.next().and_then(Result::err), values.byte_offset());
            // A number at the very end may go on, too.
            let is_open_number = end == ahead.len() && ahead[end - 1].is_ascii_digit();
            let may_go_on = error.as_ref().map_or(is_open_number, serde_json::Error::is_eof);
            if may_go_on && self.text.fill()? {
                continue;
            }
            let ahead = self.text.ahead();
            return Ok(match error {
                _ if end > LIMIT || (may_go_on && ahead.len() > LIMIT) => Err(too_long()),
                Some(error) => Err(explain(&String::from_utf8_lossy(ahead), &error)),
                None => Ok(end),
            });
        }
    }

    fn record(&self, length: usize) -> Record {
        let (line, bytes) = (self.text.line, &self.text.ahead()[..length]);
        let (text, fault) = match std::str::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => (text.into(), None),
            Ok(text) => (text.into(), Some("the row holds a zero byte, which no text has".into())),
            Err(_) => {
                let encoding = self.text.encoding().name();
                let fault = format!(
                    "some bytes are not {encoding}; name the file's encoding with --encoding"
                );
                (String::from_utf8_lossy(bytes).into(), Some(fault))
            }
        };
        Record { line, text, fault, length: Some(length) }
    }

    /// A record whose end is not known. It shows the start of its first line.
    fn endless(&mut self, fault: String) -> Record {
        const SHOWN: usize = 40;
        // An error will come again with the next read.
        let line_end = self.line_end(0).ok().flatten().unwrap_or(LIMIT);
        Record { fault: Some(fault), length: None, ..self.record(line_end.min(SHOWN)) }
    }
}

fn too_long() -> String {
    format!("the record is over the limit of {LIMIT} bytes")
}

fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
