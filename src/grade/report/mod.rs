//! Counting judgements, and the report that they add up to.

mod accuracy;
#[cfg(feature = "serde")]
mod json;
mod print;
mod share;
mod shortest_loss;
mod tally;
mod timing;

use std::{time::Duration, vec, vec::Vec};

pub use accuracy::{Accuracy, Consistency};
pub use share::Share;
pub(super) use tally::Tally;
pub(super) use timing::{Laps, SolverTimes};
pub use timing::{Nodes, Times, Timing};

use super::{Judgement, Opponent, Stop};
use crate::{
    Evaluation, Player, Verdict,
    mnk::{Board, Rules},
};

/// How a player did. It prints as a page for people to read, and with the `serde` feature it
/// serializes as the JSON of `ttt grade --json`.
///
/// The counts take each recorded reply once. In a benchmark they take each position's first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The game that was played.
    pub rules: Rules,
    /// How many positions it answered.
    pub positions: usize,
    /// How many answers are counted. Recorded ones may be several to a position.
    pub answers: usize,
    /// How many it had to answer: those of its benchmark, or else all. `None` for recorded
    /// replies in a game with too many positions to ask.
    pub expected: Option<usize>,
    /// Whether it answered every unfinished position of games that X begins.
    pub complete: bool,
    /// The seed, if the positions were a sample.
    pub sample_seed: Option<u64>,
    /// The least depth of the positions, if one was set.
    pub min_depth: Option<u8>,
    /// Positions that a benchmark left out, since they were not proved within the solver's limit.
    pub passed_over: usize,
    /// That limit of nodes, if there was one. For recorded replies it is the caller's to fill.
    pub max_nodes: Option<u64>,
    /// Legal moves that worsen the result.
    pub mistakes: usize,
    /// Moves with the same result, but a slower win or a faster loss.
    pub slower: usize,
    /// Replies with no legal square.
    pub illegal: usize,
    /// Those of the illegal replies that could not be understood.
    pub unreadable: usize,
    /// The first of those.
    pub first_unreadable: Option<Judgement>,
    /// Those of the illegal replies that were crashes or timeouts.
    pub failed: usize,
    /// Moves that could not be judged within the oracle's limit: recorded ones, or those in games.
    pub unknown: usize,
    /// How it did where a mistake is possible.
    pub accuracy: Accuracy,
    /// The same, at [`depth`](super::depth) 3 and up. This is the score to quote.
    pub deep_accuracy: Accuracy,
    /// The same, for each move of a game from the first.
    pub by_move: Vec<Accuracy>,
    /// The same, for each [`depth`](super::depth) from 1.
    pub by_depth: Vec<Accuracy>,
    /// Whether it answers a position the same way each time.
    pub consistency: Consistency,
    /// Its accuracy with an interval, if the positions were repeated or were a sample.
    pub mean_accuracy: Option<MeanAccuracy>,
    /// The same, at depth 3 and up.
    pub deep_mean_accuracy: Option<MeanAccuracy>,
    /// Its games moving first and moving second, if any were planned.
    pub games: Option<[Games; 2]>,
    /// Whom those games were against.
    pub opponent: Option<Opponent>,
    /// How to beat it.
    pub shortest_loss: ShortestLoss,
    /// The few mistakes that cost the most, worst first.
    pub worst_mistakes: Vec<Mistake>,
    /// Its time for a move after a warm-up, if a benchmark got that far.
    pub timing: Option<Timing>,
    /// The mean time for a move, warm-up included, if any was timed.
    pub mean_time: Option<Duration>,
    /// The longest time for a move, warm-up included, if any was timed.
    pub worst_time: Option<Duration>,
    /// Why the run ended early, if it did, or that no reply could be read.
    pub stopped: Option<Stop>,
    /// Whether a benchmark chose the positions. Otherwise the replies were recorded.
    pub(super) is_live: bool,
    /// How many positions had to be answered, and were not.
    pub(super) missing: usize,
}

impl Report {
    fn empty(rules: Rules) -> Self {
        Self {
            rules,
            positions: 0,
            answers: 0,
            expected: None,
            complete: false,
            sample_seed: None,
            min_depth: None,
            passed_over: 0,
            max_nodes: None,
            mistakes: 0,
            slower: 0,
            illegal: 0,
            unreadable: 0,
            first_unreadable: None,
            failed: 0,
            unknown: 0,
            accuracy: Accuracy::default(),
            deep_accuracy: Accuracy::default(),
            by_move: vec![Accuracy::default(); rules.squares()],
            by_depth: vec![Accuracy::default(); rules.squares()],
            consistency: Consistency::default(),
            mean_accuracy: None,
            deep_mean_accuracy: None,
            games: None,
            opponent: None,
            shortest_loss: ShortestLoss::default(),
            worst_mistakes: Vec::new(),
            timing: None,
            mean_time: None,
            worst_time: None,
            stopped: None,
            is_live: false,
            missing: 0,
        }
    }

    /// Whether it answered all that was [expected](Self::expected), and each time with a legal
    /// move that keeps the result. Slower moves pass.
    pub fn is_perfect(&self) -> bool {
        let covered = self.positions > 0 && self.missing == 0;
        let wrong = self.mistakes + self.illegal + self.unknown + self.consistency.wrong_answers;
        covered && wrong == 0 && self.stopped.is_none()
    }
}

/// Accuracy where a mistake is possible, over every finished pass through the positions, or over
/// every recorded answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeanAccuracy {
    /// How many passes it finished, or the most answers recorded in one position.
    pub passes: usize,
    /// The interval allows for the player's randomness, for the luck of a sample, and for answers
    /// to one position being alike.
    pub share: Share,
}

/// A player's games on one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Games {
    /// How many it won.
    pub won: usize,
    /// How many it drew.
    pub drawn: usize,
    /// How many it lost. An illegal reply, a crash or a timeout loses.
    pub lost: usize,
    /// How many different games those were.
    pub distinct: usize,
    /// What a perfect player gets on this side, if that was proved within the solver's limit.
    pub perfect_result: Option<Verdict>,
    /// In how many games that limit made the opponent guess, or left a move unjudged.
    pub unproved: usize,
}

impl Games {
    /// How many games were finished.
    pub fn played(&self) -> usize {
        self.won + self.drawn + self.lost
    }

    /// The share that it lost. `None` without games. One game, however often played, is one trial.
    pub fn share_lost(&self) -> Option<Share> {
        let played = self.played() as f64;
        let trials = if self.distinct > 1 { played } else { 1.0 };
        (played > 0.0).then(|| Share::of_trials(self.lost as f64 / played, trials))
    }
}

/// The squares of a shortest game that the player loses by answers that it has given, from the
/// empty board with X to move.
///
/// An illegal reply loses, and the squares then stop just before it. `None` means that no such
/// game exists, but only if the report is [complete](Report::complete) and the player's answers
/// do not [vary](Consistency::varies).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestLoss {
    /// When the player moves first.
    pub first: Option<Vec<usize>>,
    /// When the player moves second.
    pub second: Option<Vec<usize>>,
}

/// A legal move that worsened the result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The board before the move.
    pub board: Board,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub square: usize,
    /// What the move gives.
    pub played: Evaluation,
    /// What a best move gives.
    pub best: Evaluation,
    /// The moves that give that.
    pub best_moves: Vec<usize>,
}
