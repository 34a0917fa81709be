use std::{
    fmt,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    vec::Vec,
};

use super::{
    Rules, Table, TableError,
    format::{HEADER_BYTES, Header},
    solver,
};

/// A solved game that owns its bytes, as `PathBuf` is to `Path`. Needs the `codegen` feature.
#[derive(Clone)]
pub struct TableBuf {
    header: Header,
    bytes: Vec<u8>,
}

impl TableBuf {
    /// Solves a game on every core. The bytes are the same on any machine and thread count.
    ///
    /// 16 squares take a moment, and 20 take seconds. `RAYON_NUM_THREADS` limits the threads.
    pub fn solve(rules: Rules) -> Self {
        Self::solve_with_progress(rules, |_, _| {})
    }

    /// As [`solve`](Self::solve), calling `progress` often with the work done and the total.
    pub fn solve_with_progress(rules: Rules, progress: impl FnMut(u64, u64) + Send) -> Self {
        let (header, bytes) = solver::solve(rules, progress);
        Self { header, bytes }
    }

    /// Reads and verifies a table file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read. A bad file gives [`ErrorKind::InvalidData`] around a [`TableError`].
    pub fn load(path: impl AsRef<Path>) -> io::Result<Self> {
        let invalid = |error: TableError| io::Error::new(ErrorKind::InvalidData, error);
        let mut file = File::open(path)?;
        // The header comes first, so that a huge foreign file is refused unread.
        let mut bytes = Vec::new();
        (&mut file).take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        let header = Header::read(&bytes).map_err(invalid)?;
        file.take(header.length.into()).read_to_end(&mut bytes)?;
        Table::from_bytes(&bytes).map_err(invalid)?;
        Ok(Self { header, bytes })
    }

    /// Writes a table file. An old file at `path` stays whole until the new one is complete.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or `path` is something other than a regular file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        write_atomically(path.as_ref(), &self.bytes)
    }

    /// The reader for this table.
    pub fn as_table(&self) -> Table<'_> {
        Table { header: self.header, bytes: &self.bytes }
    }
}

impl fmt::Debug for TableBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_table().fmt(f)
    }
}

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a link, and never put a file in the place of a device or a pipe.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    let (Some(directory), true) = (path.parent(), old.as_ref().is_none_or(|old| old.is_file()))
    else {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not a regular file"));
    };
    // Made by hand, since a temporary file would be readable by its owner alone.
    let mut new = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
