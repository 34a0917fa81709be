//! The options that choose the rules, and the table or solver that they lead to.

use std::{ops::ControlFlow, path::PathBuf, sync::Mutex, time::Duration};

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::{Args, ValueHint};
use tic_tac_table::mnk::{LookupError, Rules, RulesError, Solver, TableBuf};

use crate::write::Progress;

#[derive(Args)]
#[command(next_help_heading = "Other boards")]
pub struct RulesArgs {
    /// The board's width and height, up to 64 squares [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// How many marks make a line [default: the shorter side, if that is 3 or 4]
    #[arg(long, value_name = "K")]
    line: Option<usize>,
    /// Whoever makes a line loses (up to 20 squares)
    #[arg(long)]
    misere: bool,
    /// Use a table that `ttt solve --output` saved, and its rules
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    table: Option<PathBuf>,
    /// Leave a result unknown after searching this many nodes [default: none up to 25 squares, and
    /// roughly a second's worth beyond; for solve, some minutes' worth]
    #[arg(long, value_name = "N|none", value_parser = parse_limit)]
    max_nodes: Option<Limit>,
}

/// For the commands that someone waits for. The rest give the same output on any machine.
#[derive(Args)]
#[command(next_help_heading = "Other boards")]
pub struct TimeArgs {
    /// Stop each search after this long, in place of the default --max-nodes
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    max_time: Option<Duration>,
}

impl TimeArgs {
    /// Refuses a limit that solving the table for misère would overrun, since nothing can stop that.
    pub fn check(&self, setup: &Setup) -> Result<()> {
        let Some(max_time) = self.max_time else { return Ok(()) };
        if !setup.rules.is_misere() || !setup.rules.fits_table() || setup.saved.is_some() {
            return Ok(());
        }
        // About two nanoseconds for each way to fill the board.
        let solving = Duration::from_nanos(2 * 3u64.pow(setup.rules.squares() as u32));
        ensure!(
            solving <= max_time,
            "--max-time cannot be kept: misère first solves a table, which may take {solving:.0?}; \
             save one with `ttt solve --output FILE`, and give --table FILE"
        );
        Ok(())
    }

    pub fn limit(&self, solver: Solver) -> Solver {
        match self.max_time {
            Some(max_time) => solver.with_max_time(max_time),
            None => solver,
        }
    }

    /// How to get past the limit that a search has reached.
    pub const fn remedy(&self) -> &'static str {
        if self.max_time.is_some() { MORE_TIME } else { MORE_NODES }
    }
}

const MORE_NODES: &str = "raise --max-nodes, or give --max-nodes none";
const MORE_TIME: &str = "raise --max-time";

pub fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim_end_matches('s').parse().ok();
    let seconds = seconds.filter(|seconds| (1e-6..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a time is from 0.000001 to 1000000 seconds")
}

#[derive(Clone, Copy)]
struct Limit(Option<u64>);

fn parse_limit(text: &str) -> Result<Limit> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Limit(None));
    }
    let nodes = text.parse().ok().filter(|&nodes| nodes > 0);
    Ok(Limit(Some(nodes.context("a limit is a whole number from 1 up, or none")?)))
}

/// The error, with the way out if it is a limit.
pub fn explain(error: LookupError) -> Error {
    match error {
        LookupError::NodeLimit => anyhow!("{error}: {MORE_NODES}"),
        LookupError::TimeLimit => anyhow!("{error}: {MORE_TIME}, or give --level hard for a guess"),
        _ => error.into(),
    }
}

fn parse_size(text: &str) -> Result<(usize, usize)> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()))
        .context("a size is a width and a height, such as 4x3")
}

impl RulesArgs {
    pub fn setup(&self) -> Result<Setup> {
        let Some(path) = &self.table else {
            return Ok(Setup { rules: self.rules()?, max_nodes: self.max_nodes, saved: None });
        };
        let saved = TableBuf::load(path).with_context(|| format!("cannot use {path:?}"))?;
        let rules = saved.as_table().rules();
        ensure!(
            self.size.is_none_or(|size| size == (rules.width(), rules.height()))
                && self.line.is_none_or(|line| line == rules.line())
                && (!self.misere || rules.is_misere()),
            "{path:?} is for other rules: {rules}"
        );
        Ok(Setup { rules, max_nodes: None, saved: Some(saved) })
    }

    fn rules(&self) -> Result<Rules> {
        let (width, height) = self.size.unwrap_or((3, 3));
        let rules = match self.line {
            Some(line) => Rules::new(width, height, line),
            None => format!("{width}x{height}").parse(),
        };
        match rules {
            Err(RulesError::LineNeeded) => Err(anyhow!(
                "a {width}x{height} board needs --line, to say how many marks in a row win"
            )),
            rules => Ok(rules?.with_misere(self.misere)),
        }
    }
}

/// Rules, and their table if the user has one. Nothing is solved until it is needed.
pub struct Setup {
    pub rules: Rules,
    max_nodes: Option<Limit>,
    saved: Option<TableBuf>,
}

impl Setup {
    /// Takes this limit where the library would set its own.
    pub fn or_max_nodes(mut self, nodes: u64) -> Self {
        self.max_nodes.get_or_insert(Limit(self.rules.default_max_nodes().map(|_| nodes)));
        self
    }

    pub fn into_table(self) -> Result<TableBuf> {
        match self.saved {
            Some(saved) => Ok(saved),
            None => Ok(TableBuf::solve_with_progress(self.rules, solving())?),
        }
    }

    pub fn into_solver(self) -> Result<Solver> {
        let solver = match self.saved {
            Some(saved) => saved.into(),
            None => Solver::with_progress(self.rules, solving())?,
        };
        Ok(match self.max_nodes {
            Some(Limit(nodes)) => solver.with_max_nodes(nodes),
            None => solver,
        })
    }

    /// A solver that shows progress when a search is long. Drop it before printing, to clear that.
    pub fn into_watched_solver(self) -> Result<Solver> {
        let progress = Mutex::new(Progress::new("searching").counting("nodes"));
        Ok(self.into_solver()?.watch_search(move |nodes| {
            if let Ok(mut progress) = progress.lock() {
                progress.set(nodes, None);
            }
            ControlFlow::Continue(())
        }))
    }
}

fn solving() -> impl FnMut(u64, u64) + Send {
    let mut progress = Progress::new("solving");
    move |done, total| progress.set(done, Some(total))
}
