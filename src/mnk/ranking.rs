//! Putting moves in order, whether or not their values are known.

use super::{Board, Moves, Sequence, merits::Merits};
use crate::rules::{Evaluation, Player, Verdict};

/// Those of these squares that stand highest. One with no value stands between a draw and a loss.
pub(super) fn foremost(squares: u64, values: &Moves) -> u64 {
    let (known, unknown) = (values.among(squares), squares & !values.mask());
    match known.best() {
        Some(best) if unknown == 0 || best.result() != Verdict::Loss => {
            known.those(|value| value == best).mask()
        }
        _ => unknown,
    }
}

/// The legal moves, best first. `best` is the position's evaluation and best move, if they are proved.
pub(super) fn rank(
    board: Board,
    player: Player,
    values: &Moves,
    best: Option<(Evaluation, usize)>,
) -> Sequence {
    let mut first = best.and_then(|(evaluation, square)| {
        let Some(traps) = Merits::of_traps(board, player, evaluation) else { return Some(square) };
        traps.favourite(values.those(|value| value == evaluation).mask())
    });
    // Filling a line loses in misère.
    let merits = if board.rules().is_misere() { Merits::of_lines } else { Merits::of_fullness };
    let merits = merits(board, player);
    let (mut ranking, mut left) = (Sequence::EMPTY, board.legal_mask());
    while let Some(square) = first.take().or_else(|| merits.favourite(foremost(left, values))) {
        ranking.push(square);
        left ^= 1 << square;
    }
    ranking
}
