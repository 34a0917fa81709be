//! A program's output, line by line, with a limit on each wait.

use std::{
    io::{self, Read},
    time::Duration,
};

use encoding_rs::UTF_8;

use crate::read::Input;
pub use crate::read::LIMIT;

/// What a wait brought.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Bytes,
    Nothing,
    End,
}

pub struct Lines {
    input: Input,
    unread: Vec<u8>,
}

impl Lines {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self { input: Input::new(source, false), unread: Vec::new() }
    }

    pub fn wait(&mut self, patience: Duration) -> io::Result<Arrival> {
        let chunk = self.input.receive(patience)?;
        let Some(chunk) = chunk else { return Ok(Arrival::Nothing) };
        self.unread.extend(&chunk);
        Ok(if chunk.is_empty() { Arrival::End } else { Arrival::Bytes })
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
