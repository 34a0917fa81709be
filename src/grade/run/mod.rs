//! Asking a player, or taking its recorded replies.

mod asking;
mod baseline;
mod benchmark;
mod grader;
mod plan;

pub use baseline::Baseline;
pub use benchmark::Benchmark;
pub use grader::Grader;
pub use plan::Plan;

use super::Report;
use crate::{
    Board, Player, Square,
    mnk::{self, Rules, Solver},
};

/// The default [`Benchmark`] on 3×3, for a player in that board's own types.
///
/// `None` and a taken square both count as illegal.
///
/// ```
/// let report = tic_tac_table::grade::grade(|board, _player| board.available_moves().next());
/// assert_eq!((report.positions, report.illegal), (4520, 0));
/// assert!(report.mistakes > 0 && !report.is_perfect());
/// ```
pub fn grade(mut player: impl FnMut(Board, Player) -> Option<Square>) -> Report {
    const ANSWERS_ALL: &str = "the built-in tables answer every 3×3 position";
    let ask = |board: mnk::Board, mover| {
        let square = board.try_into().ok().and_then(|board| player(board, mover));
        Ok(square.map(Square::index).into())
    };
    let solver = Solver::new(Rules::STANDARD).expect(ANSWERS_ALL);
    Benchmark::new(solver, Plan::default()).and_then(|mut all| all.run(ask)).expect(ANSWERS_ALL)
}
