//! `--results`: a line of JSON for each answer, written as it is judged.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use anyhow::Result;
use tic_tac_table::{
    grade::{Judgement, Reason, Stop},
    mnk::MoveVerdict,
};

use crate::{
    file,
    output::{Output, cannot_write},
    write::Outlet,
};

/// Without a path it writes nothing. Clones share one file.
#[derive(Clone)]
pub struct Results(Option<Arc<Mutex<Writer>>>);

struct Writer {
    path: PathBuf,
    /// `None` while a regular file waits for the player's first reply.
    outlet: Option<Outlet>,
    unsent: String,
    is_pipe_closed: bool,
}

impl Results {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let outlet = match Output::open(path)? {
            Output::Stdout => Some(Outlet::new(io::stdout())),
            Output::Stream(_, stream) => Some(Outlet::new(stream)),
            Output::File(_) => None,
        };
        let writer =
            Writer { path: path.into(), outlet, unsent: String::new(), is_pipe_closed: false };
        Ok(Self(Some(Arc::new(Mutex::new(writer)))))
    }

    pub fn write(&self, judged: &Judgement) -> Result<(), Stop> {
        let Some(mut writer) = self.writer() else { return Ok(()) };
        writer.write(judged).map_err(|error| {
            writer.is_pipe_closed = error.kind() == io::ErrorKind::BrokenPipe;
            Stop::new(Reason::CannotWrite, format!("{}: {error}", cannot_write(&writer.path)))
        })
    }

    pub fn is_pipe_closed(&self) -> bool {
        self.writer().is_some_and(|writer| writer.is_pipe_closed)
    }

    fn writer(&self) -> Option<MutexGuard<'_, Writer>> {
        self.0.as_ref()?.lock().ok()
    }
}

impl Writer {
    fn write(&mut self, judged: &Judgement) -> io::Result<()> {
        self.unsent += &(serde_json::to_string(judged)? + "\n");
        // Crashes alone are no reason to replace an earlier run's answers.
        if self.outlet.is_none() && judged.verdict == MoveVerdict::Failed {
            Ok(())
        } else {
            self.send()
        }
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
