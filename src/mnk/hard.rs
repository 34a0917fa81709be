//! The squares that hard picks among, on any board.

use super::{
    Board, LookupError,
    images::image_of,
    merits::Merits,
    ranking,
    source::{Advice, Purpose, Source, favourite_move, moves_worth},
    tactics::twins,
};
use crate::rules::Player;

/// The squares, and whether they are a guess. The game is not over.
#[inline(never)]
pub(super) fn choose(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
) -> Result<(u64, bool), LookupError> {
    source.begin();
    if !source.needs_advice() {
        return Ok((proved_best(source, board, player)?, false));
    } else if !source.has_book() {
        return advised(source, board, player);
    }
    // What a search costs depends on which way a board is turned, and the book is written for one.
    let (canonical, symmetry) = board.canonical_for(player);
    let (squares, is_guess) = advised(source, canonical, Player::X)?;
    Ok((image_of(board.rules(), squares, symmetry.inverse()), is_guess))
}

fn advised(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
) -> Result<(u64, bool), LookupError> {
    let Advice { leads, best } = source.advise(board, player, Purpose::Move)?;
    if let Some(square) = best {
        return Ok((twins(board, square), false));
    } else if let Some(squares) = LookupError::unless_at_limit(proved_best(source, board, player))?
    {
        return Ok((squares, false));
    }
    let foremost = ranking::foremost(board.empty_mask(), &leads);
    let guess = Merits::of_fullness(board, player).favourite(foremost);
    Ok((guess.map_or(0, |square| twins(board, square)), true))
}

fn proved_best(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
) -> Result<u64, LookupError> {
    let best = source.read(board, player)?;
    if board.is_empty() {
        return moves_worth(source, board, player, best);
    }
    let merits =
        Merits::of_traps(board, player, best).unwrap_or_else(|| source.merits(board, player));
    let favourite = favourite_move(source, board, player, best, &merits)?;
    Ok(favourite.map_or(0, |square| twins(board, square)))
}
