//! Writing a file so that an old one stays whole until the new one is complete.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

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
