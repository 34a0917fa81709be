use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use super::{Mistake, Report, ShortestLoss, positions, shortest_loss};
use crate::{Board, Evaluation, Player, Square, evaluate, evaluate_moves};

/// How many mistakes a report shows.
const EXAMPLES: usize = 3;

/// The legal move given for each position that was asked, or `None` for an illegal reply.
pub(super) type Replies = BTreeMap<(Board, Player), Option<(Square, Evaluation)>>;

/// Collects replies one at a time, for a player that [`grade`](super::grade) cannot call.
///
/// ```
/// use tic_tac_table::grade::Grader;
/// use tic_tac_table::{Player, Square};
///
/// let mut grader = Grader::default();
/// grader.record("X../.../...".parse()?, Player::O, Some(Square::Top), None);
/// let report = grader.report();
/// assert_eq!((report.positions, report.mistakes, report.complete), (1, 1, false));
/// # Ok::<(), tic_tac_table::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grader {
    replies: Replies,
    timed: u32,
    total_time: Duration,
    worst_time: Option<Duration>,
}

impl Grader {
    /// Notes the reply in one position, and how long it took if that is known.
    ///
    /// Any unfinished board counts, for either player; a finished one is ignored. A position that
    /// is answered twice keeps its worse reply, so that no mistake is hidden.
    pub fn record(
        &mut self,
        board: Board,
        player: Player,
        reply: Option<Square>,
        time: Option<Duration>,
    ) {
        if board.is_game_over() {
            return;
        }
        let played = evaluate_moves(board, player).find(|&(square, _)| Some(square) == reply);
        let kept = self.replies.entry((board, player)).or_insert(played);
        *kept = std::cmp::min_by_key(*kept, played, |reply| reply.map(|(_, value)| value));
        if let Some(time) = time {
            self.timed = self.timed.saturating_add(1);
            self.total_time = self.total_time.saturating_add(time);
            self.worst_time = self.worst_time.max(Some(time));
        }
    }

    /// The report on the replies so far.
    pub fn report(&self) -> Report {
        let mut report = Report {
            positions: self.replies.len(),
            complete: positions()
                .all(|key| key.0.is_game_over() || self.replies.contains_key(&key)),
            shortest_loss: ShortestLoss {
                first: shortest_loss::find(&self.replies, Player::X),
                second: shortest_loss::find(&self.replies, Player::O),
            },
            mean_time: self.total_time.checked_div(self.timed),
            worst_time: self.worst_time,
            ..Report::default()
        };
        for (&(board, player), &reply) in &self.replies {
            tally(&mut report, board, player, reply);
        }
        report.mistakes = report.worst_mistakes.len();
        report
            .worst_mistakes
            .sort_by_key(|mistake| Reverse(mistake.best.score() - mistake.played.score()));
        report.worst_mistakes.truncate(EXAMPLES);
        report
    }
}

fn tally(report: &mut Report, board: Board, player: Player, reply: Option<(Square, Evaluation)>) {
    let best = evaluate(board, player);
    let keeps = |value: Evaluation| value.result() == best.result();
    match reply {
        None => report.illegal += 1,
        Some((_, played)) if keeps(played) => report.slower += usize::from(played != best),
        Some((square, played)) => {
            report.worst_mistakes.push(Mistake { board, player, square, played, best });
        }
    }

    let legal = board.available_moves().len();
    let keeping = evaluate_moves(board, player).filter(|&(_, value)| keeps(value)).count();
    if keeping < legal {
        let correct = reply.is_some_and(|(_, played)| keeps(played));
        for accuracy in [&mut report.accuracy, &mut report.by_move[9 - legal]] {
            accuracy.add(correct, keeping as f64 / legal as f64);
        }
    }
}
