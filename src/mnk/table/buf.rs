use std::{
    fmt,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
    vec::Vec,
};

use super::{
    header::{HEADER_BYTES, Header},
    reader::Table,
    solve,
};
use crate::mnk::{Rules, SolveError, TableError};

/// A solved game that owns its bytes, as `PathBuf` is to `Path`. Needs the `std` feature.
#[derive(Clone)]
pub struct TableBuf {
    header: Header,
    bytes: Vec<u8>,
}

impl TableBuf {
    /// Solves a game. The bytes are the same on any machine and thread count.
    ///
    /// 16 squares take a moment, and 20 take seconds. With the `codegen` feature it uses every
    /// core, and `RAYON_NUM_THREADS` limits the threads.
    ///
    /// # Errors
    ///
    /// At once, if the board has more than 20 squares or there is too little memory.
    pub fn solve(rules: Rules) -> Result<Self, SolveError> {
        Self::solve_with_progress(rules, |_, _| {})
    }

    /// As [`solve`](Self::solve), calling `progress` often with the work done and the total.
    pub fn solve_with_progress(
        rules: Rules,
        progress: impl FnMut(u64, u64) + Send,
    ) -> Result<Self, SolveError> {
        if !rules.fits_table() {
            return Err(SolveError::TooLargeForTable);
        }
        solve::check_memory(rules)?;
        let (header, bytes) = solve::solve(rules, progress);
        Ok(Self { header, bytes })
    }

    /// Reads and verifies a table file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read. A bad file gives [`ErrorKind::InvalidData`] around a [`TableError`].
    pub fn load(path: impl AsRef<Path>) -> io::Result<Self> {
        let invalid = |error: TableError| io::Error::new(ErrorKind::InvalidData, error);
        let mut file = File::open(path)?;
        // The header comes first, so that a huge file that is foreign or of the wrong length is refused unread.
        let mut bytes = Vec::new();
        (&mut file).take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        let header = Header::read(&bytes).map_err(invalid)?;
        let metadata = file.metadata()?;
        if metadata.is_file() {
            header.check_length(metadata.len()).map_err(invalid)?;
            bytes.try_reserve_exact(header.length as usize)?;
        }
        file.take(header.length.into()).read_to_end(&mut bytes)?;
        Table::from_bytes(&bytes).map_err(invalid)?;
        Ok(Self { header, bytes })
    }

    /// Writes a table file. An old file at `path` stays whole until the new one is complete.
    /// Needs the `codegen` feature.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or `path` is read-only or not a regular file.
    #[cfg(feature = "codegen")]
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        crate::file::write_atomically(path.as_ref(), &self.bytes)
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
