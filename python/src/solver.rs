//! The class that Python sees. The package's plain functions are the methods of one for 3×3.

use std::collections::BTreeMap;

use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};
use tic_tac_table::{
    Player,
    grade::mnk::Plan,
    mnk::{self, Board, BuiltIn, LookupError, Oracle, Position, Rules},
};

use crate::{
    board::read_position,
    cells::Cells,
    error::{at_least, value_error},
    evaluation::Evaluation,
    grade, label,
    level::{read_level, read_seed},
    pool::Pool,
};

type Value<'py> = Bound<'py, PyAny>;

/// Perfect play on a board of up to 25 squares, where `line` marks in a row win.
///
/// `height` defaults to the width, and `line` to the shorter side, if that is 3 or more. With
/// `misere`, on up to 20 squares, making a line loses. Threads may share a solver, and it can be
/// pickled.
///
/// A board is text such as "XX.OO....", a flat or nested list, or an array. Its numbers are 0 for
/// an empty square, 1 for X and -1 for O, unless `cells=(EMPTY, X, O)` gives other values. A bad
/// board raises ValueError. Squares count from 0, row by row from the top left.
///
/// `player` is the side to move, "X" or "O". By default the side with fewer marks moves, and X
/// when they are level. Every result is for that side.
#[pyclass(module = "tic_tac_table", frozen)]
pub struct Solver {
    rules: Rules,
    pool: Pool,
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (width=3, height=None, line=None, misere=false))]
    fn new(
        py: Python,
        width: i128,
        height: Option<i128>,
        line: Option<i128>,
        misere: bool,
    ) -> PyResult<Self> {
        let height = height.unwrap_or(width);
        let rules = Rules::new_large(
            at_least(1, "width", width)?,
            at_least(1, "height", height)?,
            at_least(1, "line", line.unwrap_or(width.min(height)))?,
        );
        let rules = rules.map_err(value_error)?.with_misere(misere);
        if line.is_none() && rules.line() < 3 {
            return Err(value_error(format_args!(
                "a {width}x{height} board needs line=, since its shorter side is under 3"
            )));
        }
        Ok(Self { rules, pool: Pool::new(py, rules)? })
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
    /// None only when the game is over. `help(Solver)` describes the arguments.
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
        self.ask(board.py(), position, Oracle::evaluate).map(Evaluation)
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
        let moves = self.ask(board.py(), position, Oracle::evaluate_moves)?;
        Ok(moves.map(|(square, evaluation)| (square, Evaluation(evaluation))).collect())
    }

    /// A move at a level: "easy", "careful", "medium" (the default), "hard", or 0 to 100.
    ///
    /// None only when the game is over. With a whole number as `seed`, a position always gets the
    /// same move. A `random.Random` or a NumPy generator gives varied games that can be repeated.
    /// Without a seed, it draws from the `random` module.
    #[pyo3(signature = (board, player=None, *, level=None, seed=None, cells=None))]
    fn choose_move<'py>(
        &self,
        board: &Value<'py>,
        player: Option<&Value<'py>>,
        level: Option<&Value<'py>>,
        seed: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Option<usize>> {
        let position = read_position(self.rules, board, player, cells)?;
        let level = read_level(level)?;
        let mut random = read_seed(board.py(), seed, position)?;
        self.ask(board.py(), position, |solver, board, player| {
            solver.choose_move(level, board, player, || random.u32(..))
        })
    }

    /// Ground truth for N boards, as a dict of int8 arrays.
    ///
    /// `boards` is an array of shape (N, squares) or (N, height, width), or any iterable of boards.
    /// `player` is one side for them all, or one for each.
    ///
    /// - "player": the side to move, 1 for X and -1 for O
    /// - "result": 1 for a win, 0 for a draw and -1 for a loss
    /// - "plies": the moves to the end
    /// - "best_move": a square, or -1 when the game is over
    /// - "moves": of shape (N, squares), the result of each move, or ILLEGAL (-2)
    ///
    /// A bad board raises ValueError with its row. Other threads run meanwhile.
    #[pyo3(signature = (boards, player=None, *, cells=None))]
    fn label<'py>(
        &self,
        boards: &Value<'py>,
        player: Option<&Value<'py>>,
        cells: Option<&Value<'py>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        label::label(&self.pool, self.rules, boards, player, &Cells::new(boards.py(), cells)?)
    }

    /// Measures `agent(board, player)` against perfect play, and gives a Report.
    ///
    /// The agent gets text such as "XO..X...." and "X" or "O", and returns a square or
    /// (row, column). It is asked every position of a small game, and otherwise a sample of 1,000.
    ///
    /// - sample: ask this many positions in which a mistake is possible
    /// - seed: decides the sample, and hard's choices in games
    /// - repeat: ask each position this many times, for an agent that uses randomness
    /// - games: also play this many games against hard moving first, and as many moving second
    /// - keep_going: count an exception against its position, instead of raising it
    #[pyo3(signature = (agent, *, sample=None, seed=0, repeat=1, games=0, keep_going=false))]
    fn grade<'py>(
        &self,
        agent: &Value<'py>,
        sample: Option<i128>,
        seed: i128,
        repeat: i128,
        games: i128,
        keep_going: bool,
    ) -> PyResult<Value<'py>> {
        let mut plan = Plan::default();
        plan.sample = sample.map(|sample| at_least(1, "sample", sample)).transpose()?;
        plan.seed = at_least(0, "seed", seed)?;
        plan.repeat = at_least(1, "repeat", repeat)?;
        plan.games = at_least(0, "games", games)?;
        // The command has a limit because it restarts a program. An exception costs nothing.
        plan.keep_going = if keep_going { usize::MAX } else { 0 };
        grade::grade(&self.pool, agent, plan)
    }

    fn __repr__(&self) -> String {
        let misere = if self.misere() { ", misere=True" } else { "" };
        format!(
            "Solver(width={}, height={}, line={}{misere})",
            self.width(),
            self.height(),
            self.line()
        )
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (usize, usize, usize, bool)) {
        (py.get_type::<Self>(), (self.width(), self.height(), self.line(), self.misere()))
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
        let answer = if self.rules == Rules::STANDARD {
            // A few table reads take less time than letting go of the GIL.
            work(&mut mnk::Solver::new(Rules::STANDARD).map_err(value_error)?)
        } else {
            self.pool.lend(py, work)?
        };
        answer.map_err(value_error)
    }
}
