//! Reads a level, and the randomness that it plays by.

use fastrand::Rng;
use pyo3::{intern, prelude::*, sync::PyOnceLock, types::PyInt};
use tic_tac_table::{
    Level, Player,
    grade::Opponent,
    mnk::{Decision, LookupError, Oracle, Position},
};

use crate::error::{at_least, wrong_type, wrong_value};

/// Who chooses a move.
#[derive(Clone, Copy)]
pub enum Chooser {
    Level(Level),
    Opponent(Opponent),
}

impl Chooser {
    /// Whether it may ask a table or a search.
    pub fn looks_ahead(self) -> bool {
        !matches!(self, Self::Level(level) if level.percent() == 0)
    }

    #[inline]
    pub fn decide(
        self,
        oracle: &mut impl Oracle,
        position: Position,
        mut numbers: Rng,
    ) -> Result<Option<Decision>, LookupError> {
        let (board, player, random) = (position.board(), position.player(), || numbers.u32(..));
        match self {
            Self::Level(level) => oracle.decide(level, board, player, random),
            Self::Opponent(opponent) => opponent.decide(oracle, board, player, random),
        }
    }
}

/// A name or a percentage.
pub fn read_level(level: Option<&Bound<PyAny>>) -> PyResult<Chooser> {
    let Some(level) = level else { return Ok(Chooser::Level(Level::default())) };
    let name = level.str()?;
    let name = name.to_str()?;
    name.parse().map(Chooser::Level).or_else(|error| {
        let opponent = name.parse().map(Chooser::Opponent);
        opponent.map_err(|_| wrong_value(format_args!("{error}, or else safe"), level))
    })
}

/// An integer, or a number from a generator or else from Python's `random` module, which a forked
/// worker seeds afresh.
pub fn read_seed(py: Python, seed: Option<&Bound<PyAny>>) -> PyResult<u64> {
    static RANDOM: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let random = intern!(py, "random");
    let draw =
        |generator: &Bound<PyAny>| Ok(generator.call_method0(random)?.extract::<f64>()?.to_bits());
    match seed {
        None => draw(RANDOM.get_or_try_init(py, || py.import(random).map(Bound::unbind))?.bind(py)),
        Some(seed) if !seed.is_instance_of::<PyInt>() && seed.hasattr(random)? => draw(seed),
        Some(seed) => {
            let wanted = "a seed is a whole number, a random.Random or a NumPy generator";
            at_least(0, "seed", seed.extract().map_err(|_| wrong_type(wanted, seed))?)
        }
    }
}

/// The numbers for one move, in a row of a batch or else in row 0.
#[inline]
pub fn numbers_for(seed: u64, position: Position, row: usize) -> Rng {
    // With the seed alone, medium would play every move of a game as hard, or every one as easy.
    let [x, o] = Player::ALL.map(|player| position.board().mask(player));
    let of_row = (row as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ x.rotate_left(32) ^ o ^ of_row).fork()
}
