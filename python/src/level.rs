//! Reads a level, and the randomness that it plays by.

use fastrand::Rng;
use pyo3::prelude::*;
use tic_tac_table::{Level, Player, grade::Opponent, mnk::Position};

use crate::error::{at_least, wrong_type, wrong_value};

/// Who chooses a move.
#[derive(Clone, Copy)]
pub enum Chooser {
    Level(Level),
    Opponent(Opponent),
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

/// The numbers for one move: from an integer, a generator, or else Python's `random` module,
/// which a forked worker seeds afresh.
pub fn read_seed(py: Python, seed: Option<&Bound<PyAny>>, position: Position) -> PyResult<Rng> {
    let seed = match seed {
        None => py.import("random")?.call_method0("random")?.extract::<f64>()?.to_bits(),
        Some(seed) if seed.hasattr("random")? => {
            seed.call_method0("random")?.extract::<f64>()?.to_bits()
        }
        Some(seed) => {
            let wanted = "a seed is a whole number, a random.Random or a NumPy generator";
            at_least(0, "seed", seed.extract().map_err(|_| wrong_type(wanted, seed))?)?
        }
    };
    // With the seed alone, medium would play every move of a game as hard, or every one as easy.
    let [x, o] = Player::ALL.map(|player| position.board().mask(player));
    Ok(Rng::with_seed(Rng::with_seed(seed).u64(..) ^ x.rotate_left(32) ^ o).fork())
}
