//! From a player's replies to the counts of a report.

use std::{cmp::Reverse, format, time::Duration, vec::Vec};

use super::{Mistake, Report, ShortestLoss, accuracy::Chances, print, shortest_loss};
use crate::{
    Evaluation, Player, Verdict,
    grade::{
        reply::{Judgement, Reason, ReplyReader, Stop},
        sample::{DEEP, Question, Questions, unfinished},
    },
    mnk::{MoveVerdict, squares_of},
};

/// How many mistakes a report shows.
const EXAMPLES: usize = 3;

/// All that a player answered, by the numbers of some [`Questions`].
#[derive(Clone, Debug, Default)]
pub(in crate::grade) struct Tally {
    replies: Vec<Replies>,
    /// Each recorded reply after a position's first, with the position's number.
    repeats: Vec<(u32, Graded)>,
    first_unreadable: Option<Judgement>,
    any_readable: bool,
    wrong_extras: usize,
    unknown_extras: usize,
    timed: u32,
    total_time: Duration,
    worst_time: Option<Duration>,
}

/// The replies to one question, in 12 bytes.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
struct Replies {
    /// The mask of every legal move among them.
    squares: u64,
    any_illegal: bool,
    is_repeated: bool,
    /// The first that the report counts. A position that was only met in a game has none.
    graded: Option<Graded>,
}

#[derive(Clone, Copy, Debug)]
struct Graded {
    verdict: MoveVerdict,
    /// Past the board unless the move is legal.
    square: u8,
}

impl Replies {
    fn kinds(self) -> u32 {
        self.squares.count_ones() + u32::from(self.any_illegal)
    }
}

impl Tally {
    pub(in crate::grade) fn with_capacity(questions: usize) -> Self {
        Self { replies: Vec::with_capacity(questions), ..Self::default() }
    }

    pub(in crate::grade) fn is_graded(&self, number: usize) -> bool {
        self.replies.get(number).is_some_and(|replies| replies.graded.is_some())
    }

    /// Notes a reply that counts.
    pub(in crate::grade) fn add(&mut self, number: usize, judged: &Judgement) {
        let square = judged.legal_move().map_or(u8::MAX, |square| square as u8);
        let graded = Graded { verdict: judged.verdict, square };
        match &mut self.note(number, judged).graded {
            Some(_) => self.repeats.push((number as u32, graded)),
            first => *first = Some(graded),
        }
        if let Some(time) = judged.time {
            self.timed = self.timed.saturating_add(1);
            self.total_time = self.total_time.saturating_add(time);
            self.worst_time = self.worst_time.max(Some(time));
        }
    }

    /// Notes a reply that stays out of the accuracy, which the worst of many would drag down.
    pub(in crate::grade) fn add_extra(&mut self, number: usize, judged: &Judgement) {
        self.note(number, judged);
        match judged.verdict {
            MoveVerdict::Unknown => self.unknown_extras += 1,
            verdict => self.wrong_extras += usize::from(!verdict.is_safe()),
        }
    }

    /// A legal move that was given here, or `Some(None)` if the replies had none.
    pub(in crate::grade) fn answer(&self, number: usize) -> Option<Option<usize>> {
        let replies = self.replies.get(number).filter(|replies| replies.kinds() > 0)?;
        Some(squares_of(replies.squares).next())
    }

    fn note(&mut self, number: usize, judged: &Judgement) -> &mut Replies {
        match judged.verdict {
            MoveVerdict::Unreadable => {
                _ = self.first_unreadable.get_or_insert_with(|| judged.clone())
            }
            verdict => self.any_readable |= verdict != MoveVerdict::Failed,
        }
        self.replies.resize(self.replies.len().max(number + 1), Replies::default());
        let replies = &mut self.replies[number];
        replies.is_repeated = replies.kinds() > 0;
        match judged.legal_move() {
            Some(square) => replies.squares |= 1 << square,
            None => replies.any_illegal = true,
        }
        replies
    }

    fn shortest_loss(&self, questions: &Questions, side: Player) -> Option<Vec<usize>> {
        shortest_loss::find(questions.rules(), side, |board| {
            let replies = questions.find(board, side).and_then(|number| self.replies.get(number));
            replies.map_or(Some(0), |replies| (!replies.any_illegal).then_some(replies.squares))
        })
    }

    pub(in crate::grade) fn report(&self, questions: &Questions) -> Report {
        let is_graded = |(board, player)| {
            questions.find(board, player).is_some_and(|number| self.is_graded(number))
        };
        let mut report = Report {
            complete: unfinished(questions.rules()).all(is_graded),
            shortest_loss: ShortestLoss {
                first: self.shortest_loss(questions, Player::X),
                second: self.shortest_loss(questions, Player::O),
            },
            mean_time: self.total_time.checked_div(self.timed),
            worst_time: self.worst_time,
            unknown: self.unknown_extras,
            first_unreadable: self.first_unreadable.clone(),
            stopped: self.first_unreadable.as_ref().filter(|_| !self.any_readable).map(|first| {
                let (notations, first) = (ReplyReader::NOTATIONS, print::quote(first));
                let message =
                    format!("no reply could be read; a move is {notations}. The first was {first}");
                Stop::new(Reason::Unreadable, message)
            }),
            ..Report::empty(questions.rules())
        };
        report.consistency.wrong_answers = self.wrong_extras;
        for replies in self.replies.iter().filter(|replies| replies.is_repeated) {
            report.consistency.positions += 1;
            report.consistency.differed += usize::from(replies.kinds() > 1);
        }

        let (mut repeats, mut all) = (self.repeats.clone(), Vec::new());
        repeats.sort_unstable_by_key(|&(number, _)| number);
        // In the order of the boards, so that neither rounding nor ties depend on that of the replies.
        let mut numbers = Vec::from_iter(0..self.replies.len() as u32);
        numbers.sort_unstable_by_key(|&number| questions.get(number as usize).key());
        for number in numbers.into_iter().map(|number| number as usize) {
            let Some(first) = self.replies[number].graded else { continue };
            let start = repeats.partition_point(|&(of, _)| (of as usize) < number);
            let again = repeats[start..].iter().take_while(|&&(of, _)| of as usize == number);
            all.clear();
            all.extend(again.map(|&(_, graded)| graded).chain([first]));
            all.sort_by_key(|graded| graded.square);
            report.positions += 1;
            count(&mut report, questions.get(number), &all);
        }
        report
    }
}

/// Counts each reply to one position.
fn count(report: &mut Report, question: Question, replies: &[Graded]) {
    let depth = question.depth().map(|depth| (depth, Chances::of(question)));
    for &Graded { verdict, square } in replies {
        report.answers += 1;
        report.unreadable += usize::from(verdict == MoveVerdict::Unreadable);
        report.failed += usize::from(verdict == MoveVerdict::Failed);
        match verdict {
            MoveVerdict::Best => {}
            MoveVerdict::Slower => report.slower += 1,
            MoveVerdict::Illegal | MoveVerdict::Unreadable | MoveVerdict::Failed => {
                report.illegal += 1
            }
            MoveVerdict::Unknown => report.unknown += 1,
            MoveVerdict::Mistake => {
                report.mistakes += 1;
                keep_if_worst(&mut report.worst_mistakes, question, square.into());
            }
        }
        let Some((depth, chances)) = depth else { continue };
        report.accuracy.add(verdict, chances);
        if depth >= DEEP {
            report.deep_accuracy.add(verdict, chances);
        }
        report.by_move[question.marks()].add(verdict, chances);
        report.by_depth[usize::from(depth) - 1].add(verdict, chances);
    }
}

fn keep_if_worst(worst: &mut Vec<Mistake>, question: Question, square: usize) {
    let Some((played, best)) = question.value_of(square).zip(question.best()) else { return };
    let best_moves = question.moves().filter(|&(_, value)| value == best);
    let best_moves = best_moves.map(|(square, _)| square).collect();
    let (board, player) = (question.board(), question.player());
    let mistake = Mistake { board, player, square, played, best, best_moves };
    if !worst.contains(&mistake) {
        worst.push(mistake);
    }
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
