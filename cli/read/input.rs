//! A file's bytes, a chunk at a time.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

const CHUNK: usize = 1 << 16;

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
}

fn pump(mut source: impl Read, chunks: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let mut buffer = vec![0; CHUNK];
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
