//! How often a player is right, and whether it keeps to its answers.

use crate::{
    grade::sample::Question,
    mnk::{MoveVerdict, tactics},
};

/// Results in positions where some legal move worsens the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Accuracy {
    /// How many times such a position was answered. A recorded one counts once for each answer.
    pub positions: usize,
    /// How many of the answers keep the result.
    pub correct: usize,
    /// How many of the answers could be read, and so were neither unreadable nor failures.
    pub readable: usize,
    correct_by_chance: f64,
    correct_by_care: f64,
}

impl Accuracy {
    /// The share of correct answers, from 0 to 1. `None` without positions.
    pub fn rate(&self) -> Option<f64> {
        self.share(self.correct as f64)
    }

    /// The share of correct answers among the readable ones. `None` without any.
    pub fn readable_rate(&self) -> Option<f64> {
        (self.readable > 0).then(|| self.correct as f64 / self.readable as f64)
    }

    /// The share that random play would get right in the same positions.
    pub fn random_rate(&self) -> Option<f64> {
        self.share(self.correct_by_chance)
    }

    /// The share that [careful](crate::Level::Careful), which looks one move ahead, would get right.
    pub fn careful_rate(&self) -> Option<f64> {
        self.share(self.correct_by_care)
    }

    fn share(&self, count: f64) -> Option<f64> {
        (self.positions > 0).then(|| count / self.positions as f64)
    }

    pub(super) fn add(&mut self, verdict: MoveVerdict, chances: Chances) {
        self.positions += 1;
        self.correct += usize::from(verdict.is_safe());
        self.readable +=
            usize::from(!matches!(verdict, MoveVerdict::Unreadable | MoveVerdict::Failed));
        self.correct_by_chance += chances.random;
        self.correct_by_care += chances.careful;
    }
}

/// How likely each of the two baselines is to be correct in one position.
#[derive(Clone, Copy)]
pub(super) struct Chances {
    random: f64,
    careful: f64,
}

impl Chances {
    pub(super) fn of(question: Question) -> Self {
        let board = question.board();
        let safe = board.available_moves().filter(|&square| question.verdict(square).is_safe());
        let safe: u64 = safe.map(|square| 1 << square).sum();
        let share = |of: u64| f64::from((safe & of).count_ones()) / f64::from(of.count_ones());
        Self {
            random: share(board.empty_mask()),
            careful: share(tactics::careful(board, question.player())),
        }
    }
}

/// Whether a player gives the same answer when it is asked again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consistency {
    /// How many positions it answered more than once.
    pub positions: usize,
    /// In how many of those its answers differed.
    pub differed: usize,
    /// Mistakes and illegal replies among the answers that the report's other counts leave out:
    /// those to a position asked again, and moves in games.
    pub wrong_answers: usize,
}

impl Consistency {
    /// Whether the player was seen to have no fixed policy.
    pub fn varies(&self) -> bool {
        self.differed > 0
    }
}
