//! From replies to a report.

use std::{cmp::Reverse, time::Duration, vec, vec::Vec};

use super::{
    answers::{Answers, AnswersByPosition, Question, key},
    positions::{full_run, unfinished},
    reply::{Content, Reply},
    report::{Mistake, Report, ShortestLoss},
    shortest_loss,
};
use crate::{
    Evaluation, Player, Verdict,
    grade::accuracy::{Accuracy, Consistency},
    mnk::{Board, LookupError, Oracle, Rules},
};

/// How many mistakes a report shows.
const EXAMPLES: usize = 3;

/// Collects replies one at a time, for a player that a [`Benchmark`](super::Benchmark) cannot call.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::grade::mnk::{Grader, Reply};
/// use tic_tac_table::mnk::{Board, Rules, Solver};
///
/// let rules = Rules::new(4, 4, 4)?;
/// let (mut solver, mut grader) = (Solver::new(rules)?, Grader::new(rules));
/// let board = Board::parse(rules, "XXX./OO../..../....")?;
/// grader.record(&mut solver, board, Player::O, Reply::square(6))?;
/// assert_eq!(grader.report().worst_mistakes[0].best_moves, [3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    rules: Rules,
    answers: AnswersByPosition,
    wrong_extras: usize,
    timed: u32,
    total_time: Duration,
    worst_time: Option<Duration>,
}

impl Grader {
    /// A grader with no replies yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            answers: AnswersByPosition::new(),
            wrong_extras: 0,
            timed: 0,
            total_time: Duration::ZERO,
            worst_time: None,
        }
    }

    /// Notes the reply in one position, judged by `oracle`.
    ///
    /// A finished board is ignored. A position that is answered twice keeps its worse reply, so
    /// that no mistake is hidden.
    ///
    /// # Errors
    ///
    /// If the board has other rules, or the oracle has no answer for the position.
    pub fn record(
        &mut self,
        oracle: &mut impl Oracle,
        board: Board,
        player: Player,
        reply: Reply,
    ) -> Result<(), LookupError> {
        if board.rules() != self.rules {
            return Err(LookupError::OtherRules);
        } else if !board.is_game_over() {
            let question = self.question(oracle, board, player)?;
            self.add(&question, reply);
        }
        Ok(())
    }

    /// The report on the replies so far.
    pub fn report(&self) -> Report {
        let is_graded = |(board, player)| {
            self.answers.get(&key(board, player)).is_some_and(|given| given.graded.is_some())
        };
        let mut report = Report {
            rules: self.rules,
            positions: 0,
            expected: full_run(self.rules),
            complete: unfinished(self.rules).all(is_graded),
            sample_seed: None,
            mistakes: 0,
            slower: 0,
            illegal: 0,
            unreadable: 0,
            failed: 0,
            accuracy: Accuracy::default(),
            by_move: vec![Accuracy::default(); self.rules.squares()],
            consistency: self.consistency(),
            mean_accuracy: None,
            games: None,
            shortest_loss: ShortestLoss {
                first: shortest_loss::find(self.rules, &self.answers, Player::X),
                second: shortest_loss::find(self.rules, &self.answers, Player::O),
            },
            worst_mistakes: Vec::new(),
            timing: None,
            mean_time: self.total_time.checked_div(self.timed),
            worst_time: self.worst_time,
            stopped: None,
        };
        for given in self.answers.values() {
            if let Some(reply) = given.graded {
                tally(&mut report, &given.question, reply);
            }
        }
        report.mistakes = report.worst_mistakes.len();
        report.worst_mistakes.sort_by_key(|mistake| Reverse(cost(mistake)));
        report.worst_mistakes.truncate(EXAMPLES);
        report
    }

    /// Spares the oracle a position that has been answered before.
    pub(super) fn question(
        &self,
        oracle: &mut impl Oracle,
        board: Board,
        player: Player,
    ) -> Result<Question, LookupError> {
        match self.answers.get(&key(board, player)) {
            Some(given) => Ok(given.question.clone()),
            None => Ok(Question { board, player, truth: oracle.analyze(board, player)? }),
        }
    }

    pub(super) fn add(&mut self, question: &Question, reply: Reply) {
        let worth = |reply| question.legal_move(reply).map(|(_, worth)| worth);
        let graded = &mut self.note(question, reply).graded;
        if graded.is_none_or(|kept| worth(reply.content) < worth(kept)) {
            *graded = Some(reply.content);
        }
        if let Some(time) = reply.time {
            self.timed = self.timed.saturating_add(1);
            self.total_time = self.total_time.saturating_add(time);
            self.worst_time = self.worst_time.max(Some(time));
        }
    }

    /// Notes a reply that stays out of the accuracy, which the worst of many would drag down.
    pub(super) fn add_extra(&mut self, question: &Question, reply: Reply) {
        self.note(question, reply);
        self.wrong_extras += usize::from(!question.is_correct(reply.content));
    }

    fn note(&mut self, question: &Question, reply: Reply) -> &mut Answers {
        let entry = self.answers.entry(key(question.board, question.player));
        let given = entry.or_insert_with(|| Answers::new(question.clone()));
        given.add(reply.content);
        given
    }

    fn consistency(&self) -> Consistency {
        let repeated = self.answers.values().filter(|given| given.count > 1);
        Consistency {
            positions: repeated.clone().count(),
            differed: repeated.filter(|given| given.differ()).count(),
            wrong_answers: self.wrong_extras,
        }
    }
}

fn tally(report: &mut Report, question: &Question, reply: Content) {
    let (best, correct) = (question.truth.evaluation(), question.is_correct(reply));
    report.positions += 1;
    report.unreadable += usize::from(reply == Content::Unreadable);
    report.failed += usize::from(reply == Content::Failed);
    match question.legal_move(reply) {
        None => report.illegal += 1,
        Some((_, played)) if correct => report.slower += usize::from(played != best),
        Some((square, played)) => report.worst_mistakes.push(Mistake {
            board: question.board,
            player: question.player,
            square,
            played,
            best,
            best_moves: question.truth.best_moves().collect(),
        }),
    }
    if let Some(chance) = question.chance() {
        report.accuracy.add(correct, chance);
        report.by_move[question.marks()].add(correct, chance);
    }
}

/// The score that a mistake gives away, with 3×3's score stretched to the board's longest game.
fn cost(mistake: &Mistake) -> isize {
    let score = |worth: Evaluation| {
        let margin = mistake.board.rules().squares() as isize + 1 - isize::from(worth.plies());
        match worth.result() {
            Verdict::Loss => -margin,
            Verdict::Draw => 0,
            Verdict::Win => margin,
        }
    };
    score(mistake.best) - score(mistake.played)
}
