//! A file's bytes, a chunk at a time, and their text.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::LIMIT;

pub struct Input {
    /// Whether this is a regular file, which nobody is still writing or waiting on.
    pub is_file: bool,
    chunks: Receiver<io::Result<Vec<u8>>>,
}

impl Input {
    /// Reads on a thread of its own, the one portable way to notice that a pipe is quiet.
    pub fn new(source: impl Read + Send + 'static, is_file: bool) -> Self {
        let (sender, chunks) = sync_channel(2);
        thread::spawn(move || pump(source, &sender).or_else(|error| sender.send(Err(error))));
        Self { is_file, chunks }
    }

    /// A file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin(), Path::new("/dev/stdin").is_file()));
        }
        ensure!(!path.is_dir(), "cannot read {path:?}: it is a directory");
        let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
        Ok(Self::new(file, path.is_file()))
    }

    /// The next chunk, which is empty at the end. `None` if none comes in time.
    pub fn receive(&self, patience: Duration) -> io::Result<Option<Vec<u8>>> {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => chunk.map(Some),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Vec::new())),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    /// All of standard input, as one record.
    pub fn whole_stdin() -> Result<String> {
        let mut bytes = Vec::new();
        as_utf8(io::stdin())?.take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= LIMIT, "the input is over {LIMIT} bytes, too long for a board");
        Ok(decode(&bytes).into())
    }
}

fn pump(source: impl Read, chunks: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let (mut source, mut buffer) = (as_utf8(source)?, vec![0; LIMIT]);
    loop {
        match source.read(&mut buffer) {
            Ok(length) if length == 0 || chunks.send(Ok(buffer[..length].into())).is_err() => {
                return Ok(());
            }
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

/// Drops a byte-order mark, and decodes UTF-16.
fn as_utf8<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // The decoder would wait for three bytes, and a short line must not wait for the next.
    let mut head = Vec::new();
    while head.len() < 2 && head != b"\n" && (&mut source).take(1).read_to_end(&mut head)? > 0 {}
    let encoding = match head[..] {
        [0xff, 0xfe] | [1..=127, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=127] => Some(UTF_16BE),
        [0xef, 0xbb] => None,
        _ => return Ok(Box::new(Cursor::new(head).chain(source))),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
    Ok(Box::new(decoder.build(Cursor::new(head).chain(source))))
}

/// The text, which is borrowed unless it has stray bytes. Those alone are read as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let chunks = bytes.utf8_chunks().flat_map(|chunk| {
        [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]
    });
    std::str::from_utf8(bytes).map_or_else(|_| Cow::Owned(chunks.collect()), Cow::from)
}
