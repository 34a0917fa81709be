//! Grading on the 3×3 board, in its own types.

use std::{time::Duration, vec::Vec};

use super::{
    Report,
    mnk::{self, Benchmark, Plan, Reply},
};
use crate::{
    Board, Player, Square,
    mnk::{BuiltIn, Rules, Solver},
};

const ANSWERS_ALL: &str = "the built-in table answers every 3×3 position";
const STANDARD: &str = "the standard rules give 3×3 boards";

/// Asks `player` for its move in each of the [`positions`] in turn, times it, and reports.
///
/// `None` and a taken square both count as illegal. Some positions are then asked a second time, to
/// check the player's [consistency](Report::consistency).
pub fn grade(mut player: impl FnMut(Board, Player) -> Option<Square>) -> Report {
    let ask = |board: crate::mnk::Board, mover| {
        Ok(reply_of(player(board.try_into().expect(STANDARD), mover)))
    };
    let solver = Solver::new(Rules::STANDARD).expect(ANSWERS_ALL);
    // A seeded player's answers depend on the order, and nothing here can time out.
    let benchmark = Benchmark::new(solver, Plan { late_positions_first: false, ..Plan::default() });
    Report::narrow(benchmark.and_then(|mut benchmark| benchmark.run(ask)).expect(ANSWERS_ALL))
}

/// The 5,478 positions of games that X begins, with the side to move, in rising order of marks.
///
/// A player is graded on the 4,520 that are unfinished.
pub fn positions() -> impl Iterator<Item = (Board, Player)> {
    let narrow = |(board, mover)| (Board::try_from(board).expect(STANDARD), mover);
    mnk::positions(Rules::STANDARD).map(narrow).collect::<Vec<_>>().into_iter()
}

/// Collects replies one at a time, for a player that [`grade`] cannot call.
///
/// ```
/// use tic_tac_table::grade::Grader;
/// use tic_tac_table::{Player, Square};
///
/// let mut grader = Grader::default();
/// grader.record("X../.../...".parse()?, Player::O, Some(Square::Top), None);
/// let report = grader.report();
/// assert_eq!((report.positions, report.mistakes, report.complete), (1, 1, false));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader(mnk::Grader);

impl Default for Grader {
    fn default() -> Self {
        Self(mnk::Grader::new(Rules::STANDARD))
    }
}

impl Grader {
    /// Notes the reply in one position, and how long it took if that is known.
    ///
    /// Any unfinished board counts, for either player; a finished one is ignored. A position that
    /// is answered twice keeps its worse reply, so that no mistake is hidden.
    pub fn record(
        &mut self,
        board: Board,
        player: Player,
        reply: Option<Square>,
        time: Option<Duration>,
    ) {
        let reply = reply_of(reply);
        let reply = time.map_or(reply, |time| reply.with_time(time));
        self.0.record(&mut BuiltIn, board.into(), player, reply).expect(ANSWERS_ALL);
    }

    /// The report on the replies so far.
    pub fn report(&self) -> Report {
        Report::narrow(self.0.report())
    }
}

fn reply_of(square: Option<Square>) -> Reply {
    square.map(Square::index).into()
}
