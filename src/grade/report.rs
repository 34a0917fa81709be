//! The report in the 3×3 types.

use std::{array, fmt, time::Duration, vec::Vec};

use super::{Accuracy, Consistency, mnk};
use crate::{Board, Evaluation, Player, Square, best_moves, mnk::Rules};

const UNFINISHED: usize = 4520;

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
    /// The same, for each [depth](mnk::depth) from 1.
    pub by_depth: [Accuracy; 9],
    /// How to beat it.
    pub shortest_loss: ShortestLoss,
    /// The few mistakes that cost the most score, worst first.
    pub worst_mistakes: Vec<Mistake>,
    /// The mean time for a move, if any was timed.
    pub mean_time: Option<Duration>,
    /// The longest time for a move, if any was timed.
    pub worst_time: Option<Duration>,
    /// Whether it answers a position the same way each time.
    pub consistency: Consistency,
}

impl Report {
    /// Whether every position got a legal move that keeps the result. Slower moves pass.
    pub fn is_perfect(&self) -> bool {
        self.complete && self.mistakes + self.illegal + self.consistency.wrong_answers == 0
    }

    /// From a report on the standard rules.
    pub(super) fn narrow(report: mnk::Report) -> Self {
        let squares = |game: Vec<usize>| game.into_iter().map(|index| Square::ALL[index]).collect();
        let mistake = |mistake: mnk::Mistake| Mistake {
            board: mistake.board.try_into().expect("the rules are the standard ones"),
            player: mistake.player,
            square: Square::ALL[mistake.square],
            played: mistake.played,
            best: mistake.best,
        };
        Self {
            positions: report.positions,
            complete: report.complete,
            mistakes: report.mistakes,
            slower: report.slower,
            illegal: report.illegal,
            accuracy: report.accuracy,
            by_move: array::from_fn(|index| report.by_move[index]),
            by_depth: array::from_fn(|index| report.by_depth[index]),
            shortest_loss: ShortestLoss {
                first: report.shortest_loss.first.map(squares),
                second: report.shortest_loss.second.map(squares),
            },
            worst_mistakes: report.worst_mistakes.into_iter().map(mistake).collect(),
            mean_time: report.mean_time,
            worst_time: report.worst_time,
            consistency: report.consistency,
        }
    }

    fn widen(&self) -> mnk::Report {
        let indices = |game: &[Square]| game.iter().map(|square| square.index()).collect();
        let mistake = |&Mistake { board, player, square, played, best }: &Mistake| mnk::Mistake {
            board: board.into(),
            player,
            square: square.index(),
            played,
            best,
            best_moves: best_moves(board, player).map(Square::index).collect(),
        };
        mnk::Report {
            positions: self.positions,
            expected: Some(UNFINISHED),
            missing: usize::from(!self.complete),
            complete: self.complete,
            mistakes: self.mistakes,
            slower: self.slower,
            illegal: self.illegal,
            accuracy: self.accuracy,
            by_move: self.by_move.into(),
            by_depth: self.by_depth.into(),
            shortest_loss: mnk::ShortestLoss {
                first: self.shortest_loss.first.as_deref().map(indices),
                second: self.shortest_loss.second.as_deref().map(indices),
            },
            worst_mistakes: self.worst_mistakes.iter().map(mistake).collect(),
            mean_time: self.mean_time,
            worst_time: self.worst_time,
            consistency: self.consistency,
            ..mnk::Report::empty(Rules::STANDARD)
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.widen().fmt(f)
    }
}

/// The squares of a shortest game that beats the player, from the empty board with X to move.
///
/// An illegal reply loses, and the squares then stop just before it. `None` means that no such
/// game exists, but only if the report is [complete](Report::complete) and the player's answers
/// do not [vary](Consistency::varies).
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
