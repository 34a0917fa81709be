//! An exact search for normal play.
//!
//! Everything rests on one question: can the *attacker* make a line within so many of its own
//! moves, whatever the *defender* does? `prover` answers it. A position is won if the side to move
//! can, lost if the other side can, and drawn if neither can. The least number of moves gives the plies.

mod lines;
mod memory;
mod order;
mod pairing;
mod prover;
mod side;

use core::{fmt, ops::ControlFlow};

use super::{Board, LookupError, Oracle, Rules, SolveError, limit::Budget, oracle::Source};
use crate::rules::{Evaluation, Player};
use lines::Lines;
use memory::Memory;
use prover::Prover;

/// An [`Oracle`] that searches, for normal play on up to 64 squares. It needs no `std`.
///
/// It remembers what it has proved in memory that you lend it: an array, a slice or a `Vec`, at
/// one word a position. Less memory makes it slower and never wrong, and none at all will do.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Board, Oracle, Rules, Search};
///
/// let rules = Rules::new_large(5, 5, 4)?;
/// let mut memory = [0; 4096];
/// let mut search = Search::new(rules, &mut memory[..])?;
/// assert_eq!(search.evaluate(Board::empty(rules), Player::X)?.to_string(), "draw in 25");
/// println!("{} nodes", search.nodes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search<M> {
    lines: Lines,
    memory: M,
    nodes: u64,
    budget: Option<Budget>,
    era: u64,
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
        Self { lines: Lines::new(rules), memory, nodes: 0, budget: None, era: 1 }
    }

    /// Limits each question to so many nodes, or lifts the limit. There is none at first, and
    /// [`Rules::default_max_nodes`] suggests one. Past it, a question fails with
    /// [`LookupError::NodeLimit`].
    ///
    /// With a limit, each question starts afresh. So whether it is proved depends only on the
    /// limit and the length of the memory, and never on what was asked before.
    #[must_use]
    pub fn with_max_nodes(self, max_nodes: Option<u64>) -> Self {
        Self { budget: max_nodes.map(Budget::new), ..self }
    }

    /// The limit of nodes for each question, if it has one.
    pub fn max_nodes(&self) -> Option<u64> {
        self.budget.as_ref().map(|budget| budget.max_nodes)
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

    pub(super) fn watched<'a>(
        &'a mut self,
        watcher: &'a dyn Fn(u64) -> ControlFlow<()>,
    ) -> impl Source + 'a {
        if let Some(budget) = &mut self.budget {
            self.era += u64::from(core::mem::take(&mut budget.is_new_question));
        }
        Prover {
            left: self.budget.as_mut().map(|budget| &mut budget.left),
            lines: &self.lines,
            memory: Memory(self.memory.as_mut(), self.era),
            nodes: &mut self.nodes,
            watcher,
        }
    }
}

impl<M: AsMut<[u64]>> Oracle for Search<M> {
    fn rules(&self) -> Rules {
        self.lines.rules
    }
}

impl<M: AsMut<[u64]>> Source for Search<M> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.watched(&|_| ControlFlow::Continue(())).read(board, player)
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        self.watched(&|_| ControlFlow::Continue(())).concedes(board, player, goal)
    }

    fn budget(&mut self) -> Option<&mut Budget> {
        self.budget.as_mut()
    }
}

impl<M> fmt::Debug for Search<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({}; {} nodes)", self.lines.rules, self.nodes)
    }
}
