//! Our own players, to compare others with.

use std::{boxed::Box, fmt, str::FromStr, string::ToString, time::Instant, vec, vec::Vec};

use crate::{
    Level, ParseValueError, Player,
    grade::{
        reply::{Reason, Reply, Stop},
        sample::Random,
    },
    mnk::{Board, LookupError, Oracle, Search, SolveError, Solver},
};

/// The search gets a word of memory for each subset of the squares, up to 2 MiB.
const MOST_MEMORY_BITS: usize = 18;

/// A player that needs no program. It parses from `random`, `search` or a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Baseline {
    /// One of the levels. [`Level::Easy`] is random play.
    Level(Level),
    /// [`Search`], which forgets all that it knows before each move, and counts its nodes.
    /// Past the solver's limit of nodes it plays as hard does.
    Search,
}

impl Baseline {
    /// The player, to hand to [`Benchmark::run`](super::Benchmark::run).
    ///
    /// # Errors
    ///
    /// If a search is asked to play misère.
    pub fn player(
        self,
        solver: &Solver,
        seed: u64,
    ) -> Result<impl FnMut(Board, Player) -> Result<Reply, Stop> + use<>, SolveError> {
        let rules = solver.rules();
        // The seed is inverted, so that it does not draw the numbers that hard draws against it.
        let (mut solver, mut random) = (solver.clone(), Random(!seed));
        let mut player: Box<dyn FnMut(_, _) -> _ + Send + Sync> = match self {
            Self::Level(level) => Box::new(move |board, player| {
                solver.choose_move(level, board, player, || random.next_u32()).map(Reply::from)
            }),
            Self::Search => {
                let memory = vec![0; 1 << rules.squares().min(MOST_MEMORY_BITS)];
                let mut search = Search::new(rules, memory)?.with_max_nodes(solver.max_nodes());
                Box::new(move |board, player| search_afresh(&mut search, board, player))
            }
        };
        Ok(move |board, mover| player(board, mover).map_err(stop))
    }
}

fn search_afresh(
    search: &mut Search<Vec<u64>>,
    board: Board,
    player: Player,
) -> Result<Reply, LookupError> {
    search.clear();
    let started = Instant::now();
    let square = match search.best_move(board, player) {
        Err(LookupError::NodeLimit) => search.choose_move(Level::Hard, board, player, || 0),
        proved => proved,
    }?;
    Ok(Reply::from(square).with_time(started.elapsed()).with_nodes(search.nodes()))
}

fn stop(error: LookupError) -> Stop {
    let reason = if error == LookupError::Stopped { Reason::Interrupted } else { Reason::Crash };
    Stop::new(reason, error.to_string())
}

impl FromStr for Baseline {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected =
            "a baseline is random, search, or a level: easy, careful, medium, hard or 0 to 100";
        match text.to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Level(Level::Easy)),
            "search" => Ok(Self::Search),
            level => level.parse().map(Self::Level).map_err(|_| ParseValueError { expected }),
        }
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Search => f.pad("search"),
        }
    }
}
