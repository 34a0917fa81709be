//! Replies that were recorded elsewhere.

use std::{
    collections::{HashMap, hash_map::Entry},
    vec::Vec,
};

use crate::{
    Player,
    grade::{
        reply::{Judgement, Reply},
        report::{MeanAccuracy, Report, Share, Tally},
        sample::{DEEP, Questions, depth, full_run, is_shallow, unfinished},
    },
    mnk::{Board, LookupError, MoveVerdict, Oracle, PartialAnalysis, Rules},
};

/// Collects replies one at a time, for a player that a [`Benchmark`](super::Benchmark) cannot call.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::grade::{Grader, Reply};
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
    questions: Questions,
    tally: Tally,
    scores: Vec<Score>,
    /// By question and square, the moves that their position's analysis left unknown.
    asked_alone: HashMap<(usize, usize), PartialAnalysis>,
    min_depth: Option<u8>,
    /// In a game small enough to ask whole, the first so many questions must all be answered.
    required: Option<usize>,
}

/// How many answers one position got, and how many of them were correct.
#[derive(Clone, Copy, Debug, Default)]
struct Score {
    answers: u32,
    correct: u32,
}

impl Grader {
    /// A grader with no replies yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            questions: Questions::new(rules),
            tally: Tally::default(),
            scores: Vec::new(),
            asked_alone: HashMap::new(),
            min_depth: None,
            required: None,
        }
    }

    /// Ignores replies in positions that are proved to be under this [`depth`].
    #[must_use]
    pub fn with_min_depth(self, min_depth: Option<u8>) -> Self {
        Self { min_depth, ..self }
    }

    /// Notes the reply in one position, and gives it back, judged by `oracle`.
    ///
    /// A finished board is ignored, and gives `None`. Each reply counts once, even in a position that
    /// has had others.
    /// A move that is not proved within the oracle's limit counts as [unknown](Report::unknown).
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
    ) -> Result<Option<Judgement>, LookupError> {
        if board.rules() != self.questions.rules() {
            return Err(LookupError::OtherRules);
        } else if board.is_game_over() {
            return Ok(None);
        }
        if self.questions.len() == 0 && full_run(board.rules()).is_some() {
            for (board, player) in unfinished(board.rules()) {
                self.number(oracle, board, player)?;
            }
            self.required = Some(self.questions.len());
        }
        let Some(number) = self.number(oracle, board, player)? else { return Ok(None) };
        let question = self.questions.get(number);
        let mut judged = Judgement::new(question, question.history(), reply);
        if let (MoveVerdict::Unknown, Some(square)) = (judged.verdict, judged.played) {
            let alone = match self.asked_alone.entry((number, square)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(oracle.analyze_move(board, player, square)?),
            };
            judged.verdict = alone.verdict(square);
            judged.value = judged.value.or(alone.of_move(square));
            judged.best = judged.best.or(alone.evaluation());
        }
        self.tally.add(number, &judged);
        self.scores.resize(self.questions.len(), Score::default());
        let score = &mut self.scores[number];
        score.answers = score.answers.saturating_add(1);
        score.correct = score.correct.saturating_add(judged.verdict.is_safe().into());
        Ok(Some(Judgement { pass: Some(score.answers as usize), ..judged }))
    }

    /// The report on the replies so far.
    pub fn report(&self) -> Report {
        Report {
            expected: self.required,
            missing: (0..self.required.unwrap_or(0))
                .filter(|&at| !self.tally.is_graded(at))
                .count(),
            min_depth: self.min_depth,
            mean_accuracy: self.mean_accuracy(1),
            deep_mean_accuracy: self.mean_accuracy(DEEP),
            ..self.tally.report(&self.questions)
        }
    }

    /// An unfinished position's number among the questions. `None` if it is too shallow.
    fn number(
        &mut self,
        oracle: &mut impl Oracle,
        board: Board,
        player: Player,
    ) -> Result<Option<usize>, LookupError> {
        if let Some(number) = self.questions.find(board, player) {
            return Ok(Some(number));
        } else if is_shallow(board, player, self.min_depth) {
            return Ok(None);
        }
        let truth = oracle.analyze_partly(board, player)?;
        let is_under = |whole| depth(board.rules(), &whole) < self.min_depth;
        Ok((!truth.complete().is_some_and(is_under))
            .then(|| self.questions.push(board, player, &truth)))
    }

    fn mean_accuracy(&self, min_depth: u8) -> Option<MeanAccuracy> {
        let is_counted = |&number: &usize| self.questions.get(number).depth() >= Some(min_depth);
        let scores = (0..self.scores.len()).filter(is_counted).map(|at| self.scores[at]);
        let scores = scores.filter(|score| score.answers > 0);
        let passes = scores.clone().map(|score| score.answers).max().filter(|&most| most > 1)?;
        let shares = scores.map(|score| {
            let answers = f64::from(score.answers);
            (answers, f64::from(score.correct) / answers)
        });
        Some(MeanAccuracy { passes: passes as usize, share: Share::of_sample(shares)? })
    }
}
