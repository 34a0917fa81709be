//! A program's output, line by line, with a limit on each wait.

use std::{
    io::{self, Read},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Duration,
};

use encoding_rs::UTF_8;

pub use crate::read::LIMIT;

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
    /// Reads on a thread of its own, the one portable way to notice that a pipe is quiet.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(2);
        thread::spawn(move || pump(source, &sender).or_else(|error| sender.send(Err(error))));
        Self { chunks, unread: Vec::new() }
    }

    pub fn wait(&mut self, patience: Duration) -> io::Result<Arrival> {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => self.unread.extend(chunk?),
            Err(RecvTimeoutError::Disconnected) => return Ok(Arrival::End),
            Err(RecvTimeoutError::Timeout) => return Ok(Arrival::Nothing),
        }
        Ok(Arrival::Bytes)
    }

    /// The next line, if all of it has come and it is within the limit.
    pub fn take_line(&mut self) -> Option<String> {
        let length = self.unread.iter().take(LIMIT + 1).position(|&byte| byte == b'\n')?;
        let line = UTF_8.decode_with_bom_removal(&self.unread[..length]).0.into_owned();
        self.unread.drain(..=length);
        Some(line)
    }

    /// All that has come and has not been taken.
    pub fn take_rest(&mut self) -> String {
        UTF_8.decode_with_bom_removal(&std::mem::take(&mut self.unread)).0.into_owned()
    }

    pub fn unread_bytes(&self) -> usize {
        self.unread.len()
    }
}

fn pump(mut source: impl Read, chunks: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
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
