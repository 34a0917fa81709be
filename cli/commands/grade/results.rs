//! `--results`: a line of JSON for each answer, written as it is judged.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use anyhow::{Context, Result, ensure};
use tic_tac_table::grade::{Judgement, Reason, Stop};

use crate::{
    output::{Output, cannot_write},
    write::Outlet,
};

/// Without a path it writes nothing. Clones share one file.
#[derive(Clone)]
pub struct Results(Option<Arc<Mutex<Writer>>>);

struct Writer {
    path: PathBuf,
    outlet: Outlet,
    is_pipe_closed: bool,
}

impl Results {
    /// A regular file that holds anything is refused, unless `force` has it emptied.
    pub fn open(path: Option<&Path>, force: bool) -> Result<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let outlet = match Output::open(path)? {
            Output::Stdout => Outlet::new(io::stdout()),
            Output::Stream(_, stream) => Outlet::new(stream),
            Output::File(_) => {
                let file = File::options().write(true).create(true).truncate(force).open(path);
                let file = file.with_context(|| cannot_write(path))?;
                ensure!(
                    file.metadata()?.len() == 0,
                    "{path:?} is not empty, and may hold an earlier run; name another file, or give --force"
                );
                Outlet::new(file)
            }
        };
        let writer = Writer { path: path.into(), outlet, is_pipe_closed: false };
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
        self.outlet.send(&(serde_json::to_string(judged)? + "\n"))
    }
}
