//! The library's answers as the numbers of one row.

use pyo3::{prelude::*, types::PyDict};
use tic_tac_table::{
    grade,
    mnk::{Analysis, MoveVerdict, PartialAnalysis, Position, Rules},
};

use super::sign;
use crate::evaluation::value;

/// No best move, no depth, or no square in a reply.
pub const NONE: i8 = -1;
/// The result of a move that cannot be played. It is under a loss, so `argmax` never picks it.
pub const ILLEGAL: i8 = -2;
/// Whatever was not proved within the limit of nodes.
pub const UNKNOWN: i8 = -3;

/// The arrays of every batch: those of a [`Summary`], and then two with a column for each square.
pub const NAMES: [&str; 6] = ["player", "result", "plies", "best_move", "moves", "safe_moves"];

pub const VERDICTS: [&str; 6] = [
    MoveVerdict::Unreadable.as_str(),
    MoveVerdict::Illegal.as_str(),
    MoveVerdict::Best.as_str(),
    MoveVerdict::Slower.as_str(),
    MoveVerdict::Mistake.as_str(),
    MoveVerdict::Unknown.as_str(),
];

/// Has NumPy see the safe moves' bytes as booleans.
pub fn finish(arrays: Bound<'_, PyDict>) -> PyResult<Bound<'_, PyDict>> {
    let safe_moves = arrays.as_any().get_item("safe_moves")?.call_method1("view", ("bool",))?;
    arrays.set_item("safe_moves", safe_moves)?;
    Ok(arrays)
}

/// The parts of a label that are one number each.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub player: i8,
    pub result: i8,
    pub plies: i8,
    pub best_move: i8,
}

impl Summary {
    pub fn of(position: Position, analysis: &PartialAnalysis) -> Self {
        let no_move = if analysis.moves().len() == 0 { NONE } else { UNKNOWN };
        Self {
            player: sign::of(Some(position.player())),
            result: analysis.evaluation().map_or(UNKNOWN, value),
            plies: analysis.evaluation().map_or(UNKNOWN, |known| known.plies() as i8),
            best_move: analysis.best_move().map_or(no_move, |square| square as i8),
        }
    }
}

pub fn write_moves(analysis: &PartialAnalysis, results: &mut [i8]) {
    results.fill(ILLEGAL);
    for (square, evaluation) in analysis.moves() {
        results[square] = evaluation.map_or(UNKNOWN, value);
    }
}

/// Writes 1 for each move that is proved to keep a proved result, and 0 for the other squares.
#[inline]
pub fn write_safe_moves(result: i8, moves: &[i8], safe: &mut [i8]) {
    for (safe, &played) in safe.iter_mut().zip(moves) {
        *safe = i8::from(played == result && result != UNKNOWN);
    }
}

pub fn depth(rules: Rules, analysis: &Analysis) -> i8 {
    grade::depth(rules, analysis).map_or(NONE, |depth| depth as i8)
}

/// An index into [`VERDICTS`].
pub fn verdict(verdict: MoveVerdict) -> i8 {
    match verdict {
        MoveVerdict::Unreadable => 0,
        MoveVerdict::Illegal => 1,
        MoveVerdict::Best => 2,
        MoveVerdict::Slower => 3,
        MoveVerdict::Mistake => 4,
        _ => 5,
    }
}
