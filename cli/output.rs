//! Where `--output` leads: a regular file, a device or pipe, or standard output.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, ErrorKind, IsTerminal, Write, stdout},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{file, signals};

/// A destination that has been checked, so that long work is not done in vain.
pub enum Output {
    Stdout,
    /// A device, a pipe or an open descriptor, written directly.
    Stream(PathBuf, File),
    /// A regular file, written whole or not at all.
    File(PathBuf),
}

impl Output {
    /// `-` is standard output.
    pub fn open(path: &Path) -> Result<Self> {
        let descriptor = descriptor(path);
        if path.as_os_str() == "-" || descriptor.as_ref().is_some_and(|number| number == "1") {
            return Ok(Self::Stdout);
        }
        let is_file = fs::metadata(path)
            .map_or_else(|error| error.kind() == ErrorKind::NotFound, |old| old.is_file());
        let opened = if is_file && descriptor.is_none() {
            file::Target::find(path).map(|_| Self::File(path.into()))
        } else {
            // Appending keeps what a descriptor's file already holds, as after `2>> log`.
            let stream = File::options().write(true).append(is_file).open(path);
            stream.map(|stream| Self::Stream(path.into(), stream))
        };
        opened.with_context(|| cannot_write(path))
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => stdout().is_terminal(),
            Self::Stream(_, stream) => stream.is_terminal(),
            Self::File(_) => false,
        }
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::Stdout => Ok(stdout().write_all(bytes).and_then(|()| stdout().flush())?),
            Self::Stream(path, mut stream) => {
                stream.write_all(bytes).with_context(|| cannot_write(&path))
            }
            Self::File(path) => write_file(&path, |path| file::write_atomically(path, bytes)),
        }
    }
}

/// Runs one of the library's writers to its end, so that an interrupt strands no temporary file.
pub fn write_file(path: &Path, writer: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    signals::postponed(|| writer(path))?.with_context(|| cannot_write(path))
}

/// The number of the open descriptor that `path` stands for, as `/dev/stdout` does for 1.
///
/// It may lead on to a regular file, but replacing that would cut off whoever has it open.
pub fn descriptor(path: &Path) -> Option<OsString> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let is_descriptor = |step: &PathBuf| {
        fs::canonicalize(file::folder_of(step)).is_ok_and(|folder| folder == descriptors)
    };
    file::follow_links(path).find(is_descriptor)?.file_name().map(Into::into)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {path:?}")
}
