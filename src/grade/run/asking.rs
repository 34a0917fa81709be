//! One player's way through a benchmark.

use std::{collections::HashSet, format, time::Instant, vec, vec::Vec};

use super::plan::Plan;
use crate::{
    Outcome, Player,
    grade::{
        reply::{Judgement, Reason, Reply, Stop},
        report::{Games, Laps, MeanAccuracy, Report, Share, SolverTimes, Tally},
        sample::{DEEP, Order, Question, Questions, Random},
    },
    mnk::{Board, Decision, Game, LookupError, MoveVerdict, Oracle, Sequence, Solver},
};

/// What ended a run early.
pub(super) enum Halt {
    Stop(Stop),
    Solver(LookupError),
}

impl From<LookupError> for Halt {
    fn from(error: LookupError) -> Self {
        match error {
            LookupError::Stopped => {
                Self::Stop(Stop::new(Reason::Interrupted, "interrupted during a game"))
            }
            _ => Self::Solver(error),
        }
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

type Ask<'a> = &'a mut dyn FnMut(Board, Player, Option<Sequence>) -> Result<Reply, Stop>;
pub(super) type Log = dyn Fn(&Judgement) -> Result<(), Stop> + Send + Sync;

/// The pass or the game that a question belongs to, from 1.
enum Stage {
    Pass(usize),
    Game(usize, Sequence),
}

pub(super) struct Run<'a> {
    player: Ask<'a>,
    log: &'a Log,
    plan: Plan,
    order: Order,
    tally: Tally,
    answered: usize,
    failures: usize,
    laps: Laps,
    /// Finished passes, and the correct answers in them to each question.
    passes: usize,
    correct: Vec<u32>,
    games: Option<[Games; 2]>,
}

impl<'a> Run<'a> {
    pub(super) fn new(plan: Plan, order: Order, player: Ask<'a>, log: &'a Log) -> Self {
        Self {
            player,
            log,
            plan,
            order,
            tally: Tally::with_capacity(order.count),
            answered: 0,
            failures: 0,
            laps: Laps::new(order.count),
            passes: 0,
            correct: vec![0; order.count],
            games: None,
        }
    }

    /// Only the first pass is counted and timed. A later one could come from the player's cache.
    pub(super) fn pass(&mut self, questions: &Questions) -> Result<(), Halt> {
        let mut is_correct = vec![false; self.order.count];
        for (place, number) in self.order.numbers(questions).enumerate() {
            let question = questions.get(number);
            let judged = self.ask(question, Stage::Pass(self.passes + 1))?;
            is_correct[number] = judged.verdict.is_safe();
            if self.passes == 0 {
                self.tally.add(number, &judged);
                self.laps.add(place, &judged);
            } else {
                self.tally.add_extra(number, &judged);
            }
        }
        for (correct, is_correct) in self.correct.iter_mut().zip(is_correct) {
            *correct = correct.saturating_add(is_correct.into());
        }
        self.passes += 1;
        Ok(())
    }

    pub(super) fn ask_again(&mut self, questions: &Questions, number: usize) -> Result<(), Halt> {
        let judged = self.ask(questions.get(number), Stage::Pass(self.passes + 1))?;
        self.tally.add_extra(number, &judged);
        Ok(())
    }

    pub(super) fn play_games(
        &mut self,
        questions: &mut Questions,
        solver: &mut Solver,
    ) -> Result<(), Halt> {
        if self.plan.games == 0 {
            return Ok(());
        }
        let opening = questions.find_or_solve(solver, Board::empty(solver.rules()), Player::X)?;
        let opening = questions.get(opening).best();
        let mut games = [opening, opening.map(|value| value.before_move())].map(|value| Games {
            won: 0,
            drawn: 0,
            lost: 0,
            distinct: 0,
            perfect_result: value.map(|value| value.result()),
            unproved: 0,
        });
        let (mut random, mut seen) = (Random(self.plan.seed), HashSet::new());
        for (number, side) in (1..).zip((0..self.plan.games).flat_map(|_| Player::ALL)) {
            let (game, is_proved) = self.play_game(questions, solver, number, side, &mut random)?;
            let games_on_side = &mut games[side as usize];
            games_on_side.unproved += usize::from(!is_proved);
            games_on_side.distinct += usize::from(seen.insert((side, game.history())));
            // An unfinished game was lost by an illegal reply.
            match game.board().outcome().unwrap_or(Outcome::Won(side.opponent())) {
                Outcome::Won(winner) if winner == side => games_on_side.won += 1,
                Outcome::Won(_) => games_on_side.lost += 1,
                Outcome::Draw => games_on_side.drawn += 1,
            }
            self.games = Some(games);
        }
        Ok(())
    }

    pub(super) fn report(
        self,
        questions: &Questions,
        solver: &SolverTimes,
        is_whole: bool,
    ) -> Report {
        // First, so that the times are freed before the report needs room.
        let timing = self.laps.timing(solver);
        let report = self.tally.report(questions);
        let share_from = |depth| {
            let is_counted = |&number: &usize| questions.get(number).depth() >= Some(depth);
            let counted = self.order.numbers(questions).filter(is_counted);
            let shares = counted.map(|at| f64::from(self.correct[at]) / self.passes as f64);
            let share = match self.passes {
                0 => None,
                _ if !is_whole => Share::of_sample(shares.map(|share| (1.0, share))),
                1 => None,
                passes => Share::of_all(shares, passes, report.consistency.varies()),
            };
            share.map(|share| MeanAccuracy { passes: self.passes, share })
        };
        Report {
            mean_accuracy: share_from(1),
            deep_mean_accuracy: share_from(DEEP),
            games: self.games,
            opponent: self.games.map(|_| self.plan.opponent),
            timing,
            ..report
        }
    }

    /// The judgement has a time unless it stands for a failure.
    fn ask(&mut self, question: Question, stage: Stage) -> Result<Judgement, Stop> {
        let (board, player) = (question.board(), question.player());
        let (pass, game, history) = match stage {
            Stage::Pass(pass) => (Some(pass), None, question.history()),
            Stage::Game(game, history) => (None, Some(game), Some(history)),
        };
        let (told, started) = (history.clone(), Instant::now());
        let result = (self.player)(board, player, told);
        let time = started.elapsed();
        let judged = match result {
            Ok(reply) => {
                self.answered += 1;
                let judged = Judgement::new(question, history, reply);
                Judgement { time: judged.time.or(Some(time)), pass, game, ..judged }
            }
            Err(stop) => {
                self.fail(board, player, stop)?;
                let judged = Judgement::new(question, history, Reply::illegal());
                Judgement { verdict: MoveVerdict::Failed, pass, game, ..judged }
            }
        };
        (self.log)(&judged)?;
        Ok(judged)
    }

    fn fail(&mut self, board: Board, player: Player, stop: Stop) -> Result<(), Stop> {
        let Stop { reason, message } = stop;
        let place = format!("stopped at \"{board} {player}\", after {} answers", self.answered);
        let limit = self.plan.keep_going;
        if limit == 0 || !matches!(reason, Reason::Crash | Reason::Timeout) {
            return Err(Stop::new(reason, format!("{place}: {message}")));
        } else if self.failures == limit {
            let message = format!("{place}: over the limit of {limit} failures: {message}");
            return Err(Stop::new(Reason::TooManyFailures, message));
        }
        self.failures += 1;
        Ok(())
    }

    /// The game as far as it went, and whether each of its moves was proved.
    fn play_game(
        &mut self,
        questions: &mut Questions,
        solver: &mut Solver,
        game_number: usize,
        side: Player,
        random: &mut Random,
    ) -> Result<(Game, bool), Halt> {
        let (mut game, mut is_proved) = (Game::new(solver.rules(), Player::X), true);
        while !game.board().is_game_over() {
            let (board, mover) = (game.board(), game.turn());
            let square = if mover == side {
                let number = questions.find_or_solve(solver, board, side)?;
                let question = questions.get(number);
                let square = match self.tally.answer(number).filter(|_| self.plan.repeat == 1) {
                    Some(square) => square,
                    None => {
                        let judged =
                            self.ask(question, Stage::Game(game_number, game.history()))?;
                        self.tally.add_extra(number, &judged);
                        judged.legal_move()
                    }
                };
                is_proved &= square.map(|at| question.verdict(at)) != Some(MoveVerdict::Unknown);
                square
            } else {
                let decided =
                    self.plan.opponent.decide(solver, board, mover, || random.next_u32())?;
                is_proved &= decided.is_none_or(|decision| !decision.is_guess());
                decided.map(Decision::square)
            };
            if square.is_none_or(|square| game.play(square).is_err()) {
                break;
            }
        }
        Ok((game, is_proved))
    }
}
