//! `--results`: a line of JSON for each answer, written as it is judged.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tic_tac_table::grade::mnk::Answer;

use crate::{
    file,
    output::{Output, cannot_write},
    write::Outlet,
};

pub struct Results {
    path: PathBuf,
    /// `None` while a regular file waits for the player's first reply.
    outlet: Option<Outlet>,
    unsent: String,
}

impl Results {
    pub fn open(path: &Path) -> Result<Self> {
        let outlet = match Output::open(path)? {
            Output::Stdout => Some(Outlet::new(io::stdout())),
            Output::Stream(_, stream) => Some(Outlet::new(stream)),
            Output::File(_) => None,
        };
        Ok(Self { path: path.into(), outlet, unsent: String::new() })
    }

    pub fn write(&mut self, answer: &Answer) -> Result<()> {
        self.unsent += &(serde_json::to_string(answer)? + "\n");
        // Crashes alone are no reason to replace an earlier run's answers.
        if self.outlet.is_none() && answer.is_failure() {
            return Ok(());
        }
        self.send().with_context(|| cannot_write(&self.path))
    }

    fn send(&mut self) -> io::Result<()> {
        let lines = std::mem::take(&mut self.unsent);
        if let Some(outlet) = &mut self.outlet {
            return outlet.send(&lines);
        }
        file::write_atomically(&self.path, lines.as_bytes())?;
        self.outlet = Some(Outlet::new(File::options().append(true).open(&self.path)?));
        Ok(())
    }
}
