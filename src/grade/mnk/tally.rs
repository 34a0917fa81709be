//! From a player's replies to the counts of a report.

use std::{cmp::Reverse, time::Duration, vec::Vec};

use super::{
    positions::unfinished,
    questions::{Question, Questions},
    reply::{Content, Reply},
    report::{Mistake, Report, ShortestLoss},
    shortest_loss,
};
use crate::{Evaluation, Player, Verdict, mnk::MoveVerdict};

/// How many mistakes a report shows.
const EXAMPLES: usize = 3;

/// All that a player answered, by the numbers of some [`Questions`].
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    given: Vec<Given>,
    wrong_extras: usize,
    unknown_extras: usize,
    timed: u32,
    total_time: Duration,
    worst_time: Option<Duration>,
}

/// The replies to one question, in 12 bytes.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
pub(super) struct Given {
    /// The mask of every legal move among them.
    pub(super) squares: u64,
    pub(super) any_illegal: bool,
    is_repeated: bool,
    /// The one that the report counts. A position that was only met in a game has none.
    graded: Option<Content>,
}

impl Given {
    fn kinds(self) -> u32 {
        self.squares.count_ones() + u32::from(self.any_illegal)
    }
}

impl Tally {
    pub(super) fn with_capacity(questions: usize) -> Self {
        Self { given: Vec::with_capacity(questions), ..Self::default() }
    }

    pub(super) fn given(&self, number: usize) -> Option<Given> {
        self.given.get(number).copied()
    }

    pub(super) fn is_graded(&self, number: usize) -> bool {
        self.given(number).is_some_and(|given| given.graded.is_some())
    }

    /// Notes a reply that counts, unless the position has had a worse one.
    pub(super) fn add(&mut self, number: usize, question: Question, reply: Reply) {
        let rank = |reply| {
            let is_legal = question.legal_move(reply).is_some();
            (is_legal, question.is_correct(reply), question.value_of(reply).ok_or(()))
        };
        let graded = &mut self.note(number, question, reply.content).graded;
        if graded.is_none_or(|kept| rank(reply.content) < rank(kept)) {
            *graded = Some(reply.content);
        }
        if let Some(time) = reply.time {
            self.timed = self.timed.saturating_add(1);
            self.total_time = self.total_time.saturating_add(time);
            self.worst_time = self.worst_time.max(Some(time));
        }
    }

    /// Notes a reply that stays out of the accuracy, which the worst of many would drag down.
    pub(super) fn add_extra(&mut self, number: usize, question: Question, reply: Reply) {
        self.note(number, question, reply.content);
        let verdict = question.verdict(reply.content);
        self.wrong_extras +=
            usize::from(matches!(verdict, MoveVerdict::Mistake | MoveVerdict::Illegal));
        self.unknown_extras += usize::from(verdict == MoveVerdict::Unknown);
    }

    fn note(&mut self, number: usize, question: Question, reply: Content) -> &mut Given {
        self.given.resize(self.given.len().max(number + 1), Given::default());
        let given = &mut self.given[number];
        given.is_repeated = given.kinds() > 0;
        match question.legal_move(reply) {
            Some(square) => given.squares |= 1 << square,
            None => given.any_illegal = true,
        }
        given
    }

    pub(super) fn report(&self, questions: &Questions) -> Report {
        let graded = |number: usize| self.given(number)?.graded;
        let is_graded = |(board, player)| questions.find(board, player).and_then(graded).is_some();
        let mut report = Report {
            complete: unfinished(questions.rules()).all(is_graded),
            shortest_loss: ShortestLoss {
                first: shortest_loss::find(questions, self, Player::X),
                second: shortest_loss::find(questions, self, Player::O),
            },
            mean_time: self.total_time.checked_div(self.timed),
            worst_time: self.worst_time,
            unknown: self.unknown_extras,
            ..Report::empty(questions.rules())
        };
        report.consistency.wrong_answers = self.wrong_extras;
        for given in self.given.iter().filter(|given| given.is_repeated) {
            report.consistency.positions += 1;
            report.consistency.differed += usize::from(given.kinds() > 1);
        }

        // In the order of the boards, so that neither rounding nor ties depend on that of the replies.
        let mut numbers = Vec::from_iter(0..self.given.len() as u32);
        numbers.sort_unstable_by_key(|&number| questions.get(number as usize).key());
        for number in numbers.into_iter().map(|number| number as usize) {
            if let Some(reply) = graded(number) {
                count(&mut report, questions.get(number), reply);
            }
        }
        report
    }
}

fn count(report: &mut Report, question: Question, reply: Content) {
    report.positions += 1;
    report.unreadable += usize::from(reply == Content::Unreadable);
    report.failed += usize::from(reply == Content::Failed);
    match question.verdict(reply) {
        MoveVerdict::Best => {}
        MoveVerdict::Slower => report.slower += 1,
        MoveVerdict::Illegal => report.illegal += 1,
        MoveVerdict::Unknown => report.unknown += 1,
        MoveVerdict::Mistake => {
            report.mistakes += 1;
            keep_if_worst(&mut report.worst_mistakes, question, reply);
        }
    }
    if let Some(depth) = question.depth() {
        let (correct, chances) = (question.is_correct(reply), question.chances());
        report.accuracy.add(correct, chances);
        report.by_move[question.marks()].add(correct, chances);
        report.by_depth[usize::from(depth) - 1].add(correct, chances);
    }
}

fn keep_if_worst(worst: &mut Vec<Mistake>, question: Question, reply: Content) {
    let (Some(square), Some(played), Some(best)) =
        (reply.square(), question.value_of(reply), question.best())
    else {
        return;
    };
    let best_moves = question.moves().filter(|&(_, value)| value == best);
    let best_moves = best_moves.map(|(square, _)| square).collect();
    let (board, player) = (question.board(), question.player());
    worst.push(Mistake { board, player, square, played, best, best_moves });
    worst.sort_by_key(|mistake| Reverse(cost(mistake)));
    worst.truncate(EXAMPLES);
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
