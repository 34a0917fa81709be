//! A program's output, line by line, with a deadline on each wait.

use std::{
    io::{self, ErrorKind, Read},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Instant,
};

/// The most bytes in a line. It keeps memory flat, however a program floods us.
pub const LIMIT: usize = 64 * 1024;

/// What a wait brought.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Bytes,
    Nothing,
    End,
}

pub struct Lines {
    chunks: Receiver<io::Result<Vec<u8>>>,
    unread: Vec<u8>,
}

impl Lines {
    /// Reads on a thread of its own, the one portable way to give up on a read.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(2);
        thread::spawn(move || pump(source, &sender).or_else(|error| sender.send(Err(error))));
        Self { chunks, unread: Vec::new() }
    }

    pub fn wait(&mut self, deadline: Instant) -> io::Result<Arrival> {
        match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                self.unread.extend(chunk?);
                Ok(Arrival::Bytes)
            }
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Nothing),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }

    /// The next line, if all of it has come and it is within the limit.
    pub fn take_line(&mut self) -> Option<String> {
        let length = self.unread.iter().take(LIMIT + 1).position(|&byte| byte == b'\n')?;
        let line = String::from_utf8_lossy(&self.unread[..length]).into_owned();
        self.unread.drain(..=length);
        Some(line)
    }

    /// All that has come and has not been taken.
    pub fn take_rest(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.unread)).into_owned()
    }

    pub fn unread_bytes(&self) -> usize {
        self.unread.len()
    }
}

fn pump(mut source: impl Read, chunks: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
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
