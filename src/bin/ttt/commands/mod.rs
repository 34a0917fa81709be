//! One module for each command.

mod analyze;
mod best;
mod completions;
mod export;
mod generate;
mod grade;
mod label;
mod play;
mod solve;

use std::{fs::File, path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use crate::read::Input;

#[derive(Subcommand)]
pub enum Command {
    Best(best::Best),
    Analyze(analyze::Analyze),
    Play(play::Play),
    Label(label::Label),
    Export(export::Export),
    Grade(grade::Grade),
    Solve(solve::Solve),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Best(command) => command.run(),
            Self::Analyze(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Label(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}

/// A file, or standard input for `-`.
fn open(path: &Path) -> Result<Input> {
    if path == Path::new("-") {
        return Ok(Input::new(std::io::stdin()));
    }
    ensure!(!path.is_dir(), "cannot read {path:?}: it is a directory");
    Ok(Input::new(File::open(path).with_context(|| format!("cannot read {path:?}"))?))
}
