//! Where lines that hold users' text go out.

use std::io::{self, IsTerminal, Write};

use super::{progress::beside_bars, tame};

/// A file or a pipe gets the text exactly. A terminal gets none that it would obey.
pub struct Outlet {
    stream: Box<dyn Write + Send>,
    is_terminal: bool,
}

impl Outlet {
    pub fn new(stream: impl Write + IsTerminal + Send + 'static) -> Self {
        Self { is_terminal: stream.is_terminal(), stream: Box::new(stream) }
    }

    /// Writes whole lines, and holds none back.
    pub fn send(&mut self, lines: &str) -> io::Result<()> {
        let mut write =
            |text: &str| self.stream.write_all(text.as_bytes()).and_then(|()| self.stream.flush());
        if self.is_terminal { beside_bars(|| write(&tame(lines))) } else { write(lines) }
    }
}
