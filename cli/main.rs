//! The `ttt` command.

mod args;
mod commands;
// The library's own writer, shared as source so that it need not be public.
#[path = "../src/file.rs"]
mod file;
mod output;
mod overlap;
mod read;
mod rules_args;
mod signals;
mod write;

use std::{io, process::ExitCode};

use anyhow::{Result, ensure};
use clap::{
    CommandFactory, FromArgMatches, Parser,
    error::{ContextKind, ErrorKind},
};

/// The exit status for bad input or usage.
const BAD_INPUT: u8 = 2;

/// Perfect tic-tac-toe: ask for a move, play, label boards, or grade another player.
#[derive(Parser)]
#[command(
    name = "ttt",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  ttt best XOX/OXO/...          the best square, from 0 to 8, row by row
  ttt analyze X.../.O../..../.... --size 4x4
  ttt play --size 5x5 --line 4 --level careful
  ttt label boards.csv --format csv
  ttt grade -- python3 agent.py"
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        write::say("error", format_args!("{error:#}"));
        BAD_INPUT.into()
    })
}

fn run() -> Result<ExitCode> {
    let matches = Cli::command().try_get_matches().or_else(|error| {
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        let is_unknown = error.kind() == ErrorKind::UnknownArgument;
        ensure!(!is_unknown || flag.as_deref() != Some("--vanishing"), not_for_vanishing_marks());
        error.exit()
    })?;
    if let Some((command, arguments)) = matches.subcommand() {
        overlap::refuse(command, arguments)?;
    }
    #[cfg(unix)]
    signals::survive_limit_on_file_size()?;
    Cli::from_arg_matches(&matches)?.command.run()
}

fn not_for_vanishing_marks() -> String {
    let cli = Cli::command();
    let takers = cli
        .get_subcommands()
        .filter(|command| command.get_arguments().any(|flag| flag.get_id() == "vanishing"));
    let takers = Vec::from_iter(takers.map(clap::Command::get_name)).join(", ");
    format!("only these commands take --vanishing: {takers}")
}
