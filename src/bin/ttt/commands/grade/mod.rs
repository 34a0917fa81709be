mod answers;
mod dialogue;
mod interrupt;
mod pipe;
mod plan_args;
mod process;
mod program;

use std::{
    ffi::OsString,
    io::{Write, stdout},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueHint};
use tic_tac_table::{
    Player,
    grade::mnk::{Baseline, Benchmark, Grader, Reason, Reply, Report, Stop},
    mnk::{Board, Oracle, Solver},
};

use crate::{
    BAD_INPUT,
    args::{FileArgs, ReadArgs},
    read::Refusal,
    rules_args::RulesArgs,
    write::{Progress, say},
};
use plan_args::PlanArgs;
use program::Program;

/// Measure another player against perfect play
///
/// Starts COMMAND and, for each position, writes it a line such as "XO..X.... O". It must answer
/// each with one line that holds a move, such as 8, (2, 2) or c3, and flush.
#[derive(Args)]
#[command(
    group = ArgGroup::new("subject").required(true).args(["answers", "baseline", "command"]),
    group = ArgGroup::new("live")
        .args(["baseline", "command"])
        .conflicts_with_all(["player", "cells", "strict", "FileArgs"]),
    override_usage = "\
ttt grade [OPTIONS] -- COMMAND...
       ttt grade [OPTIONS] --baseline PLAYER
       ttt grade [OPTIONS] --answers FILE"
)]
pub struct Grade {
    /// Grade one of our own players instead: random, search, or a level such as careful or 75
    #[arg(long, value_name = "PLAYER")]
    baseline: Option<Baseline>,
    /// Grade recorded moves instead: rows with a board and a "move", or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "PlanArgs")]
    answers: Option<PathBuf>,
    /// Grade nothing, and be the program on which the pipe's own cost is measured
    #[arg(long, hide = true)]
    echo: bool,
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
    #[arg(last = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
    #[command(flatten)]
    plan: PlanArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten, next_help_heading = "Reading moves and --answers")]
    read: ReadArgs,
    #[command(flatten)]
    file: FileArgs,
}

fn parse_timeout(text: &str) -> Result<Duration> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a timeout is from 0.001 to 1000000 seconds")
}

/// A report, and any fault that was found apart from the answers in it.
type Graded = (Report, Option<Stop>);

impl Grade {
    pub fn run(self) -> Result<ExitCode> {
        if self.echo {
            pipe::echo()?;
            return Ok(ExitCode::SUCCESS);
        }
        let solver = self.rules.setup()?.into_solver()?.for_batches();
        let (mut report, fault) = match (&self.answers, self.baseline) {
            (Some(path), _) => self.grade_answers(path, solver)?,
            (None, Some(baseline)) => self.grade_baseline(baseline, solver)?,
            (None, None) => self.grade_program(solver)?,
        };
        let is_perfect = report.is_perfect();
        report.stopped = report.stopped.or(fault);
        if let Some(stop) = &report.stopped {
            say("error", stop);
        }

        let text = if self.json { serde_json::to_string(&report)? } else { report.to_string() };
        let printed = writeln!(stdout(), "{text}");
        // A closed pipe must not turn a failing grade into a pass.
        if self.require_perfect && !is_perfect {
            return Ok(ExitCode::FAILURE);
        } else if report.stopped.is_some() {
            return Ok(BAD_INPUT.into());
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }

    fn grade_answers(&self, path: &Path, mut solver: Solver) -> Result<Graded> {
        let rules = solver.rules();
        let mut grader = Grader::new(rules);
        let read = answers::read(path, &self.file, &self.read, rules, |position, played| {
            let reply = program::reply(played);
            Ok(grader.record(&mut solver, position.board(), position.player(), reply)?)
        });
        let fault = match read {
            Ok(()) => None,
            Err(error) if error.is::<Refusal>() => return Err(error),
            Err(error) => Some(Stop::new(Reason::BadInput, format!("{error:#}"))),
        };
        Ok((grader.report(), fault))
    }

    fn grade_baseline(&self, baseline: Baseline, solver: Solver) -> Result<Graded> {
        let player = baseline.player(&solver, self.plan.plan().seed)?;
        Ok((run_with_progress(self.benchmark(solver)?, player)?, None))
    }

    fn grade_program(&self, solver: Solver) -> Result<Graded> {
        let benchmark = self.benchmark(solver)?;
        interrupt::listen()?;
        let mut program = Program::start(&self.command, self.timeout, self.read.count_from)?;
        let mut report = run_with_progress(benchmark, |board, player| program.ask(board, player))?;
        let fault = program.finish().err();
        if let Some(timing) = &mut report.timing {
            timing.pipe = pipe::cost(report.rules).unwrap_or_else(|error| {
                say("note", format_args!("cannot measure the pipe's own cost: {error:#}"));
                None
            });
        }
        Ok((report, fault))
    }

    fn benchmark(&self, solver: Solver) -> Result<Benchmark> {
        let (plan, mut progress) = (self.plan.plan(), Progress::new("sampling"));
        let benchmark =
            Benchmark::with_progress(solver, plan, |done, total| progress.set(done, Some(total)))?;
        let found = benchmark.positions();
        ensure!(found > 0, "found no position in which a mistake is possible");
        if plan.sample.is_some_and(|wanted| found < wanted) {
            say(
                "note",
                format_args!("found only {found} positions in which a mistake is possible"),
            );
        }
        Ok(benchmark)
    }
}

fn run_with_progress(
    mut benchmark: Benchmark,
    mut player: impl FnMut(Board, Player) -> Result<Reply, Stop>,
) -> Result<Report> {
    let (mut progress, total) = (Progress::new("grading"), benchmark.most_calls() as u64);
    let mut calls = 0;
    Ok(benchmark.run(|board, mover| {
        calls += 1;
        progress.set(calls, Some(total));
        player(board, mover)
    })?)
}
