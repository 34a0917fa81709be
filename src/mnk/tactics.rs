//! What can be seen on a board without looking ahead.

use core::cmp::Reverse;

use super::{Board, LookupError, images::Images, squares_of};
use crate::{
    level::{Level, Style, careful_squares, pick},
    rules::{Player, text::MAX_SQUARES},
};

/// The empty squares that give `player` a line.
fn completions(board: Board, player: Player) -> u32 {
    let completes = |&square: &usize| board.rules().has_line(board.mask(player) | 1 << square);
    board.available_moves().filter(completes).fold(0, |mask, square| mask | 1 << square)
}

/// A move at this level, where `hard` gives the squares that hard picks among.
pub(crate) fn choose_move(
    level: Level,
    board: Board,
    player: Player,
    mut random: impl FnMut() -> u32,
    hard: impl FnOnce() -> Result<u32, LookupError>,
) -> Result<Option<usize>, LookupError> {
    if board.is_game_over() {
        return Ok(None);
    }
    let squares = match level.style(&mut random) {
        Style::Easy => board.empty_mask(),
        Style::Careful => careful(board, player),
        Style::Hard => hard()?,
    };
    Ok(pick(squares, random()))
}

fn careful(board: Board, player: Player) -> u32 {
    let (empty, own) = (board.empty_mask(), completions(board, player));
    if !board.rules().is_misere() {
        careful_squares(empty, own, completions(board, player.opponent()))
    } else if own == empty {
        empty
    } else {
        empty & !own
    }
}

/// The squares that a symmetry of the board makes equal to `square`, itself included.
pub(crate) fn twins(board: Board, square: usize) -> u32 {
    let marks = board.sides(Player::X);
    let boards = Images::of(board.rules(), marks).all();
    let squares = Images::of(board.rules(), [1 << square, 0]).all();
    let kept = boards.into_iter().zip(squares).filter(|&(image, _)| image == marks);
    kept.fold(0, |mask, (_, [twin, _])| mask | twin)
}

/// A tie-break: how much each square is liked among equally good moves.
pub(crate) struct Merits([i16; MAX_SQUARES]);

impl Merits {
    // At most 16 lines meet in a square, so each of these outweighs any count of the next.
    const BLOCKS: i16 = 1024;
    const OPEN_TO_US: i16 = 32;
    const OPEN_TO_THEM: i16 = 1;

    /// The tie-break that [`Oracle::best_move`](super::Oracle::best_move) describes.
    pub(crate) fn of_lines(board: Board, player: Player) -> Self {
        let [mine, theirs] = board.sides(player);
        let misere = board.rules().is_misere();
        let mut merits = [0; MAX_SQUARES];
        board.rules().lines().filter(|line| line & mine == 0 || line & theirs == 0).for_each(
            |line| {
                let open = Self::OPEN_TO_US * i16::from(line & theirs == 0)
                    + Self::OPEN_TO_THEM * i16::from(line & mine == 0);
                let is_threat = !misere && (line & !theirs).is_power_of_two();
                for square in squares_of(line & board.empty_mask()) {
                    let Some(merit) = merits.get_mut(square) else { continue };
                    *merit += if misere { -open } else { open };
                    *merit |= Self::BLOCKS * i16::from(is_threat);
                }
            },
        );
        Self(merits)
    }

    /// Likes one square above the rest.
    pub(crate) fn of_square(liked: Option<usize>) -> Self {
        Self(core::array::from_fn(|square| (Some(square) == liked).into()))
    }

    /// The most liked of a mask's squares, and the first of those that tie.
    pub(crate) fn favourite(&self, squares: u32) -> Option<usize> {
        squares_of(squares).min_by_key(|&square| Reverse(self.0.get(square).copied()))
    }
}
