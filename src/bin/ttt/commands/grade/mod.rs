mod answers;
mod json;
mod program;
mod reply;

use std::{
    ffi::OsString,
    io::{Write, stdout},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, ValueHint};
use tic_tac_table::{
    Square,
    grade::{Grader, positions},
    mnk::Rules,
};

use crate::{
    BAD_INPUT,
    args::{FileArgs, ReadArgs},
    read::{Move, Refusal},
    write::{Progress, say},
};
use program::Program;

/// Measure another player against perfect play
///
/// Starts COMMAND and, for each of the 4,520 positions, writes it a line such as "XO..X.... O".
/// It must answer each with one line that holds a square from 0 to 8, and flush.
#[derive(Args)]
#[command(group = ArgGroup::new("subject").required(true).args(["answers", "command"]))]
#[command(
    override_usage = "ttt grade [OPTIONS] -- COMMAND...\n       ttt grade [OPTIONS] --answers FILE"
)]
pub struct Grade {
    /// Grade recorded moves instead: rows with a board and a "move", or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    answers: Option<PathBuf>,
    /// How long the program may take over one move, or to start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_timeout)]
    timeout: Duration,
    /// Exit with 1 on any mistake, or illegal or missing answer. Slower moves pass
    #[arg(long)]
    require_perfect: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The program to grade, and its arguments
    #[arg(last = true, value_hint = ValueHint::CommandWithArguments, conflicts_with_all = ["player", "cells", "strict"])]
    command: Vec<OsString>,
    #[command(flatten, next_help_heading = "Reading --answers")]
    read: ReadArgs,
    #[command(flatten)]
    file: FileArgs,
}

fn parse_timeout(text: &str) -> Result<Duration> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a timeout is from 0.001 to 1000000 seconds")
}

impl Grade {
    pub fn run(self) -> Result<ExitCode> {
        let mut grader = Grader::default();
        let finished = match &self.answers {
            Some(path) => {
                answers::read(path, &self.file, &self.read, Rules::STANDARD, |position, played| {
                    let square = match played {
                        Move::Square(square) => Square::new(square).ok(),
                        _ => None,
                    };
                    grader.record(position.board().try_into()?, position.player(), square, None);
                    Ok(())
                })
            }
            None => question(Program::start(&self.command, self.timeout)?, &mut grader),
        };
        if finished.as_ref().is_err_and(|error| error.is::<Refusal>()) {
            return finished.map(|()| BAD_INPUT.into());
        }
        if let Err(error) = &finished {
            say("error", format_args!("{error:#}"));
        }

        let report = grader.report();
        let text = if self.json { json::report(&report).to_string() } else { report.to_string() };
        let printed = writeln!(stdout(), "{text}");
        // A closed pipe must not turn a failing grade into a pass.
        if self.require_perfect && !report.is_perfect() {
            return Ok(ExitCode::FAILURE);
        } else if finished.is_err() {
            return Ok(BAD_INPUT.into());
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }
}

fn question(mut program: Program, grader: &mut Grader) -> Result<()> {
    let unfinished: Vec<_> = positions().filter(|(board, _)| !board.is_game_over()).collect();
    let mut progress = Progress::new("grading");
    let mut first_illegal = None;
    for (done, &(board, player)) in unfinished.iter().enumerate() {
        progress.set(done as u64, Some(unfinished.len() as u64));
        let question = format!("{board} {player}");
        let stopped = || format!("stopped at \"{question}\", after {done} answers");
        let (text, time) = program.ask(&question).with_context(stopped)?;
        let square = reply::square(&text).filter(|&square| board.get(square).is_none());
        grader.record(board, player, square, Some(time));
        if square.is_none() && first_illegal.is_none() {
            first_illegal = Some(format!(
                "the first illegal reply was {:?}, to \"{question}\"",
                reply::excerpt(&text)
            ));
        }
    }
    drop(progress);
    first_illegal.inspect(|note| say("note", note));
    program.finish()
}
