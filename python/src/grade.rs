//! Runs the library's benchmark on a Python callable.

use std::time::Instant;

use pyo3::{exceptions::PyException, intern, prelude::*};
use tic_tac_table::{
    Player,
    grade::mnk::{Benchmark, Plan, Reason, Reply, Stop},
    mnk::{Board, Rules},
};

use crate::{
    cells::{is_bool, is_row},
    error::{show, value_error, wrong_type},
    interrupt,
    pool::Pool,
};

/// Gives a `Report`, which is written in Python.
pub fn grade<'py>(
    pool: &Pool,
    agent: &Bound<'py, PyAny>,
    plan: Plan,
) -> PyResult<Bound<'py, PyAny>> {
    let py = agent.py();
    if !agent.is_callable() {
        return Err(wrong_type("an agent is a function of the board and the player", agent));
    }
    let prepared = pool.lend_for_batch(py, |solver| {
        Benchmark::with_progress(solver.clone(), plan, |_, _| interrupt::poll())
    });
    let mut benchmark = prepared?.map_err(value_error)?;
    let found = benchmark.positions();
    if plan.sample.is_some_and(|sample| found < sample) {
        warn(py, format!("the sample has only {found} positions: no more allow a mistake"))?;
    }

    let mut agent =
        Agent { function: agent, raised: None, first_failure: None, first_unreadable: None };
    let run = || benchmark.run(|board, player| agent.ask(board, player));
    let report = interrupt::catch(run)?.map_err(value_error)?;
    if let (Some(_), Some(raised)) = (&report.stopped, agent.raised) {
        return Err(raised);
    }
    for warning in [agent.first_failure, agent.first_unreadable].into_iter().flatten() {
        warn(py, warning)?;
    }
    let json = serde_json::to_string(&report).map_err(value_error)?;
    let class = py.import("tic_tac_table._report")?.getattr("Report")?;
    class.call1((json, report.to_string(), report.is_perfect()))
}

/// The caller's function, with what the report only counts but its author needs to see.
struct Agent<'a, 'py> {
    function: &'a Bound<'py, PyAny>,
    /// The latest exception.
    raised: Option<PyErr>,
    first_failure: Option<String>,
    first_unreadable: Option<String>,
}

impl Agent<'_, '_> {
    fn ask(&mut self, board: Board, player: Player) -> Result<Reply, Stop> {
        self.call(board, player).map_err(|error| {
            let py = self.function.py();
            let arguments = format!("('{board}', '{player}')");
            // Python 3.10 has no notes.
            let _ =
                error.value(py).call_method1("add_note", (format!("while grading {arguments}"),));
            self.first_failure.get_or_insert_with(|| {
                format!("the agent's first exception, on {arguments}, was {error}")
            });
            let is_crash = error.is_instance_of::<PyException>(py);
            self.raised = Some(error);
            Stop::new(if is_crash { Reason::Crash } else { Reason::Interrupted }, "it raised")
        })
    }

    fn call(&mut self, board: Board, player: Player) -> PyResult<Reply> {
        let py = self.function.py();
        // A function that is not written in Python never looks for Ctrl-C itself.
        py.check_signals()?;
        let arguments = (board.to_string(), player.to_string()).into_pyobject(py)?;
        let started = Instant::now();
        let answer = self.function.call1(arguments)?;
        let time = started.elapsed();
        let reply = read_reply(board.rules(), &answer).unwrap_or_else(|| {
            self.first_unreadable.get_or_insert_with(|| {
                format!(
                    "the agent's first unreadable reply, to ('{board}', '{player}'), was {}: \
                     it must return a square or (row, column)",
                    show(&answer)
                )
            });
            Reply::unreadable()
        });
        Ok(reply.with_time(time))
    }
}

/// A square or `(row, column)`.
fn read_reply(rules: Rules, answer: &Bound<PyAny>) -> Option<Reply> {
    if !is_row(answer) {
        return Some(read_index(answer, rules.squares())?.into());
    }
    let [row, column]: [Bound<PyAny>; 2] = answer.extract().ok()?;
    let pair = read_index(&row, rules.height())?.zip(read_index(&column, rules.width())?);
    Some(pair.map(|(row, column)| row * rules.width() + column).into())
}

/// `None` if it is no whole number, and `Some(None)` if that is not from 0 to under `count`.
fn read_index(value: &Bound<PyAny>, count: usize) -> Option<Option<usize>> {
    let number: f64 = value.extract().ok().filter(|_| !is_bool(value))?;
    (number.fract() == 0.0)
        .then(|| (0.0..count as f64).contains(&number).then_some(number as usize))
}

fn warn(py: Python, message: String) -> PyResult<()> {
    py.import("warnings")?.call_method1(intern!(py, "warn"), (message,)).map(drop)
}
