//! Refuses, for every command, an output that is also an input or another output.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::ArgMatches;
use same_file::Handle;

use crate::output;

/// The arguments that name files, by their fields' names.
const INPUTS: [&str; 3] = ["file", "answers", "table"];
const OUTPUTS: [&str; 2] = ["output", "results"];

/// A regular file, and what the user calls it. A terminal or a pipe may go both ways.
struct File {
    name: String,
    handle: Handle,
}

impl File {
    fn of_stream(name: &str, handle: std::io::Result<Handle>) -> Option<Self> {
        let handle = handle.ok()?;
        handle.as_file().metadata().ok()?.is_file().then(|| Self { name: name.into(), handle })
    }

    /// Looks before it opens, since opening a named pipe would wait for its other end.
    fn at(path: &Path) -> Option<Self> {
        path.is_file().then(|| Self::of_stream(&format!("{path:?}"), Handle::from_path(path)))?
    }
}

pub fn refuse(command: &str, arguments: &ArgMatches) -> Result<()> {
    let values = |name| arguments.try_get_raw(name).ok().flatten().into_iter().flatten();
    let paths = |names: &'static [&str]| names.iter().flat_map(|name| values(name)).map(Path::new);
    let is_dash = |path: &Path| path.as_os_str() == "-";

    let named = paths(&INPUTS).filter(|path| !is_dash(path)).map(PathBuf::from);
    let named = named.chain(program_files(values("command").collect()));
    let mut inputs: Vec<File> = named.filter_map(|path| File::at(&path)).collect();
    if command == "play" || paths(&INPUTS).chain(paths(&["board"])).any(is_dash) {
        inputs.extend(File::of_stream("standard input", Handle::stdin()));
    }

    let streams = [("standard output", Handle::stdout()), ("standard error", Handle::stderr())];
    let streams =
        Vec::from_iter(streams.into_iter().filter_map(|(name, it)| File::of_stream(name, it)));
    let mut outputs = Vec::new();
    for path in paths(&OUTPUTS).filter(|path| !is_dash(path)) {
        let Some(file) = File::at(path) else { continue };
        // A descriptor is added to, so it may be shared.
        if output::descriptor(path).is_none() {
            check(&file, &streams, "so one would overwrite the other")?;
        }
        outputs.push(file);
    }
    let mut outputs = outputs.iter().chain(&streams);
    outputs.try_for_each(|output| check(output, &inputs, "which is an input"))
}

fn check(output: &File, others: &[File], why: &str) -> Result<()> {
    others.iter().try_for_each(|other| {
        let (name, other_name) = (&output.name, &other.name);
        ensure!(
            output.handle != other.handle,
            "cannot write to {name}: it is the same file as {other_name}, {why}"
        );
        Ok(())
    })
}

/// Whatever a program's words may name: itself on the path, its script and its data.
fn program_files(words: Vec<&OsStr>) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter_map(|folder| Some(folder.join(words.first()?)));
    // As in `--model=FILE` and `sh -c 'python3 agent.py'`.
    let is_break = |character: char| character.is_whitespace() || "=;'\"<>|&()".contains(character);
    let parts = words.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split(is_break));
    on_path.chain(words.iter().map(PathBuf::from)).chain(parts.map(PathBuf::from)).collect()
}
