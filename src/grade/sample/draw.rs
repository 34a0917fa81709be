//! Drawing a sample, from whichever source suits the board.

use super::{games, layers};
use crate::mnk::{Analysis, Game, LookupError, Oracle, Solver};

/// Up to this size every position can be tried. Beyond it most are of no real game.
pub(super) const MOST_SQUARES_TO_TRY_ALL: usize = 16;

/// What came of [drawing](Self::draw) a sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// How many positions were left out, since they were not proved within the solver's limit.
    pub passed_over: usize,
    /// Whether every position was tried. Beyond 16 squares a sample ends when finds grow too rare.
    pub is_exhausted: bool,
}

impl Sample {
    /// Hands `take` distinct unfinished positions of games that X begins, until it answers `false` or
    /// no more are found. With `min_depth` they are of that [`depth`](super::depth) or more.
    ///
    /// Each comes as a game that has reached it, with its analysis. During a wait `take` gets `None`, to
    /// show progress or give up. The rules, the seed and the solver's limit of nodes decide the order, on
    /// every platform and on any number of cores. No other thread outlives the call.
    ///
    /// ```
    /// use tic_tac_table::grade::Sample;
    /// use tic_tac_table::mnk::{LookupError, Solver};
    ///
    /// let mut games = Vec::new();
    /// Sample::draw(&Solver::new("5x5, line 4".parse()?)?, 7, Some(3), |found| {
    ///     games.extend(found.map(|(game, _analysis)| game));
    ///     Ok::<_, LookupError>(games.len() < 10)
    /// })?;
    /// assert_eq!(games.len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first from `take`, or from the solver.
    pub fn draw<E: From<LookupError>>(
        solver: &Solver,
        seed: u64,
        min_depth: Option<u8>,
        take: impl FnMut(Option<(Game, Analysis)>) -> Result<bool, E>,
    ) -> Result<Self, E> {
        if solver.rules().squares() <= MOST_SQUARES_TO_TRY_ALL {
            layers::draw(solver.clone(), seed, min_depth, take)
        } else {
            games::draw(solver.clone(), seed, min_depth, take)
        }
    }
}
