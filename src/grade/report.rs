use std::{time::Duration, vec::Vec};

use crate::{Board, Evaluation, Player, Square};

/// How a player did. It prints as a page for people to read.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// How many positions it answered.
    pub positions: usize,
    /// Whether those include all 4,520 unfinished positions of games that X begins.
    pub complete: bool,
    /// Legal moves that worsen the result.
    pub mistakes: usize,
    /// Moves with the same result but a worse score: a slower win or a faster loss.
    pub slower: usize,
    /// Replies with no legal square.
    pub illegal: usize,
    /// How it did where a mistake is possible.
    pub accuracy: Accuracy,
    /// The same, for the first to the ninth move of a game.
    pub by_move: [Accuracy; 9],
    /// How to beat it.
    pub shortest_loss: ShortestLoss,
    /// The few mistakes that cost the most score, worst first.
    pub worst_mistakes: Vec<Mistake>,
    /// The mean time for a move, if any was timed.
    pub mean_time: Option<Duration>,
    /// The longest time for a move, if any was timed.
    pub worst_time: Option<Duration>,
}

impl Report {
    /// Whether every position got a legal move that keeps the result. Slower moves pass.
    pub fn is_perfect(&self) -> bool {
        self.complete && self.mistakes == 0 && self.illegal == 0
    }
}

/// Results in positions where some legal move worsens the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Accuracy {
    /// How many such positions were answered.
    pub positions: usize,
    /// How many of the answers keep the result.
    pub correct: usize,
    correct_by_chance: f64,
}

impl Accuracy {
    /// The share of correct answers, from 0 to 1. `None` without positions.
    pub fn rate(&self) -> Option<f64> {
        self.share(self.correct as f64)
    }

    /// The share that random play would get right in the same positions.
    pub fn random_rate(&self) -> Option<f64> {
        self.share(self.correct_by_chance)
    }

    fn share(&self, count: f64) -> Option<f64> {
        (self.positions > 0).then(|| count / self.positions as f64)
    }

    pub(super) fn add(&mut self, correct: bool, chance: f64) {
        self.positions += 1;
        self.correct += usize::from(correct);
        self.correct_by_chance += chance;
    }
}

/// The squares of a shortest game that beats the player, from the empty board with X to move.
///
/// An illegal reply loses, and the squares then stop just before it. `None` means that no such
/// game exists, but only if the report is [complete](Report::complete).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestLoss {
    /// When the player moves first.
    pub first: Option<Vec<Square>>,
    /// When the player moves second.
    pub second: Option<Vec<Square>>,
}

/// A legal move that worsened the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The board before the move.
    pub board: Board,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub square: Square,
    /// What the move gives.
    pub played: Evaluation,
    /// What a best move gives.
    pub best: Evaluation,
}
