//! Prepares the library's benchmark for a Python callable.

mod run;

use pyo3::prelude::*;
use tic_tac_table::{
    grade::{self as grade, Benchmark},
    mnk::{Oracle, Position, Rules},
};

use crate::{
    error::{at_least, lookup_error, value_error},
    interrupt::Interrupt,
    pool::Pool,
    reply::Reader,
};
pub use run::Run;

/// On up to this many squares a sample runs out before it grows too large.
const MOST_SQUARES_HELD_WHOLE: usize = 16;

/// The checked arguments of `grade`.
#[pyclass(module = "tic_tac_table._core", frozen)]
pub struct Plan(grade::Plan);

#[pymethods]
impl Plan {
    #[new]
    #[pyo3(signature = (sample, seed, min_depth, repeat, games, opponent))]
    fn new(
        sample: Option<i128>,
        seed: i128,
        min_depth: Option<i128>,
        repeat: Option<i128>,
        games: i128,
        opponent: &str,
    ) -> PyResult<Self> {
        let mut plan = grade::Plan::default();
        plan.sample = sample.map(|sample| at_least(1, "sample", sample)).transpose()?;
        plan.seed = at_least(0, "seed", seed)?;
        plan.min_depth = read_depth(min_depth)?;
        plan.repeat = repeat.map_or(Ok(0), |repeat| at_least(1, "repeat", repeat))?;
        plan.games = at_least(0, "games", games)?;
        plan.opponent = opponent.parse().map_err(value_error)?;
        // The command has a limit because it restarts a program. Here `_agent.py` decides.
        plan.keep_going = usize::MAX;
        Ok(Self(plan))
    }
}

pub fn read_depth(min_depth: Option<i128>) -> PyResult<Option<u8>> {
    min_depth.map(|depth| at_least(1, "min_depth", depth)).transpose()
}

pub fn check_sample(rules: Rules, size: usize) -> PyResult<()> {
    let most = grade::Plan::MOST_POSITIONS;
    if size > most && rules.squares() > MOST_SQUARES_HELD_WHOLE {
        return Err(value_error(format_args!("a sample holds at most {most} positions")));
    }
    Ok(())
}

/// Solves the positions and starts the run. The notes say which were left out.
pub fn start(
    py: Python,
    pool: &Pool,
    &Plan(plan): &Plan,
    positions: Option<Vec<Position>>,
    reader: Reader,
) -> PyResult<(Run, Vec<String>)> {
    let given = positions.as_ref().map(Vec::len);
    if given.is_some() && plan.sample.is_some() {
        return Err(value_error("give either sample or positions, not both"));
    }
    let interrupt = Interrupt::new();
    let solver = pool.take_for_batch(py, &interrupt)?;
    let rules = solver.rules();
    check_sample(rules, plan.sample.unwrap_or(0))?;
    let progress = |_, _| interrupt.poll();
    let prepared = interrupt.without_gil(py, || match positions {
        None => Benchmark::with_progress(solver, plan, progress),
        Some(positions) => {
            let pairs = positions.into_iter().map(|given| (given.board(), given.player()));
            Benchmark::with_positions(solver, plan, pairs, progress)
        }
    })?;
    let benchmark = prepared.map_err(lookup_error)?;
    let notes = notes(&benchmark, plan, given);
    if benchmark.positions() == 0 {
        let causes = notes.iter().map(|note| format!("; {note}"));
        let causes: String = causes.collect();
        return Err(value_error(format_args!("there is no position to ask{causes}")));
    }
    Ok((Run::start(benchmark, reader, interrupt)?, notes))
}

fn notes(benchmark: &Benchmark, plan: grade::Plan, given: Option<usize>) -> Vec<String> {
    let (found, unproved) = (benchmark.positions(), benchmark.passed_over());
    let deep = plan.min_depth.map(|depth| format!(" of depth {depth} or more")).unwrap_or_default();
    let short = match given {
        Some(given) => (found + unproved < given).then(|| {
            let left_out = given - found - unproved;
            format!(
                "left out {left_out} of {given} positions: it asks each unfinished one{deep} once"
            )
        }),
        None => (found < plan.sample.unwrap_or(1)).then(|| {
            format!(
                "the sample has only {found} positions: it found no more{deep} that allow a mistake"
            )
        }),
    };
    short.into_iter().chain(passed_over_note(unproved)).collect()
}

pub fn passed_over_note(count: usize) -> Option<String> {
    (count > 0)
        .then(|| format!("passed over {count} positions that were not proved within max_nodes"))
}
