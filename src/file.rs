//! Writing a file so that an old one stays whole until the new one is complete.
//!
//! The `ttt` binary compiles this module too, so it names nothing else in the library.

use std::{
    format,
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Write},
    iter,
    path::{Path, PathBuf},
};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Creates or replaces the regular file that `path` leads to, or else changes nothing.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Target { path, old } = Target::find(path)?;
    let folder = folder_of(&path);
    // Made by hand, since a temporary file would be readable by its owner alone.
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        inherit(new.as_file(), &old)?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    sync_folder(folder)
}

/// `path`, and then each path that its symbolic links lead to. The last need not exist.
pub(crate) fn follow_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_path_buf()), next).take(1 + MAX_LINKS)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A place where a regular file may be written.
pub(crate) struct Target {
    /// Not a link, so that renaming onto it replaces no link.
    path: PathBuf,
    old: Option<Metadata>,
}

impl Target {
    /// Fails where [`write_atomically`] would refuse the path. It leaves nothing behind.
    pub(crate) fn find(given: &Path) -> io::Result<Self> {
        let old = match fs::metadata(given) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            old => Some(old?),
        };
        let path = follow_links(given).last().unwrap_or_default();
        if !old.as_ref().map_or_else(|| names_a_file(&path), Metadata::is_file) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "it is not a regular file"));
        }
        // Renaming asks only the folder's permission, so the file's own is checked here.
        if let Some(old) = &old {
            if old.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            File::options().write(true).open(&path)?;
        }
        check_folder(folder_of(&path))?;
        Ok(Self { path, old })
    }
}

/// False for `new/` and `new/.`, which can only be folders.
fn names_a_file(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes()))
}

fn check_folder(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop).map_err(|error| {
        let message = match error.kind() {
            ErrorKind::NotFound if !folder.exists() => format!("there is no folder {folder:?}"),
            cause => format!("no file can be made in the folder {folder:?}: {cause}"),
        };
        io::Error::new(error.kind(), message)
    })
}

fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may give it to a group.
        _ = fchown(new, None, Some(old.gid()));
        _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

/// Makes a rename outlast a power cut.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows opens no folder, and some file systems sync none.
        Err(error) if matches!(error.kind(), PermissionDenied | InvalidInput | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
