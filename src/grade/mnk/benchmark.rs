//! Which positions a player is asked, and in what order.

use std::{
    cmp::Reverse,
    hint::black_box,
    time::{Duration, Instant},
    vec::Vec,
};

use super::{
    answers::Question,
    plan::Plan,
    positions::{full_run, unfinished},
    random::{Random, Shuffle},
    reply::{Reply, Stop},
    report::Report,
    run::{Halt, Run},
    sample::Sample,
};
use crate::{
    Player,
    mnk::{Board, LookupError, Oracle, Solver},
};

const DEFAULT_SAMPLE: usize = 1000;

/// A set of positions with their ground truth, on which any number of players can be run.
#[derive(Clone, Debug)]
pub struct Benchmark {
    solver: Solver,
    plan: Plan,
    is_sample: bool,
    /// In the order of asking, which keeps those of one move number together.
    questions: Vec<Question>,
    solver_times: Vec<Duration>,
}

impl Benchmark {
    /// Chooses the positions, solves them, and times the solver on them.
    ///
    /// # Errors
    ///
    /// If the solver is stopped, or its table is damaged.
    pub fn new(solver: Solver, plan: Plan) -> Result<Self, LookupError> {
        Self::with_progress(solver, plan, |_, _| {})
    }

    /// As [`new`](Self::new), calling `progress` with how many of a sample are drawn, and its size.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn with_progress(
        solver: Solver,
        plan: Plan,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, LookupError> {
        let mut solver = solver.for_batches();
        let rules = solver.rules();
        let sample = plan.sample.or(full_run(rules).is_none().then_some(DEFAULT_SAMPLE));
        let mut questions: Vec<Question> = match sample {
            Some(size) => Sample::new(&mut solver, plan.seed)
                .take(size)
                .zip(1..)
                .map(|(found, drawn)| {
                    progress(drawn, size as u64);
                    found.map(|(board, player, truth)| Question { board, player, truth })
                })
                .collect::<Result<_, _>>()?,
            None => unfinished(rules)
                .map(|(board, player)| {
                    solver.analyze(board, player).map(|truth| Question { board, player, truth })
                })
                .collect::<Result<_, _>>()?,
        };
        if plan.late_positions_first {
            questions.sort_by_cached_key(|question| Reverse(question.marks()));
        }
        // A clone remembers nothing of the searches above.
        let solver_times = time_best_moves(solver.clone(), &questions)?;
        Ok(Self { solver, plan, is_sample: sample.is_some(), questions, solver_times })
    }

    /// How many positions there are. A sample falls short of its plan if no more were found.
    pub fn positions(&self) -> usize {
        self.questions.len()
    }

    /// The most times that a run calls the player, for a progress bar.
    pub fn most_calls(&self) -> usize {
        let passes = self.questions.len().saturating_mul(self.plan.repeat.max(1));
        let games = self.plan.games.saturating_mul(self.solver.rules().squares());
        passes.saturating_add(self.to_ask_twice().len()).saturating_add(games)
    }

    /// Asks `player` each position, the late ones first, then asks again, then plays the games.
    ///
    /// A [`Stop`] from the player ends the run, unless the plan [keeps going](Plan::keep_going)
    /// from it. The report then holds it, and covers what was answered before.
    ///
    /// # Errors
    ///
    /// If the solver is stopped during a game, or its table is damaged.
    pub fn run(
        &mut self,
        mut player: impl FnMut(Board, Player) -> Result<Reply, Stop>,
    ) -> Result<Report, LookupError> {
        let mut run = Run::new(self.solver.rules(), self.plan, &mut player);
        let stopped = match self.ask_everything(&mut run) {
            Ok(()) => None,
            Err(Halt::Player(stop)) => Some(stop),
            Err(Halt::Solver(error)) => return Err(error),
        };
        Ok(Report {
            expected: Some(self.questions.len()),
            sample_seed: self.is_sample.then_some(self.plan.seed),
            stopped,
            ..run.report(self.is_sample)
        })
    }

    fn ask_everything(&mut self, run: &mut Run) -> Result<(), Halt> {
        run.first_pass(&self.questions, &self.solver_times)?;
        for _ in 1..self.plan.repeat {
            run.further_pass(&self.questions)?;
        }
        for question in self.to_ask_twice() {
            run.ask_extra(question)?;
        }
        run.play_games(&mut self.solver)
    }

    /// A fifth of the positions, from 20 to 200, with the move numbers taking turns. That takes
    /// in the openings, where a player has most room to vary.
    fn to_ask_twice(&self) -> Vec<&Question> {
        if self.plan.repeat > 1 {
            return Vec::new();
        }
        let mut random = Random(self.plan.seed);
        let mut in_turns: Vec<(usize, &Question)> = Vec::new();
        for same_move in self.questions.chunk_by(|one, next| one.marks() == next.marks()) {
            let turns = Shuffle::new(same_move.len() as u64, &mut random);
            in_turns.extend(turns.map(|turn| turn as usize).zip(same_move));
        }
        in_turns.sort_by_key(|&(turn, _)| turn);
        in_turns.truncate((self.questions.len() / 5).clamp(20, 200));
        in_turns.into_iter().map(|(_, question)| question).collect()
    }
}

fn time_best_moves(
    mut solver: Solver,
    questions: &[Question],
) -> Result<Vec<Duration>, LookupError> {
    let time = |question: &Question| {
        let started = Instant::now();
        black_box(solver.best_move(black_box(question.board), question.player))?;
        Ok(started.elapsed())
    };
    questions.iter().map(time).collect()
}
