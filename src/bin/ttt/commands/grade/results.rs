//! `--results`: a line of JSON for each answer.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use tic_tac_table::grade::mnk::Answer;

use crate::output::{Output, cannot_write};

/// A slow player's answers are dear, so they do not wait long in memory.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub struct Results {
    path: PathBuf,
    /// Opened with the first answer, so that a run which cannot start leaves an old file alone.
    unopened: Option<Output>,
    out: io::Result<BufWriter<Box<dyn Write>>>,
    flushed: Instant,
}

impl Results {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self {
            path: path.into(),
            unopened: Some(Output::open(path)?),
            out: Ok(BufWriter::new(Box::new(io::sink()))),
            flushed: Instant::now(),
        })
    }

    /// An error is kept for [`finish`](Self::finish), so that the run still gives its report.
    pub fn write(&mut self, answer: &Answer) {
        self.start();
        let Ok(out) = &mut self.out else { return };
        let mut write = || {
            serde_json::to_writer(&mut *out, answer)?;
            out.write_all(b"\n")?;
            if self.flushed.elapsed() >= FLUSH_EVERY {
                self.flushed = Instant::now();
                out.flush()?;
            }
            Ok(())
        };
        if let Err(error) = write() {
            self.out = Err(error);
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.start();
        self.out.and_then(|mut out| out.flush()).with_context(|| cannot_write(&self.path))
    }

    fn start(&mut self) {
        let stream: io::Result<Box<dyn Write>> = match self.unopened.take() {
            None => return,
            Some(Output::Stdout) => Ok(Box::new(io::stdout())),
            Some(Output::Stream(_, stream)) => Ok(Box::new(stream)),
            Some(Output::File(path)) => File::create(path).map(|file| Box::new(file) as _),
        };
        self.out = stream.map(BufWriter::new);
    }
}
