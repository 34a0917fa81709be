mod cores;

use std::{
    boxed::Box,
    fmt,
    ops::ControlFlow,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
    vec,
    vec::Vec,
};

use super::{
    Board, BuiltIn, LookupError, Moves, Oracle, Rules, Search, SolveError, TableBuf,
    merits::Merits,
    search::{self, UNWATCHED},
    source::{Advice, Effort, Purpose, Source},
};
use crate::rules::{Evaluation, Player};

/// Words of memory for a search: 8 MiB, which the system hands over only as it is used.
const SEARCH_WORDS: usize = 1 << 20;
/// Up to this many squares a table is solved in a few hundredths of a second.
const MAX_QUICK_TABLE_SQUARES: usize = 16;

type Watcher = dyn Fn(u64) -> ControlFlow<()> + Send + Sync;

/// The right [`Oracle`] for some rules. Needs the `std` feature.
///
/// It takes the built-in tables for ordinary tic-tac-toe, solves a table for misère, and
/// otherwise searches, with a book for the openings of some large boards. A clone shares the table
/// and has its own memory for searching, so give each thread one.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Board, Oracle, Solver};
///
/// for (rules, value) in [("3x3, line 3", "draw in 9"), ("5x5, line 3", "win in 5")] {
///     let mut solver = Solver::new(rules.parse()?)?;
///     let empty = Board::empty(solver.rules());
///     assert_eq!(solver.evaluate(empty, Player::X)?.to_string(), value);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    kind: Kind,
    /// Whether the limit of nodes is the user's, and not the default.
    has_own_limit: bool,
    watcher: Option<Arc<Watcher>>,
    /// The clones that work on other cores. They are dropped when a limit changes.
    helpers: Vec<Self>,
}

enum Kind {
    BuiltIn,
    Table(Arc<TableBuf>),
    Search(Box<Search<Vec<u64>>>),
}

impl Solver {
    /// The oracle that gives its first answer soonest. Beyond 25 squares it has a
    /// [limit](Self::with_max_nodes), so that no question takes long.
    ///
    /// # Errors
    ///
    /// For misère on more than 20 squares, or with too little memory for its table.
    pub fn new(rules: Rules) -> Result<Self, SolveError> {
        Self::with_progress(rules, |_, _| {})
    }

    /// As [`new`](Self::new). If it solves a table, it calls `progress` often with the work done
    /// and the total.
    pub fn with_progress(
        rules: Rules,
        progress: impl FnMut(u64, u64) + Send,
    ) -> Result<Self, SolveError> {
        let kind = match (rules, rules.is_misere()) {
            (Rules::STANDARD, _) => Kind::BuiltIn,
            (_, false) => {
                let mut search = Search::new(rules, vec![0; SEARCH_WORDS])?;
                search.set_book(true);
                Kind::Search(search.with_max_nodes(rules.default_max_nodes()).into())
            }
            _ if !rules.fits_table() => return Err(SolveError::Misere),
            _ => Kind::Table(TableBuf::solve_with_progress(rules, progress)?.into()),
        };
        Ok(Self::of(kind))
    }

    const fn of(kind: Kind) -> Self {
        Self { kind, has_own_limit: false, watcher: None, helpers: Vec::new() }
    }

    /// The same answers, for thousands of questions: up to 16 squares, it solves a table now,
    /// unless it has a limit of nodes.
    #[must_use]
    pub fn for_batches(mut self) -> Self {
        let is_small = self.rules().squares() <= MAX_QUICK_TABLE_SQUARES;
        if is_small && matches!(&self.kind, Kind::Search(search) if search.max_nodes().is_none()) {
            // With no memory for a table, the search still answers.
            self.kind =
                TableBuf::solve(self.rules()).map_or(self.kind, |table| Kind::Table(table.into()));
            self.helpers.clear();
        }
        self
    }

    /// Limits each question to so many nodes, as [`Search::with_max_nodes`] does, or lifts the
    /// limit. At first it is [`Rules::default_max_nodes`]. A table needs none.
    #[must_use]
    pub fn with_max_nodes(mut self, max_nodes: Option<u64>) -> Self {
        self.change_search(|search| search.set_max_nodes(max_nodes));
        Self { has_own_limit: true, ..self }
    }

    /// Has it search even the openings that its book holds, as when the search is to be measured.
    #[must_use]
    pub fn without_book(mut self) -> Self {
        self.change_search(|search| search.set_book(false));
        self
    }

    /// Limits each call to so much time, in place of the default limit of nodes. Past it, hard still
    /// moves, [`analyze_partly`](Oracle::analyze_partly) keeps what it has proved, and the rest fail
    /// with [`LookupError::TimeLimit`]. That holds even for a limit of zero.
    ///
    /// Unless it also has a limit of nodes, it keeps what it has proved, so that asking again proves more.
    /// What is proved in time depends on the machine. A table needs no limit.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tic_tac_table::{Level, Player, mnk::{Board, Oracle, Solver}};
    ///
    /// let mut solver = Solver::new("8x8, line 5".parse()?)?.with_max_time(Duration::from_millis(10));
    /// let board = Board::empty(solver.rules());
    /// assert!(solver.choose_move(Level::Hard, board, Player::X, || 0)?.is_some());
    /// assert_eq!(solver.analyze_partly(board, Player::X)?.ranking().len(), 64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_max_time(mut self, max_time: Duration) -> Self {
        self.set_max_time(max_time);
        self
    }

    /// As [`with_max_time`](Self::with_max_time), in place, for a server that has a new deadline for
    /// each request. It keeps what it has proved.
    pub fn set_max_time(&mut self, max_time: Duration) {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        let max_nodes = self.max_nodes().filter(|_| self.has_own_limit);
        self.change_search(|search| {
            search.set_max_nodes(max_nodes);
            search.set_max_time(max_time, || START.elapsed());
        });
    }

    fn change_search(&mut self, change: impl FnOnce(&mut Search<Vec<u64>>)) {
        if let Kind::Search(search) = &mut self.kind {
            change(search);
            self.helpers.clear();
        }
    }

    /// The limit of nodes for each question. `None` if it has none, or does not search.
    pub fn max_nodes(&self) -> Option<u64> {
        match &self.kind {
            Kind::Search(search) => search.max_nodes(),
            _ => None,
        }
    }

    /// Whether it searches, rather than reading a table.
    pub fn searches(&self) -> bool {
        matches!(self.kind, Kind::Search(_))
    }

    /// Has each search call `watcher` every few milliseconds, with the nodes so far. If that
    /// breaks, the question fails with [`LookupError::Stopped`], and the solver stays usable.
    #[must_use]
    pub fn watch_search(
        self,
        watcher: impl Fn(u64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }
}

/// Answers from this table. Ordinary tic-tac-toe still takes the built-in ones.
impl From<TableBuf> for Solver {
    fn from(table: TableBuf) -> Self {
        let is_standard = table.as_table().rules() == Rules::STANDARD;
        let kind = if is_standard { Kind::BuiltIn } else { Kind::Table(table.into()) };
        Self::of(kind)
    }
}

impl Oracle for Solver {
    #[inline]
    fn rules(&self) -> Rules {
        match &self.kind {
            Kind::BuiltIn => BuiltIn.rules(),
            Kind::Table(table) => table.as_table().rules(),
            Kind::Search(search) => search.rules(),
        }
    }
}

/// Calls a method of whichever oracle a solver has picked.
macro_rules! delegate {
    ($solver:ident.$method:ident($($argument:expr),*)) => {
        match &mut $solver.kind {
            Kind::BuiltIn => BuiltIn.$method($($argument),*),
            Kind::Table(table) => table.as_table().$method($($argument),*),
            Kind::Search(search) => search.watched(watch(&$solver.watcher)).$method($($argument),*),
        }
    };
}

impl Source for Solver {
    #[inline]
    fn begin(&mut self) {
        if let Kind::Search(search) = &mut self.kind {
            search.begin();
        }
    }

    fn renew_nodes(&mut self) {
        if let Kind::Search(search) = &mut self.kind {
            search.renew_nodes();
        }
    }

    fn is_timed(&self) -> bool {
        matches!(&self.kind, Kind::Search(search) if search.is_timed())
    }

    #[inline]
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        delegate!(self.read(board, player))
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        delegate!(self.concedes(board, player, goal))
    }

    fn is_won_by(
        &mut self,
        board: Board,
        player: Player,
        winner: Player,
    ) -> Result<bool, LookupError> {
        delegate!(self.is_won_by(board, player, winner))
    }

    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        effort: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        delegate!(self.read_all(board, player, effort))
    }

    fn advise(
        &mut self,
        board: Board,
        player: Player,
        purpose: Purpose,
    ) -> Result<Advice, LookupError> {
        delegate!(self.advise(board, player, purpose))
    }

    #[inline]
    fn needs_advice(&self) -> bool {
        matches!(&self.kind, Kind::Search(search) if search.needs_advice())
    }

    fn has_book(&self) -> bool {
        matches!(&self.kind, Kind::Search(search) if search.has_book())
    }

    fn merits(&self, board: Board, player: Player) -> Merits {
        match &self.kind {
            Kind::BuiltIn => BuiltIn.merits(board, player),
            Kind::Table(table) => table.as_table().merits(board, player),
            Kind::Search(search) => search.merits(board, player),
        }
    }

    #[inline]
    fn is_built_in(&self) -> bool {
        matches!(self.kind, Kind::BuiltIn)
    }
}

fn watch(watcher: &Option<Arc<Watcher>>) -> search::Watcher<'_> {
    match watcher {
        Some(watcher) => &**watcher,
        None => UNWATCHED,
    }
}

impl Clone for Solver {
    fn clone(&self) -> Self {
        let kind = match &self.kind {
            Kind::BuiltIn => Kind::BuiltIn,
            Kind::Table(table) => Kind::Table(Arc::clone(table)),
            Kind::Search(search) => Kind::Search(search.twin(vec![0; SEARCH_WORDS]).into()),
        };
        Self { has_own_limit: self.has_own_limit, watcher: self.watcher.clone(), ..Self::of(kind) }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::BuiltIn => f.debug_tuple("Solver").field(&BuiltIn).finish(),
            Kind::Table(table) => f.debug_tuple("Solver").field(table).finish(),
            Kind::Search(search) => f.debug_tuple("Solver").field(search).finish(),
        }
    }
}
