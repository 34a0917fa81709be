//! One module for each command, and `position`, which several share.

mod analyze;
mod best;
mod completions;
mod export;
mod generate;
mod grade;
mod label;
mod play;
mod position;
mod solve;
mod vanishing;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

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
        let done = match self {
            Self::Best(command) => return command.run(),
            Self::Label(command) => return command.run(),
            Self::Grade(command) => return command.run(),
            Self::Analyze(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Completions(command) => command.run(),
        };
        done.map(|()| ExitCode::SUCCESS)
    }
}
