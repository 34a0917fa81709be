//! One player's way through a benchmark.

use std::{
    format,
    time::{Duration, Instant},
    vec::Vec,
};

use super::{
    answers::Question,
    grader::Grader,
    plan::Plan,
    random::Random,
    reply::{Content, Reason, Reply, Stop},
    report::{Games, MeanAccuracy, Report},
    share::Share,
    timing::{Lap, Timing},
};
use crate::{
    Level, Outcome, Player,
    mnk::{Board, LookupError, Oracle, Rules, Solver},
};

/// The first answers are graded but not timed: a tenth of them, and at most this many.
const WARM_UP: usize = 10;

/// Who ended a run early.
pub(super) enum Halt {
    Player(Stop),
    Solver(LookupError),
}

impl From<LookupError> for Halt {
    fn from(error: LookupError) -> Self {
        Self::Solver(error)
    }
}

pub(super) struct Run<'a> {
    player: &'a mut dyn FnMut(Board, Player) -> Result<Reply, Stop>,
    plan: Plan,
    grader: Grader,
    answered: usize,
    failures: usize,
    laps: Vec<Lap>,
    untimed: usize,
    /// Finished passes, and the correct answers in them to each question that allows a mistake.
    passes: usize,
    correct: Vec<usize>,
    games: Option<[Games; 2]>,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        rules: Rules,
        plan: Plan,
        player: &'a mut dyn FnMut(Board, Player) -> Result<Reply, Stop>,
    ) -> Self {
        Self {
            player,
            plan,
            grader: Grader::new(rules),
            answered: 0,
            failures: 0,
            laps: Vec::new(),
            untimed: 0,
            passes: 0,
            correct: Vec::new(),
            games: None,
        }
    }

    /// The pass that is graded and timed. A later one could be answered from the player's cache.
    pub(super) fn first_pass(
        &mut self,
        questions: &[Question],
        solver_times: &[Duration],
    ) -> Result<(), Halt> {
        let mut warm_up = questions.len().div_ceil(10).min(WARM_UP);
        let mut replies = Vec::new();
        for (question, &solver) in questions.iter().zip(solver_times) {
            let reply = self.ask(question)?;
            self.grader.add(question, reply);
            replies.push(reply);
            match reply.time {
                // After a failure the player may have to start afresh.
                None => warm_up = warm_up.max(1),
                Some(_) if warm_up > 0 => {
                    warm_up -= 1;
                    self.untimed += 1;
                }
                Some(player) => self.laps.push(Lap { player, solver, nodes: reply.nodes }),
            }
        }
        self.end_pass(questions, &replies);
        Ok(())
    }

    pub(super) fn further_pass(&mut self, questions: &[Question]) -> Result<(), Halt> {
        let replies = questions.iter().map(|question| self.ask_extra(question));
        let replies = replies.collect::<Result<Vec<Reply>, Halt>>()?;
        self.end_pass(questions, &replies);
        Ok(())
    }

    pub(super) fn ask_extra(&mut self, question: &Question) -> Result<Reply, Halt> {
        let reply = self.ask(question)?;
        self.grader.add_extra(question, reply);
        Ok(reply)
    }

    pub(super) fn play_games(&mut self, solver: &mut Solver) -> Result<(), Halt> {
        if self.plan.games == 0 {
            return Ok(());
        }
        let empty = Board::empty(solver.rules());
        let opening = solver.evaluate(empty, Player::X)?;
        let mut games = [opening, opening.before_move()].map(|worth| Games {
            won: 0,
            drawn: 0,
            lost: 0,
            perfect_result: worth.result(),
        });
        let mut random = Random(self.plan.seed);
        for side in (0..self.plan.games).flat_map(|_| Player::ALL) {
            let games_on_side = &mut games[side as usize];
            match self.play_game(solver, side, &mut random)? {
                Outcome::Won(winner) if winner == side => games_on_side.won += 1,
                Outcome::Won(_) => games_on_side.lost += 1,
                Outcome::Draw => games_on_side.drawn += 1,
            }
            self.games = Some(games);
        }
        Ok(())
    }

    pub(super) fn report(&self, is_sample: bool) -> Report {
        let report = self.grader.report();
        Report {
            mean_accuracy: self.mean_accuracy(is_sample, report.consistency.varies()),
            games: self.games,
            timing: Timing::of(&self.laps, self.untimed),
            ..report
        }
    }

    /// The reply has a time unless it stands for a failure.
    fn ask(&mut self, question: &Question) -> Result<Reply, Halt> {
        let started = Instant::now();
        let result = (self.player)(question.board, question.player);
        let time = started.elapsed();
        match result {
            Ok(reply) => {
                self.answered += 1;
                Ok(reply.with_time(reply.time.unwrap_or(time)))
            }
            Err(stop) => self.fail(question, stop).map_err(Halt::Player),
        }
    }

    fn fail(&mut self, question: &Question, Stop { reason, message }: Stop) -> Result<Reply, Stop> {
        let Question { board, player, .. } = question;
        let place = format!("stopped at \"{board} {player}\", after {} answers", self.answered);
        let limit = self.plan.keep_going;
        if limit == 0 || !matches!(reason, Reason::Crash | Reason::Timeout) {
            return Err(Stop::new(reason, format!("{place}: {message}")));
        } else if self.failures == limit {
            let message = format!("{place}: over the limit of {limit} failures: {message}");
            return Err(Stop::new(Reason::TooManyFailures, message));
        }
        self.failures += 1;
        Ok(Reply::new(Content::Failed))
    }

    fn end_pass(&mut self, questions: &[Question], replies: &[Reply]) {
        let counted = questions.iter().zip(replies).filter(|(asked, _)| asked.chance().is_some());
        self.correct.resize(counted.clone().count(), 0);
        for (correct, (question, reply)) in self.correct.iter_mut().zip(counted) {
            *correct += usize::from(question.is_correct(reply.content));
        }
        self.passes += 1;
    }

    fn play_game(
        &mut self,
        solver: &mut Solver,
        side: Player,
        random: &mut Random,
    ) -> Result<Outcome, Halt> {
        let mut board = Board::empty(solver.rules());
        loop {
            if let Some(outcome) = board.outcome() {
                return Ok(outcome);
            }
            let mover = board.turn(Player::X);
            let square = if mover == side {
                let question = self.grader.question(solver, board, side)?;
                question.legal_move(self.ask_extra(&question)?.content).map(|(square, _)| square)
            } else {
                solver.choose_move(Level::Hard, board, mover, || random.next_u32())?
            };
            match square.and_then(|square| board.play(square, mover).ok()) {
                Some(next) => board = next,
                None => return Ok(Outcome::Won(mover.opponent())),
            }
        }
    }

    fn mean_accuracy(&self, is_sample: bool, varies: bool) -> Option<MeanAccuracy> {
        let passes = self.passes;
        let shares: Vec<f64> =
            self.correct.iter().map(|&correct| correct as f64 / passes as f64).collect();
        if shares.is_empty() {
            None
        } else if is_sample {
            Some(MeanAccuracy { passes, share: Share::of_sample(&shares) })
        } else {
            (passes > 1)
                .then(|| MeanAccuracy { passes, share: Share::of_all(&shares, passes, varies) })
        }
    }
}
