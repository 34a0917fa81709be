mod answers;
mod clock;
#[cfg(target_os = "linux")]
mod descendants;
mod dialogue;
mod interrupt;
mod lines;
mod pipe;
mod plan_args;
mod process;
mod program;
mod results;

use std::{
    ffi::OsString,
    io::{Write, stdout},
    num::NonZeroU8,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    time::Duration,
};

use anyhow::{Error, Result, ensure};
use clap::{ArgGroup, Args, ValueHint};
use tic_tac_table::{
    Player,
    grade::{Baseline, Benchmark, Grader, Plan, Reason, Reply, Report, Stop},
    mnk::{Board, Oracle, Rules, Solver},
};

use super::export::kind_of_position;
use crate::{
    BAD_INPUT,
    args::{FileArgs, PatternArgs, ReadArgs},
    read::{Input, Rows, Settings},
    rules_args::{RulesArgs, parse_seconds},
    write::{Progress, note, say, tame},
};
use plan_args::PlanArgs;
use program::Program;
use results::Results;

/// Measure another player against perfect play
///
/// Starts COMMAND and, for each position, writes it a line such as "XO..X.... O". It must answer
/// each with one line that holds a move, such as 8, (2, 2) or c3, and flush. It finds the rules
/// in TTT_WIDTH, TTT_HEIGHT, TTT_LINE and TTT_MISERE.
#[derive(Args)]
#[command(
    group = ArgGroup::new("subject").required(true).args(["answers", "baseline", "command", "echo"]),
    group = ArgGroup::new("live")
        .args(["baseline", "command"])
        .conflicts_with_all(["player", "first", "cells", "strict", "FileArgs"]),
    override_usage = "\
ttt grade [OPTIONS] -- COMMAND...
       ttt grade [OPTIONS] --baseline PLAYER
       ttt grade [OPTIONS] --answers FILE"
)]
pub struct Grade {
    /// Grade one of our own players instead: random, search, or a level such as careful or 75
    #[arg(long, value_name = "PLAYER", conflicts_with = "answer_pattern")]
    baseline: Option<Baseline>,
    /// Grade recorded moves instead: rows with a board and a "move", or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "PlanArgs")]
    answers: Option<PathBuf>,
    /// Grade nothing, and be the program on which the pipe's own cost is measured
    #[arg(long, hide = true)]
    echo: bool,
    /// How long the program may take over one move, or to start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Exit with 1 on any mistake, or illegal or missing answer. Slower moves pass
    #[arg(long)]
    require_perfect: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Write a line of JSON for each answer: its position, depth, verdict and worth
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    results: Option<PathBuf>,
    /// Replace the file of --results, even if it holds an earlier run's
    #[arg(long, requires = "results")]
    force: bool,
    /// Grade only positions in which a player must look this many plies ahead. 3 leaves out wins
    /// in one and forced blocks
    #[arg(long, value_name = "N")]
    min_depth: Option<NonZeroU8>,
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
    pattern: PatternArgs,
    #[command(flatten)]
    file: FileArgs,
}

/// Up to this size a game has fewer positions than a benchmark can hold.
const MOST_SQUARES_TO_HOLD: usize = 16;

impl Grade {
    pub fn run(self) -> Result<ExitCode> {
        if self.echo {
            pipe::echo()?;
            return Ok(ExitCode::SUCCESS);
        }
        let setup = self.rules.setup()?;
        let results = Results::open(self.results.as_deref(), self.force)?;
        let mut solver = setup.into_solver()?.for_batches();
        solver = solver.watch_search(|_| match interrupt::check() {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        });
        let report = match (&self.answers, self.baseline) {
            (Some(path), _) => self.grade_answers(path, solver, &results)?,
            (None, Some(baseline)) => self.grade_baseline(baseline, solver, &results)?,
            (None, None) => self.grade_program(solver, &results)?,
        };
        let fault = report.stopped.as_ref().filter(|_| !results.is_pipe_closed());
        if let Some(stop) = fault {
            say("error", stop);
        }
        if report.unknown > 0 {
            note(format!("{} moves were not judged; raise --max-nodes", report.unknown));
        }

        let text = if self.json { serde_json::to_string(&report)? } else { report.to_string() };
        let printed = writeln!(stdout(), "{}", tame(&text));
        // A closed pipe must not turn a failing grade into a pass.
        if self.require_perfect && !report.is_perfect() {
            return Ok(ExitCode::FAILURE);
        } else if fault.is_some() {
            return Ok(BAD_INPUT.into());
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }

    fn grade_answers(&self, path: &Path, mut solver: Solver, results: &Results) -> Result<Report> {
        let mut grader = Grader::new(solver.rules()).with_min_depth(self.plan().min_depth);
        let settings = self.settings(solver.rules());
        let mut input = Input::open(path)?;
        let rows = Rows::open(&mut input.source, Settings { needs_moves: true, ..settings }, note)?;
        let as_stop = |error: Error| {
            error
                .downcast()
                .unwrap_or_else(|error| Stop::new(Reason::BadInput, format!("{error:#}")))
        };
        let fault =
            answers::read(rows, &self.read, &mut solver, &mut grader, results).err().map(as_stop);
        let mut report = grader.report();
        (report.stopped, report.max_nodes) = (fault.or(report.stopped), solver.max_nodes());
        Ok(report)
    }

    fn grade_baseline(
        &self,
        baseline: Baseline,
        solver: Solver,
        results: &Results,
    ) -> Result<Report> {
        let player = baseline.player(&solver, self.plan().seed)?;
        let benchmark = self.benchmark(solver)?;
        interrupt::listen_until_second_ctrl_c()?;
        ask(benchmark, player, results)
    }

    fn grade_program(&self, solver: Solver, results: &Results) -> Result<Report> {
        let rules = solver.rules();
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs([
            ("TTT_WIDTH", rules.width().to_string()),
            ("TTT_HEIGHT", rules.height().to_string()),
            ("TTT_LINE", rules.line().to_string()),
            ("TTT_MISERE", u8::from(rules.is_misere()).to_string()),
            ("TTT_COUNT_FROM", self.read.count_from.unwrap_or(0).to_string()),
        ]);
        let benchmark = self.benchmark(solver)?;
        interrupt::listen()?;
        let mut program = Program::start(command, self.timeout, self.settings(rules).notation)?;
        let mut report = ask(benchmark, |board, player| program.ask(board, player), results)?;
        report.stopped = report.stopped.or(program.finish().err());
        if let Some(timing) = &mut report.timing {
            timing.pipe = pipe::cost(report.rules).unwrap_or_else(|error| {
                note(format!("cannot measure the pipe's own cost: {error:#}"));
                None
            });
        }
        Ok(report)
    }

    fn settings(&self, rules: Rules) -> Settings {
        self.read.settings(rules, self.file.clone(), self.pattern.answer_pattern.clone())
    }

    fn plan(&self) -> Plan {
        let mut plan = self.plan.plan();
        plan.min_depth = self.min_depth.map(NonZeroU8::get);
        plan
    }

    fn benchmark(&self, solver: Solver) -> Result<Benchmark> {
        let (plan, most) = (self.plan(), Plan::MOST_POSITIONS);
        ensure!(
            plan.sample <= Some(most) || solver.rules().squares() <= MOST_SQUARES_TO_HOLD,
            "--sample is over the limit of {most} positions"
        );
        let (mut progress, mut wanted) = (Progress::new("sampling"), plan.sample.unwrap_or(0));
        let benchmark = Benchmark::with_progress(solver, plan, |done, total| {
            wanted = total as usize;
            progress.set(done, Some(total));
        })?;
        let (found, kind) = (benchmark.positions(), kind_of_position(self.min_depth));
        let advice = match benchmark.passed_over() {
            0 => String::new(),
            count => format!("; {count} others were not proved within --max-nodes"),
        };
        ensure!(found > 0, "found no position {kind}{advice}");
        if found < wanted {
            note(format!("found only {found} positions {kind}{advice}"));
        }
        Ok(benchmark)
    }
}

/// Runs the benchmark, with a progress bar, until Ctrl-C.
fn ask(
    benchmark: Benchmark,
    mut player: impl FnMut(Board, Player) -> Result<Reply, Stop>,
    results: &Results,
) -> Result<Report> {
    let (mut progress, total) = (Progress::new("grading"), benchmark.most_calls() as u64);
    let mut calls = 0;
    let player = |board, mover| {
        interrupt::check()?;
        calls += 1;
        progress.set(calls, Some(total));
        player(board, mover)
    };
    let results = results.clone();
    Ok(benchmark.with_log(move |judged| results.write(judged)).run(player)?)
}
