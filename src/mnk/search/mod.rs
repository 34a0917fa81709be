//! An exact search for normal play.
//!
//! Everything rests on one question: can the *attacker* make a line within so many of its own
//! moves, whatever the *defender* does? `prover` answers it. A position is won if the side to move
//! can, lost if the other side can, and drawn if neither can. The least number of moves gives the plies.
//! `evaluate` asks those questions, and `answers` shares a limit of nodes among them.

mod answers;
mod evaluate;
mod line_set;
mod lines;
mod memory;
mod meter;
mod order;
mod pairing;
mod proof;
mod prover;
mod side;
mod zone;

use core::{fmt, num::NonZeroU8, ops::ControlFlow};

use super::{
    Board, LookupError, Moves, Oracle, Rules, SolveError,
    oracle::{Effort, Source},
};
use crate::rules::{Evaluation, Player};
use lines::Lines;
use memory::Memory;
use meter::Meter;
pub(super) use meter::Watcher;
use pairing::Pairing;
use prover::Prover;

pub(super) const UNWATCHED: Watcher<'static> = &|_| ControlFlow::Continue(());

/// An [`Oracle`] that searches, for normal play on up to 64 squares. It needs no `std`.
///
/// It remembers what it has proved in memory that you lend it: an array, a slice or a `Vec`. A
/// position takes three words, or six on over 32 squares. Less memory makes it slower and never
/// wrong, and none at all will do.
///
/// Beyond 25 squares some positions take hours, so set a [limit](Self::with_max_nodes).
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Board, Oracle, Rules, Search};
///
/// let rules = Rules::new(5, 5, 4)?;
/// let mut memory = [0; 4096];
/// let mut search = Search::new(rules, &mut memory[..])?;
/// assert_eq!(search.evaluate(Board::empty(rules), Player::X)?.to_string(), "draw in 25");
/// println!("{} nodes", search.nodes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search<M> {
    lines: Lines,
    pairing: Pairing,
    memory: M,
    nodes: u64,
    max_nodes: Option<u64>,
    /// The count of nodes at which the present question reaches the limit.
    deadline: u64,
    era: NonZeroU8,
}

impl<M: AsMut<[u64]>> Search<M> {
    /// A search that knows nothing yet. It clears `memory`.
    ///
    /// # Errors
    ///
    /// If the rules are misère.
    pub fn new(rules: Rules, memory: M) -> Result<Self, SolveError> {
        if rules.is_misere() {
            return Err(SolveError::Misere);
        }
        let mut search = Self::in_zeroed(rules, memory);
        search.clear();
        Ok(search)
    }

    /// For normal play, in memory that is all zero. It is left untouched until it is needed.
    pub(super) fn in_zeroed(rules: Rules, memory: M) -> Self {
        Self {
            lines: Lines::new(rules),
            pairing: Pairing::new(rules),
            memory,
            nodes: 0,
            max_nodes: None,
            deadline: u64::MAX,
            era: NonZeroU8::MIN,
        }
    }

    /// Limits each question to so many nodes, or lifts the limit. There is none at first, and
    /// [`Rules::default_max_nodes`] suggests one. Past it, a question fails with
    /// [`LookupError::NodeLimit`].
    ///
    /// With a limit, each question starts afresh. So whether it is proved depends only on the
    /// limit and the length of the memory, and never on what was asked before.
    #[must_use]
    pub fn with_max_nodes(self, max_nodes: Option<u64>) -> Self {
        Self { max_nodes, ..self }
    }

    /// The limit of nodes for each question, if it has one.
    pub const fn max_nodes(&self) -> Option<u64> {
        self.max_nodes
    }

    /// How many positions it has visited since it was made or cleared, leaves included.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Forgets all that it has proved, and counts nodes from 0 again.
    pub fn clear(&mut self) {
        self.memory.as_mut().fill(0);
        self.nodes = 0;
    }

    pub(super) fn watched<'a>(&'a mut self, watcher: Watcher<'a>) -> impl Source + 'a {
        Prover {
            lines: &self.lines,
            memory: Memory { words: self.memory.as_mut(), rules: self.lines.rules, era: self.era },
            meter: Meter { nodes: &mut self.nodes, deadline: self.deadline, watcher },
            max_nodes: self.max_nodes,
            pairing: &mut self.pairing,
            is_to_the_end: false,
        }
    }
}

impl<M: AsMut<[u64]>> Oracle for Search<M> {
    fn rules(&self) -> Rules {
        self.lines.rules
    }
}

impl<M: AsMut<[u64]>> Source for Search<M> {
    fn begin(&mut self) {
        self.deadline = meter::deadline(self.nodes, self.max_nodes);
        // Earlier questions must not decide whether this one is proved within the limit.
        if self.max_nodes.is_some() {
            self.era = self.era.checked_add(1).unwrap_or_else(|| {
                self.memory.as_mut().fill(0);
                NonZeroU8::MIN
            });
        }
    }

    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.watched(UNWATCHED).read(board, player)
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        self.watched(UNWATCHED).concedes(board, player, goal)
    }

    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        effort: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        self.watched(UNWATCHED).read_all(board, player, effort)
    }

    fn guess(&mut self, board: Board, player: Player) -> Result<u64, LookupError> {
        self.watched(UNWATCHED).guess(board, player)
    }
}

impl<M> fmt::Debug for Search<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({}; {} nodes)", self.lines.rules, self.nodes)
    }
}
