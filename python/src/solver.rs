//! The questions about one position, and the native halves of the others. `_solver.py` has the
//! class that users see.

use std::{collections::BTreeMap, time::Duration};

use pyo3::{
    exceptions::PyUserWarning,
    prelude::*,
    types::{PyDict, PyTuple, PyType},
};
use tic_tac_table::{
    Player,
    mnk::{self, Board, BuiltIn, LookupError, Oracle, Position, Rules, RulesError},
};

use crate::{
    batch::{self, Arguments, Batch, Column},
    board::read_position,
    error::{at_least, lookup_error, value_error},
    evaluation::Evaluation,
    grade::{self, Plan, Run},
    level::{numbers_for, read_level, read_seed},
    pool::Pool,
    reply::{Reader, Reading},
};

type Value<'py> = Bound<'py, PyAny>;

/// The base of `tic_tac_table.Solver`.
#[pyclass(module = "tic_tac_table._core", frozen, subclass)]
pub struct Solver {
    rules: Rules,
    /// The most nodes that a search spends on one question, or None.
    #[pyo3(get)]
    max_nodes: Option<u64>,
    /// The most seconds that a search spends on one call, or None.
    #[pyo3(get)]
    max_time: Option<f64>,
    pool: Pool,
}

/// The argument `max_nodes`.
enum MaxNodes {
    Default,
    Given(Option<u64>),
}

impl FromPyObject<'_, '_> for MaxNodes {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        if value.extract::<&str>().is_ok_and(|text| text == "default") {
            return Ok(Self::Default);
        }
        let nodes: Option<i128> = value.extract()?;
        nodes.map(|nodes| at_least(1, "max_nodes", nodes)).transpose().map(Self::Given)
    }
}

/// A limit of time takes its place.
fn default_max_nodes(rules: Rules, max_time: Option<f64>) -> Option<u64> {
    rules.default_max_nodes().filter(|_| max_time.is_none())
}

fn read_seconds(seconds: f64) -> PyResult<Duration> {
    let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
    time.ok_or_else(|| {
        value_error(format_args!("max_time must be a number of seconds above 0, not {seconds}"))
    })
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(
        signature = (width=3, height=None, line=None, misere=false, max_nodes=MaxNodes::Default, max_time=None),
        text_signature = "(width=3, height=None, line=None, misere=False, max_nodes='default', max_time=None)"
    )]
    fn new(
        py: Python,
        width: i128,
        height: Option<i128>,
        line: Option<i128>,
        misere: bool,
        max_nodes: MaxNodes,
        max_time: Option<f64>,
    ) -> PyResult<Self> {
        let height = at_least(1, "height", height.unwrap_or(width));
        let (width, height) = (at_least(1, "width", width)?, height?);
        let rules = match line {
            Some(line) => Rules::new(width, height, at_least(1, "line", line)?),
            None => format!("{width}x{height}").parse(),
        };
        let rules = rules.map_err(|error| match error {
            RulesError::LineNeeded => {
                value_error("this board needs line=, to say how many marks in a row win")
            }
            _ => value_error(error),
        })?;
        let rules = rules.with_misere(misere);
        let max_nodes = match max_nodes {
            MaxNodes::Default => default_max_nodes(rules, max_time),
            MaxNodes::Given(nodes) => nodes,
        };
        let pool = Pool::new(py, rules, max_nodes, max_time.map(read_seconds).transpose()?)?;
        Ok(Self { rules, max_nodes, max_time, pool })
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.rules.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.rules.height()
    }

    /// How many marks make a line.
    #[getter]
    fn line(&self) -> usize {
        self.rules.line()
    }

    /// Whether making a line loses.
    #[getter]
    fn misere(&self) -> bool {
        self.rules.is_misere()
    }

    /// The square of the fastest win, or else a draw, or else the slowest loss.
    ///
    /// None only when the game is over. Past `max_nodes` it raises NodeLimitError, and past
    /// `max_time` TimeoutError. `help(Solver)` describes the arguments.
    #[pyo3(signature = (board, player=None, *, cells=None))]
    fn best_move<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Option<usize>> {
        if self.rules == Rules::STANDARD {
            let position = read_position(Rules::STANDARD, board, player, cells)?;
            return BuiltIn.best_move(position.board(), position.player()).map_err(value_error);
        }
        self.ask(board.py(), read_position(self.rules, board, player, cells)?, Oracle::best_move)
    }

    /// Every square that is as good as the best move, in order. Empty when the game is over.
    ///
    /// Past a limit it raises as `best_move` does.
    #[pyo3(signature = (board, player=None, *, cells=None))]
    fn best_moves<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Vec<usize>> {
        let position = read_position(self.rules, board, player, cells)?;
        Ok(self.ask(board.py(), position, Oracle::best_moves)?.collect())
    }

    /// What perfect play gives the side to move. A finished board gives its result in 0 plies.
    #[pyo3(signature = (board, player=None, *, cells=None))]
    fn evaluate<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Evaluation> {
        let position = read_position(self.rules, board, player, cells)?;
        self.ask(board.py(), position, |solver, board, player| {
            match solver.evaluate(board, player) {
                Err(LookupError::NodeLimit | LookupError::TimeLimit) => Ok(Evaluation(None)),
                known => known.map(Some).map(Evaluation),
            }
        })
    }

    /// A dict from each legal square to what that move gives. Its plies count the move itself.
    #[pyo3(signature = (board, player=None, *, cells=None))]
    fn evaluate_moves<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<BTreeMap<usize, Evaluation>> {
        let position = read_position(self.rules, board, player, cells)?;
        let analysis = self.ask(board.py(), position, Oracle::analyze_partly)?;
        Ok(analysis.moves().map(|(square, evaluation)| (square, Evaluation(evaluation))).collect())
    }

    /// A list of each legal square and what that move gives, best first.
    ///
    /// Moves that are not proved within a limit are ranked by a rough guess, which is only advice.
    #[pyo3(signature = (board, player=None, *, cells=None))]
    fn rank_moves<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Vec<(usize, Evaluation)>> {
        let position = read_position(self.rules, board, player, cells)?;
        let analysis = self.ask(board.py(), position, Oracle::analyze_partly)?;
        Ok(analysis
            .ranking()
            .map(|square| (square, Evaluation(analysis.of_move(square))))
            .collect())
    }

    /// A move at a level: "easy", "careful" (the default), "medium", "hard", or 0 to 100. At
    /// "safe" it picks evenly among all the moves that keep a win or a draw, or else the slowest losses.
    ///
    /// None only when the game is over. With a whole number as `seed`, a position always gets the
    /// same move. A `random.Random` or a NumPy generator gives varied games that can be repeated.
    /// Without a seed, it draws from the `random` module. Past a limit it still gives a legal
    /// move, with a warning.
    #[pyo3(signature = (board, player=None, *, level=None, seed=None, cells=None))]
    fn choose_move<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        level: Option<&Value<'py>>,
        seed: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Option<usize>> {
        let py = board.py();
        let position = read_position(self.rules, board, player, cells)?;
        let chooser = read_level(level)?;
        let numbers = numbers_for(read_seed(py, seed)?, position, 0);
        let decision =
            self.ask(py, position, |solver, _, _| chooser.decide(solver, position, numbers))?;
        if decision.is_some_and(|decision| decision.is_guess()) {
            let note = c"the move is a guess, not proved best within max_nodes or max_time";
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), note, 1)?;
        }
        Ok(decision.map(|decision| decision.square()))
    }

    fn _label<'py>(&self, given: Arguments<'py>) -> PyResult<Bound<'py, PyDict>> {
        batch::label(&self.pool, Batch::read(self.rules, given)?)
    }

    fn _choose_moves<'py>(
        &self,
        given: Arguments<'py>,
        level: Option<&Value<'py>>,
        seed: Option<&Value<'py>>,
    ) -> PyResult<(Column<'py>, usize)> {
        let (chooser, seed) = (read_level(level)?, read_seed(given.0.py(), seed)?);
        batch::choose(&self.pool, Batch::read(self.rules, given)?, chooser, seed)
    }

    fn _score<'py>(
        &self,
        given: Arguments<'py>,
        replies: &Value<'py>,
        reading: Reading,
    ) -> PyResult<Bound<'py, PyDict>> {
        let reader = Reader::new(self.rules, reading)?;
        batch::score(&self.pool, Batch::read(self.rules, given)?, replies, reader)
    }

    fn _sample<'py>(
        &self,
        py: Python<'py>,
        n: i128,
        seed: i128,
        min_depth: Option<i128>,
    ) -> PyResult<(Bound<'py, PyDict>, Vec<String>)> {
        let (count, seed) = (at_least(1, "n", n)?, at_least(0, "seed", seed)?);
        grade::check_sample(self.rules, count)?;
        batch::sample(py, &self.pool, count, seed, grade::read_depth(min_depth)?)
    }

    fn _start<'py>(
        &self,
        py: Python<'py>,
        plan: &Plan,
        given: Option<Arguments<'py>>,
        reading: Reading,
    ) -> PyResult<(Run, Vec<String>)> {
        let positions =
            given.map(|given| Batch::read(self.rules, given)?.positions()).transpose()?;
        grade::start(py, &self.pool, plan, positions, Reader::new(self.rules, reading)?)
    }

    fn __repr__(&self) -> String {
        let misere = if self.misere() { ", misere=True" } else { "" };
        let limit = match self.max_nodes {
            nodes if nodes == default_max_nodes(self.rules, self.max_time) => String::new(),
            Some(nodes) => format!(", max_nodes={nodes}"),
            None => ", max_nodes=None".into(),
        };
        let time = self.max_time.map(|time| format!(", max_time={time:?}")).unwrap_or_default();
        let (width, height, line) = (self.width(), self.height(), self.line());
        format!("Solver(width={width}, height={height}, line={line}{misere}{limit}{time})")
    }

    /// The limit is stored as a number, so that a later default changes no stored solver's answers.
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let solver = this.get();
        let (width, height, line) = (solver.width(), solver.height(), solver.line());
        let arguments = (width, height, line, solver.misere(), solver.max_nodes, solver.max_time);
        Ok((this.get_type(), arguments.into_pyobject(this.py())?))
    }
}

impl Solver {
    fn ask<T: Send>(
        &self,
        py: Python,
        position: Position,
        question: impl FnOnce(&mut mnk::Solver, Board, Player) -> Result<T, LookupError> + Send,
    ) -> PyResult<T> {
        let work = |solver: &mut _| question(solver, position.board(), position.player());
        self.pool.lend(py, work)?.map_err(lookup_error)
    }
}
