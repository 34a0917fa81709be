//! A file's bytes, decoded as they are needed. The text is the same however they are cut into chunks.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use super::LIMIT;

const CHUNK: usize = 1 << 16;
/// Stands for bytes that the encoding does not have. No UTF-8 holds it.
const STRAY: u8 = 0xff;

pub struct Input {
    pub source: Box<dyn Read>,
    /// Whether this is a regular file, which nobody is still writing or waiting on.
    pub is_file: bool,
}

impl Input {
    /// A file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let is_file = Path::new("/dev/stdin").is_file();
            return Ok(Self { source: Box::new(io::stdin()), is_file });
        }
        ensure!(!path.is_dir(), "cannot read {path:?}: it is a directory");
        let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
        Ok(Self { source: Box::new(file), is_file: path.is_file() })
    }
}

pub struct Text<'a> {
    source: BufReader<&'a mut dyn Read>,
    decoder: Decoder,
    bytes: Vec<u8>,
    start: usize,
    is_ended: bool,
    after_carriage_return: bool,
    /// The number of the line on which the text ahead begins.
    pub line: u64,
}

impl<'a> Text<'a> {
    /// A byte-order mark overrides the encoding.
    pub fn new(source: &'a mut dyn Read, encoding: Option<&'static Encoding>) -> Self {
        Self {
            source: BufReader::with_capacity(CHUNK, source),
            decoder: encoding.unwrap_or(UTF_8).new_decoder(),
            bytes: Vec::new(),
            start: 0,
            is_ended: false,
            after_carriage_return: false,
            line: 1,
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }

    /// What has arrived and is not yet passed, as far as one record may reach and a byte further.
    pub fn ahead(&self) -> &[u8] {
        &self.bytes[self.start..self.bytes.len().min(self.start + LIMIT + 1)]
    }

    /// Waits for more text ahead. False at the end of the input, or of a record's reach.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.is_ended || self.ahead().len() > LIMIT {
            return Ok(false);
        }
        self.bytes.drain(..std::mem::take(&mut self.start));
        let mut chunk = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            chunk => chunk?,
        };
        let (length, mut piece) = (chunk.len(), [0; 4096]);
        self.is_ended = chunk.is_empty();
        loop {
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(chunk, &mut piece, self.is_ended);
            chunk = &chunk[read..];
            self.bytes.extend(&piece[..written]);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.bytes.push(STRAY),
            }
        }
        self.source.consume(length);
        Ok(true)
    }

    /// The place of the first wanted byte ahead, from `from` on. It waits for as much as that takes.
    pub fn find(
        &mut self,
        mut from: usize,
        is_wanted: impl Fn(u8) -> bool,
    ) -> io::Result<Option<usize>> {
        loop {
            let rest = self.ahead().get(from..).unwrap_or_default();
            if let Some(place) = rest.iter().position(|&byte| is_wanted(byte)) {
                return Ok(Some(from + place));
            }
            from += rest.len();
            if !self.fill()? {
                return Ok(None);
            }
        }
    }

    /// Passes bytes up to a wanted one, which it gives, or to the end of the input.
    pub fn skip_to(&mut self, is_wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let place = self.find(0, &is_wanted)?;
            let length = place.unwrap_or(self.ahead().len());
            self.advance(length);
            if place.is_some() || length == 0 {
                return Ok(self.ahead().first().copied());
            }
        }
    }

    pub fn advance(&mut self, length: usize) {
        for &byte in &self.bytes[self.start..][..length] {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_carriage_return));
            self.after_carriage_return = byte == b'\r';
        }
        self.start += length;
    }

    /// Reads no more.
    pub fn close(&mut self) {
        (self.start, self.is_ended) = (self.bytes.len(), true);
    }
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
