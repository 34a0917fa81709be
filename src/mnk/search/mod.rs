//! An exact search for normal play.
//!
//! Everything rests on one question: can the *attacker* make a line within so many of its own
//! moves, whatever the *defender* does? `prover` answers it. A position is won if the side to move
//! can, lost if the other side can, and drawn if neither can. The least number of moves gives the plies.
//! `evaluate` asks those questions, `answers` shares a limit among them, and `advice` finds a move
//! where that limit is too low.

mod advice;
mod answers;
mod clock;
mod evaluate;
mod line_set;
mod lines;
mod matching;
mod memory;
mod meter;
mod order;
mod pairing;
mod proof;
mod prover;
mod side;
mod zone;

use core::{fmt, ops::ControlFlow, time::Duration};

use super::{
    Board, LookupError, Moves, Oracle, Rules, SolveError,
    book::{self, Book, NO_BOOK},
    merits::Merits,
    source::{Advice, Effort, Purpose, Source},
};
use crate::rules::{Evaluation, Player, Verdict};
use clock::Clock;
use lines::Lines;
use memory::{Memory, Usage};
pub(super) use meter::Watcher;
use meter::{Deadline, Limits, Meter};
use pairing::Pairing;
use prover::{Hints, Prover};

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
    usage: Usage,
    limits: Limits,
    book: Book,
    last_hints: Option<Hints>,
    /// That of the present question.
    deadline: Deadline,
}

impl<M: AsMut<[u64]>> Search<M> {
    /// A search that knows nothing yet.
    ///
    /// # Errors
    ///
    /// If the rules are misère.
    pub fn new(rules: Rules, memory: M) -> Result<Self, SolveError> {
        if rules.is_misere() {
            return Err(SolveError::Misere);
        }
        Ok(Self::with_limits(rules, memory, Limits::default()))
    }

    /// Another like it, which knows nothing yet.
    #[cfg(feature = "std")]
    pub(super) fn twin(&self, memory: M) -> Self {
        Self { book: self.book, ..Self::with_limits(self.lines.rules, memory, self.limits) }
    }

    fn with_limits(rules: Rules, memory: M, limits: Limits) -> Self {
        Self {
            lines: Lines::new(rules),
            pairing: Pairing::NEW,
            memory,
            nodes: 0,
            limits,
            book: NO_BOOK,
            last_hints: None,
            deadline: Deadline::default(),
            usage: Usage::default(),
        }
    }

    /// Limits each question to so many nodes, or lifts the limit. There is none at first, and
    /// [`Rules::default_max_nodes`] suggests one. Past it, a question fails with
    /// [`LookupError::NodeLimit`].
    ///
    /// With a limit, each question starts afresh. So whether it is proved depends only on the
    /// limit and the length of the memory, and never on what was asked before.
    #[must_use]
    pub fn with_max_nodes(mut self, max_nodes: Option<u64>) -> Self {
        self.set_max_nodes(max_nodes);
        self
    }

    /// As [`with_max_nodes`](Self::with_max_nodes), in place.
    pub fn set_max_nodes(&mut self, max_nodes: Option<u64>) {
        self.limits.nodes = max_nodes;
    }

    /// Limits each call to so much time, as `Solver::with_max_time` does. `clock` gives the time
    /// since any fixed moment.
    #[must_use]
    pub fn with_max_time(mut self, max_time: Duration, clock: fn() -> Duration) -> Self {
        self.set_max_time(max_time, clock);
        self
    }

    /// As [`with_max_time`](Self::with_max_time), in place. It keeps what it has proved.
    pub fn set_max_time(&mut self, max_time: Duration, clock: fn() -> Duration) {
        self.limits.time = Some((clock::nanoseconds(max_time), Clock::Rust(clock)));
    }

    /// For the C library: the same by a clock of C's, or with none no limit.
    #[doc(hidden)]
    pub fn set_max_microseconds(&mut self, most: u64, clock: Option<extern "C" fn() -> u64>) {
        self.limits.time =
            clock.map(|read| (clock::of_microseconds(most), Clock::C { read, start: 0 }));
    }

    /// Says whether it takes the openings of some large boards from the book, as a `Solver` does. At
    /// first it does not, and a program that never calls this links no book.
    pub fn set_book(&mut self, has_book: bool) {
        self.book = if has_book { book::page } else { NO_BOOK };
    }

    /// For the book's writer: the move that hard secures for `goal`, with the least that it gives.
    #[doc(hidden)]
    pub fn secure(
        &mut self,
        board: Board,
        player: Player,
        goal: Verdict,
    ) -> Result<Option<(usize, Verdict)>, LookupError> {
        self.begin();
        self.prover(UNWATCHED).secure_for_book(board, player, goal, &mut Moves::new())
    }

    /// For the book's proof: whether `winner` wins from an unfinished position, in however many plies.
    #[doc(hidden)]
    pub fn wins(
        &mut self,
        board: Board,
        player: Player,
        winner: Player,
    ) -> Result<bool, LookupError> {
        self.begin();
        self.is_won_by(board, player, winner)
    }

    /// The limit of nodes for each question, if it has one.
    pub const fn max_nodes(&self) -> Option<u64> {
        self.limits.nodes
    }

    /// How many positions it has visited since it was made or cleared, leaves included.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Forgets all that it has proved, and counts nodes from 0 again.
    pub fn clear(&mut self) {
        self.forget();
        self.nodes = 0;
    }

    fn forget(&mut self) {
        (self.usage, self.pairing, self.last_hints) = (Usage::default(), Pairing::NEW, None);
    }

    pub(super) fn watched<'a>(&'a mut self, watcher: Watcher<'a>) -> impl Source + 'a {
        self.prover(watcher)
    }

    #[inline(never)]
    fn prover<'a>(&'a mut self, watcher: Watcher<'a>) -> Prover<'a> {
        Prover {
            book: self.book,
            last_hints: &mut self.last_hints,
            lines: &self.lines,
            memory: Memory {
                words: self.memory.as_mut(),
                rules: self.lines.rules,
                usage: &mut self.usage,
                affordable: self.limits.affordable_slots(),
            },
            meter: Meter {
                nodes: &mut self.nodes,
                limits: &self.limits,
                deadline: self.deadline,
                watcher,
            },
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
        self.deadline = self.limits.deadline(self.nodes);
        // Earlier questions must not decide whether this one is proved within its nodes.
        if self.limits.nodes.is_some() {
            self.forget();
        }
    }

    fn renew_nodes(&mut self) {
        self.deadline = self.deadline.renewed(self.nodes, self.limits.nodes);
    }

    fn is_timed(&self) -> bool {
        self.limits.time.is_some()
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

    fn is_won_by(
        &mut self,
        board: Board,
        player: Player,
        winner: Player,
    ) -> Result<bool, LookupError> {
        self.watched(UNWATCHED).is_won_by(board, player, winner)
    }

    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        effort: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        self.watched(UNWATCHED).read_all(board, player, effort)
    }

    fn advise(
        &mut self,
        board: Board,
        player: Player,
        purpose: Purpose,
    ) -> Result<Advice, LookupError> {
        self.watched(UNWATCHED).advise(board, player, purpose)
    }

    fn needs_advice(&self) -> bool {
        self.limits.nodes.is_some() || self.is_timed() || self.has_book()
    }

    fn has_book(&self) -> bool {
        (self.book)(Board::empty(self.lines.rules), Player::X).goal.is_some()
    }

    /// The book's move comes first where it is best, since no other may be in reach.
    fn merits(&self, board: Board, player: Player) -> Merits {
        let page = (self.book)(board, player);
        match page.evaluation.and(page.kept) {
            Some((square, _)) => Merits::of_square(Some(square)),
            None => Merits::of_lines(board, player),
        }
    }
}

impl<M> fmt::Debug for Search<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({}; {} nodes)", self.lines.rules, self.nodes)
    }
}
