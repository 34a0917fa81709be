//! Which positions a player is asked, and in what order.

use std::{fmt, hint::black_box, sync::Arc, time::Instant, vec, vec::Vec};

use super::{
    asking::{Halt, Log, Run},
    plan::Plan,
};
use crate::{
    Player,
    grade::{
        reply::{Judgement, Reply, Stop},
        report::{Report, SolverTimes},
        sample::{DEEP, Order, Questions, Random, Sample, Shuffle, examine, full_run, unfinished},
    },
    mnk::{Board, LookupError, Oracle, Sequence, Solver},
};

const DEFAULT_SAMPLE: usize = 1000;

/// A set of positions with their ground truth, on which any number of players can be run.
///
/// With a run, it takes about 35 bytes for each position, and one more for each square.
#[derive(Clone)]
pub struct Benchmark {
    solver: Solver,
    plan: Plan,
    /// The positions to ask, and after them those that games have led to.
    questions: Questions,
    order: Order,
    origin: Origin,
    passed_over: usize,
    solver_times: SolverTimes,
    log: Arc<Log>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    WholeGame,
    Sample,
    Caller,
}

impl Benchmark {
    /// Chooses the positions, solves them on every core, and times the solver on them.
    ///
    /// # Errors
    ///
    /// If the solver is stopped, or its table is damaged.
    pub fn new(solver: Solver, plan: Plan) -> Result<Self, LookupError> {
        Self::with_progress(solver, plan, |_, _| {})
    }

    /// As [`new`](Self::new), calling `progress` with how many of a sample are drawn, and its size.
    pub fn with_progress(
        solver: Solver,
        plan: Plan,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, LookupError> {
        let rules = solver.rules();
        let default_size = || full_run(rules).is_none().then_some(DEFAULT_SAMPLE);
        let Some(size) = plan.sample.or_else(default_size) else {
            let benchmark = Self::with_positions(solver, plan, unfinished(rules), |_, _| {})?;
            return Ok(Self { origin: Origin::WholeGame, ..benchmark });
        };
        let (solver, size) = (solver.for_batches(), size.min(Plan::MOST_POSITIONS));
        let (mut questions, mut passed_over) = (Questions::new(rules), 0);
        let parts = match plan.min_depth {
            Some(depth) => vec![(plan.seed, depth, size)],
            // Deep positions are rare, and only they tell good players apart.
            None => vec![(plan.seed, DEEP, size.div_ceil(2)), (!plan.seed, 1, size)],
        };
        for (seed, depth, until) in parts {
            if questions.len() < until {
                let sample = Sample::draw(&solver, seed, Some(depth), |found| {
                    if let Some((game, truth)) = found {
                        questions.push_drawn(game, truth);
                    }
                    progress(questions.len() as u64, size as u64);
                    Ok::<_, LookupError>(questions.len() < until)
                });
                passed_over += sample?.passed_over;
            }
        }
        Self::of(solver, plan, questions, Origin::Sample, passed_over)
    }

    /// A benchmark on your own positions, in place of the plan's sample. It leaves out those that
    /// are finished, repeated, under the plan's depth or [not proved](Self::passed_over).
    ///
    /// It calls `progress` with how many are solved, and how many there are.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if the solver does not answer for one of the positions.
    pub fn with_positions(
        solver: Solver,
        plan: Plan,
        positions: impl IntoIterator<Item = (Board, Player)>,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, LookupError> {
        let solver = solver.for_batches();
        let (mut questions, mut done, mut passed_over) = (Questions::new(solver.rules()), 0, 0);
        let positions = Vec::from_iter(positions);
        let solve = |solver: &mut Solver, &(board, player): &(Board, Player)| {
            let truth = examine(solver, board, player, plan.min_depth);
            Ok::<_, LookupError>((board, player, LookupError::unless_at_limit(truth)?))
        };
        solver.clone().map_on_every_core(positions.iter(), solve, |solved| {
            done += u64::from(solved.is_some());
            match solved.transpose()? {
                Some((_, _, None)) => passed_over += 1,
                Some((board, player, Some(Some(truth))))
                    if !board.is_game_over() && questions.find(board, player).is_none() =>
                {
                    questions.push(board, player, &truth.into());
                }
                _ => {}
            }
            progress(done, positions.len() as u64);
            Ok::<_, LookupError>(true)
        })?;
        Self::of(solver, plan, questions, Origin::Caller, passed_over)
    }

    fn of(
        solver: Solver,
        plan: Plan,
        questions: Questions,
        origin: Origin,
        passed_over: usize,
    ) -> Result<Self, LookupError> {
        let order = Order { count: questions.len() };
        // A clone remembers nothing of earlier searches.
        let solver_times = time_best_moves(solver.clone(), &questions, order)?;
        Ok(Self {
            solver,
            plan,
            questions,
            order,
            origin,
            passed_over,
            solver_times,
            log: Arc::new(|_| Ok(())),
        })
    }

    /// Has each run hand `log` every [`Judgement`] as soon as it is made. A [`Stop`] from it ends the run.
    #[must_use]
    pub fn with_log(
        self,
        log: impl Fn(&Judgement) -> Result<(), Stop> + Send + Sync + 'static,
    ) -> Self {
        Self { log: Arc::new(log), ..self }
    }

    /// How many positions there are. A sample falls short of its plan if no more were found.
    pub fn positions(&self) -> usize {
        self.order.count
    }

    /// How many positions were left out, since they were not proved within the solver's limit.
    pub fn passed_over(&self) -> usize {
        self.passed_over
    }

    /// The most times that a run calls the player, for a progress bar.
    pub fn most_calls(&self) -> usize {
        let passes = self.positions().saturating_mul(self.plan.repeat.max(1));
        let games = self.plan.games.saturating_mul(self.solver.rules().squares());
        passes.saturating_add(self.count_to_ask_twice()).saturating_add(games)
    }

    /// Asks `player` each position, the late ones first, then asks again, then plays the games.
    ///
    /// A [`Stop`] from the player ends the run, unless the plan [keeps going](Plan::keep_going)
    /// from it, and so does a solver that is stopped during a game. The report then says so, and
    /// covers what was answered before.
    ///
    /// # Errors
    ///
    /// If the solver's table is damaged.
    pub fn run(
        &mut self,
        mut player: impl FnMut(Board, Player) -> Result<Reply, Stop>,
    ) -> Result<Report, LookupError> {
        self.run_with_history(|board, mover, _| player(board, mover))
    }

    /// As [`run`](Self::run), for a player that also takes the position's [`history`](Judgement::history).
    pub fn run_with_history(
        &mut self,
        mut player: impl FnMut(Board, Player, Option<Sequence>) -> Result<Reply, Stop>,
    ) -> Result<Report, LookupError> {
        let log = self.log.clone();
        let mut run = Run::new(self.plan, self.order, &mut player, &*log);
        let stopped = match self.ask_everything(&mut run) {
            Ok(()) => None,
            Err(Halt::Stop(stop)) => Some(stop),
            Err(Halt::Solver(error)) => return Err(error),
        };
        let report =
            run.report(&self.questions, &self.solver_times, self.origin == Origin::WholeGame);
        // A sample draws another position in place of one that it cannot prove.
        let unasked = if self.origin == Origin::Sample { 0 } else { self.passed_over };
        Ok(Report {
            expected: Some(self.positions()),
            sample_seed: (self.origin == Origin::Sample).then_some(self.plan.seed),
            min_depth: self.plan.min_depth,
            passed_over: self.passed_over,
            max_nodes: self.solver.max_nodes(),
            stopped: stopped.or(report.stopped),
            is_live: true,
            missing: self.positions() - report.positions + unasked,
            ..report
        })
    }

    fn ask_everything(&mut self, run: &mut Run) -> Result<(), Halt> {
        for _ in 0..self.plan.repeat.max(1) {
            run.pass(&self.questions)?;
        }
        for number in self.to_ask_twice() {
            run.ask_again(&self.questions, number)?;
        }
        run.play_games(&mut self.questions, &mut self.solver)
    }

    /// A fifth of the positions, from 20 to 200, unless the plan says how often to ask.
    fn count_to_ask_twice(&self) -> usize {
        let count = (self.positions() / 5).clamp(20, 200).min(self.positions());
        if self.plan.repeat > 0 { 0 } else { count }
    }

    /// The move numbers take turns. That takes in the openings, where a player has most room to vary.
    fn to_ask_twice(&self) -> Vec<usize> {
        let (count, mut random) = (self.count_to_ask_twice(), Random(self.plan.seed));
        let mut in_turns = Vec::new();
        for same_move in self.order.by_move(&self.questions) {
            let size = same_move.clone().count();
            if size > 0 {
                let turns = Shuffle::new(size as u32, &mut random).zip(same_move);
                in_turns.extend(turns.filter(|&(turn, _)| turn < count as u32));
            }
        }
        in_turns.sort_by_key(|&(turn, _)| turn);
        in_turns.into_iter().take(count).map(|(_, number)| number).collect()
    }
}

impl fmt::Debug for Benchmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Benchmark({}; {} positions)", self.solver.rules(), self.positions())
    }
}

fn time_best_moves(
    mut solver: Solver,
    questions: &Questions,
    order: Order,
) -> Result<SolverTimes, LookupError> {
    let most = if solver.rules().default_max_nodes().is_some() { 100 } else { 10_000 };
    let stride = order.count.div_ceil(most).max(1);
    let time = |number| {
        let (board, player) = (questions.get(number).board(), questions.get(number).player());
        let started = Instant::now();
        match black_box(solver.best_move(black_box(board), player)) {
            Ok(_) | Err(LookupError::NodeLimit) => Ok(started.elapsed()),
            Err(error) => Err(error),
        }
    };
    let times = order.numbers(questions).step_by(stride).map(time).collect::<Result<_, _>>()?;
    Ok(SolverTimes { times, stride })
}
