//! Measures another player against the table. Needs the `grade` feature.
//!
//! Any move that keeps the result is correct, and accuracy counts only the positions in which
//! a mistake is possible. Raw accuracy flatters: in many positions every move is as good.
//!
//! ```
//! use tic_tac_table::grade::grade;
//!
//! let report = grade(|board, _player| board.available_moves().next());
//! assert_eq!((report.positions, report.illegal), (4520, 0));
//! assert!(report.mistakes > 0 && !report.is_perfect());
//! println!("{report}");
//! ```

mod grader;
mod print;
mod report;
mod shortest_loss;

use std::{collections::HashSet, time::Instant, vec, vec::Vec};

pub use grader::Grader;
pub use report::{Accuracy, Mistake, Report, ShortestLoss};

use crate::{Board, Player, Square};

/// Asks `player` for its move in each of the [`positions`], times it, and reports.
///
/// `None` and a taken square both count as illegal.
pub fn grade(mut player: impl FnMut(Board, Player) -> Option<Square>) -> Report {
    let mut grader = Grader::default();
    for (board, mover) in positions().filter(|(board, _)| !board.is_game_over()) {
        let started = Instant::now();
        let reply = player(board, mover);
        let time = started.elapsed();
        grader.record(board, mover, reply, Some(time));
    }
    grader.report()
}

/// The 5,478 positions of games that X begins, with the side to move, fewest marks first.
///
/// A player is graded on the 4,520 that are unfinished.
pub fn positions() -> impl Iterator<Item = (Board, Player)> {
    let mut found: Vec<(Board, Player)> = vec![(Board::EMPTY, Player::X)];
    let mut seen = HashSet::new();
    let mut visited = 0;
    while let Some(&(board, mover)) = found.get(visited) {
        let replies = board.available_moves().filter_map(|square| board.play(square, mover).ok());
        found
            .extend(replies.filter(|&next| seen.insert(next)).map(|next| (next, mover.opponent())));
        visited += 1;
    }
    found.into_iter()
}
