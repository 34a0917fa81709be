//! The options that choose the rules, and the table or solver that they lead to.

use std::{ops::ControlFlow, path::PathBuf, sync::Mutex};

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
    /// about a second's worth beyond]
    #[arg(long, value_name = "N|none", value_parser = parse_limit)]
    max_nodes: Option<Limit>,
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

/// The error, with the way out if it is the limit of nodes.
pub fn explain(error: LookupError) -> Error {
    match error {
        LookupError::NodeLimit => anyhow!("{error}: raise --max-nodes, or give --max-nodes none"),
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
            let rules = self.rules()?;
            let max_nodes = self.max_nodes.map_or(rules.default_max_nodes(), |limit| limit.0);
            return Ok(Setup { rules, max_nodes, saved: None });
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
    pub max_nodes: Option<u64>,
    saved: Option<TableBuf>,
}

impl Setup {
    pub fn into_table(self) -> Result<TableBuf> {
        match self.saved {
            Some(saved) => Ok(saved),
            None => Ok(TableBuf::solve_with_progress(self.rules, solving())?),
        }
    }

    pub fn into_solver(self) -> Result<Solver> {
        match self.saved {
            Some(saved) => Ok(saved.into()),
            None => {
                Ok(Solver::with_progress(self.rules, solving())?.with_max_nodes(self.max_nodes))
            }
        }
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
