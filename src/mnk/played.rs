//! Judging one move by the fewest questions, each with the whole of any limit of nodes.
//!
//! An analysis shares its limit among all the moves, and asks each for its exact value. A verdict
//! needs less: a move keeps a draw if the mover could not win before it, nor the opponent after it.

use super::{
    Board, LookupError,
    source::{Source, evaluation},
};
use crate::rules::{Evaluation, Player, Verdict};

/// What is proved of a move.
pub(super) enum Finding {
    Values { best: Evaluation, played: Evaluation },
    Mistake,
    Nothing,
}

/// Judges the move by which `player` gets from `before` to `after`.
pub(super) fn judge(
    source: &mut (impl Source + ?Sized),
    [before, after]: [Board; 2],
    player: Player,
) -> Result<Finding, LookupError> {
    let opponent = player.opponent();
    let mut wins = |board: Board, mover, winner| {
        source.renew_nodes();
        match board.outcome() {
            Some(_) => Ok(Some(board.has_won(winner))),
            None => LookupError::unless_at_limit(source.is_won_by(board, mover, winner)),
        }
    };
    let loses = wins(after, opponent, opponent)?;
    let keeps_result = if loses == Some(true) {
        wins(before, player, opponent)?
    } else {
        match wins(before, player, player)? {
            Some(true) => wins(after, opponent, player)?,
            Some(false) if loses == Some(false) => {
                let draw = Evaluation::new(Verdict::Draw, before.empty_mask().count_ones() as u8);
                return Ok(Finding::Values { best: draw, played: draw });
            }
            _ => None,
        }
    };
    match keeps_result {
        None => return Ok(Finding::Nothing),
        Some(false) => return Ok(Finding::Mistake),
        Some(true) => {}
    }

    // The game is decided, so only the plies tell a best move from a slower one.
    let mut value = |board, mover| {
        source.renew_nodes();
        LookupError::unless_at_limit(evaluation(source, board, mover))
    };
    let Some(best) = value(before, player)? else { return Ok(Finding::Nothing) };
    let played = value(after, opponent)?.map(Evaluation::before_move);
    Ok(played.map_or(Finding::Nothing, |played| Finding::Values { best, played }))
}
