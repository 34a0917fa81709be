//! A stream of bytes that can be looked into before it is consumed, and waited on with a deadline.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Cursor, ErrorKind, Read},
    path::Path,
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes in one record. It is what keeps memory flat on any input.
pub const LIMIT: usize = 64 * 1024;

/// What lies ahead.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// This many bytes, and then the byte that ends the record.
    Ended(usize),
    /// This many bytes, perhaps none, and then the end of the input.
    Last(usize),
    TooLong,
    /// The deadline passed first.
    Pending,
}

pub struct Input {
    /// Whether this is a named file, which nobody is still writing or waiting on.
    pub is_file: bool,
    chunks: Receiver<io::Result<Vec<u8>>>,
    buffer: Vec<u8>,
    start: usize,
    line: u64,
    after_carriage_return: bool,
    before_waiting: Box<dyn FnMut() -> io::Result<()>>,
}

impl Input {
    /// Reads on a thread of its own, the one portable way to give up on a read.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(2);
        thread::spawn(move || pump(source, &sender).or_else(|error| sender.send(Err(error))));
        Self {
            is_file: false,
            chunks,
            buffer: Vec::new(),
            start: 0,
            line: 1,
            after_carriage_return: false,
            before_waiting: Box::new(|| Ok(())),
        }
    }

    /// A file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin()));
        }
        ensure!(!path.is_dir(), "cannot read {path:?}: it is a directory");
        let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
        Ok(Self { is_file: path.is_file(), ..Self::new(file) })
    }

    /// Sets what to do whenever the input runs dry, such as flushing the answers so far.
    pub fn before_waiting(&mut self, action: impl FnMut() -> io::Result<()> + 'static) {
        self.before_waiting = Box::new(action);
    }

    /// The number of the line that is this many bytes ahead.
    pub fn line_at(&self, offset: usize) -> u64 {
        let (mut line, mut after_carriage_return) = (self.line, self.after_carriage_return);
        for &byte in &self.ahead()[..offset] {
            line += u64::from(byte == b'\r' || (byte == b'\n' && !after_carriage_return));
            after_carriage_return = byte == b'\r';
        }
        line
    }

    /// The bytes that have arrived and are not yet consumed.
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Some of those bytes as text. What is not UTF-8 is taken to be from an old Windows program.
    pub fn text(&self, from: usize, length: usize) -> Cow<'_, str> {
        let bytes = &self.ahead()[from..][..length];
        std::str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
    }

    /// Finds the first byte, `from` bytes ahead or more, at which `ends` says that a record stops.
    pub fn peek(
        &mut self,
        from: usize,
        deadline: Option<Instant>,
        mut ends: impl FnMut(u8) -> bool,
    ) -> io::Result<Frame> {
        let mut seen = 0;
        loop {
            let record = &self.ahead()[from..];
            let record = &record[..record.len().min(LIMIT + 1)];
            if let Some(length) = record[seen..].iter().position(|&byte| ends(byte)) {
                return Ok(Frame::Ended(seen + length));
            }
            seen = record.len();
            if seen > LIMIT {
                return Ok(Frame::TooLong);
            }
            match self.receive(deadline)? {
                Ok(chunk) => {
                    self.buffer.drain(..std::mem::take(&mut self.start));
                    self.buffer.extend(chunk?);
                }
                Err(RecvTimeoutError::Timeout) => return Ok(Frame::Pending),
                Err(RecvTimeoutError::Disconnected) => return Ok(Frame::Last(seen)),
            }
        }
    }

    pub fn consume(&mut self, length: usize) {
        self.line = self.line_at(length);
        if let Some(&last) = self.ahead()[..length].last() {
            self.after_carriage_return = last == b'\r';
        }
        self.start += length;
    }

    /// Consumes any number of bytes, up to the one at which `ends` stops. Returns that byte.
    pub fn skip_until(&mut self, mut ends: impl FnMut(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            match self.peek(0, None, &mut ends)? {
                Frame::Ended(length) | Frame::Last(length) => {
                    self.consume(length);
                    return Ok(self.ahead().first().copied());
                }
                Frame::TooLong | Frame::Pending => self.consume(LIMIT + 1),
            }
        }
    }

    /// All that is left, as one record.
    pub fn rest(mut self) -> Result<String> {
        match self.peek(0, None, |_| false)? {
            Frame::Last(length) => Ok(self.text(0, length).into()),
            _ => bail!("the input is over {LIMIT} bytes, too long for a board"),
        }
    }

    fn receive(
        &mut self,
        deadline: Option<Instant>,
    ) -> io::Result<Result<io::Result<Vec<u8>>, RecvTimeoutError>> {
        if let Ok(chunk) = self.chunks.try_recv() {
            return Ok(Ok(chunk));
        }
        (self.before_waiting)()?;
        Ok(match deadline {
            Some(deadline) => {
                self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.chunks.recv().map_err(Into::into),
        })
    }
}

fn pump(source: impl Read, chunks: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let mut source = as_utf8(source)?;
    let mut buffer = vec![0; LIMIT];
    loop {
        match source.read(&mut buffer) {
            Ok(length) if length == 0 || chunks.send(Ok(buffer[..length].into())).is_err() => {
                return Ok(());
            }
            Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

/// Drops a byte-order mark, and decodes UTF-16 with or without one.
fn as_utf8<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // Two bytes decide, but a whole line must not wait for the next.
    let mut head = vec![0; LIMIT];
    let length = source.read(&mut head)?;
    head.truncate(length);
    if matches!(head[..], [first] if first != b'\n') {
        (&mut source).take(1).read_to_end(&mut head)?;
    }
    let encoding = match head[..] {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(io::Error::other(
                "this is a workbook or an archive; save its sheet as CSV",
            ));
        }
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(UTF_16BE),
        [0xef, 0xbb, ..] => None,
        _ => return Ok(Box::new(Cursor::new(head).chain(source))),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
    Ok(Box::new(decoder.build(Cursor::new(head).chain(source))))
}
