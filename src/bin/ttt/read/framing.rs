//! Cuts bytes into records, which can be looked at before they are consumed.

use std::{io, time::Instant};

use super::{
    Frame, Input, LIMIT, Notation,
    scan::{Framing, Scan, is_line_break},
};

/// The text of one row, before anything is made of it.
#[derive(Clone)]
pub struct RawRecord {
    pub line: u64,
    /// Only the start, if the record is too long.
    pub text: String,
    /// Why the text is not a whole record.
    pub fault: Option<String>,
    /// How many bytes ahead it ends, until it is consumed.
    pub end: usize,
    unfinished: Option<Scan>,
}

pub struct Framer {
    pub input: Input,
    pub framing: Framing,
    /// The scan of a record that was refused for its length, and has yet to be skipped.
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

    /// Takes the record that `seek` found.
    pub fn take(&mut self) -> io::Result<Option<RawRecord>> {
        if !self.input.ahead().is_empty() {
            let Some(ahead) = self.frame(0, self.input.line_at(0), None)? else { return Ok(None) };
            self.input.consume(ahead.end);
            self.unfinished = ahead.unfinished;
            return Ok(Some(ahead));
        }
        let was_open = self.framing == Framing::Json { in_array: true };
        self.framing = Framing::Lines;
        let fault = was_open.then(|| "the file ends before its array does".into());
        Ok(fault.is_some().then(|| RawRecord {
            line: self.input.line_at(0),
            text: String::new(),
            fault,
            end: 0,
            unfinished: None,
        }))
    }

    /// Adds the record after the last of `sample`, if it comes in time. Nothing is consumed.
    pub fn peek(
        &mut self,
        sample: &mut Vec<RawRecord>,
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

    /// Frames by JSON's values if the input is an array of rows, or spreads one over several lines.
    pub fn find_json(
        &mut self,
        notation: &Notation,
        is_given: bool,
        deadline: Option<Instant>,
    ) -> io::Result<()> {
        let input = &mut self.input;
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
            let (first, mut value) = (inside + gap, Scan::new(Framing::Json { in_array: true }));
            in_array = opener == b'['
                && match input.peek(first, deadline, |byte| value.ends_at(byte))? {
                    _ if matches!(input.ahead()[first], b'{' | b']') => true,
                    Frame::Ended(length) | Frame::Last(length) => {
                        notation.lists_boards(&input.text(first, length))
                    }
                    Frame::TooLong | Frame::Pending => false,
                };
            spans_lines = input.ahead()[inside..first].iter().copied().any(is_line_break)
                && matches!(input.ahead()[first - 1], b' ' | b'\t');
        }
        if in_array || spans_lines {
            input.consume(if in_array { inside } else { 0 });
            self.framing = Framing::Json { in_array };
        }
        Ok(())
    }

    fn frame(
        &mut self,
        from: usize,
        line: u64,
        deadline: Option<Instant>,
    ) -> io::Result<Option<RawRecord>> {
        let mut scan = Scan::new(self.framing);
        let mut frame = match scan {
            Scan::Line => self.input.peek(from, deadline, is_line_break)?,
            _ => self.input.peek(from, deadline, |byte| scan.ends_at(byte))?,
        };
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
        Ok(Some(RawRecord { line, text, fault, end: from + length, unfinished }))
    }
}
