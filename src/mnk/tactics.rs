//! What can be seen on a board without looking ahead.

use core::cmp::Reverse;

use super::{Board, LookupError, Rules, images::images_of, squares_of};
use crate::{
    level::{Level, Style, careful_squares, pick},
    rules::{MAX_SQUARES, Mask, Player},
};

/// What the levels ask of a board, in masks of either width.
pub(crate) trait BoardMask: Mask {
    fn empty_squares(board: Board) -> Self;

    fn has_line(self, rules: Rules) -> bool;
}

impl BoardMask for u32 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask()
    }

    #[inline]
    fn has_line(self, rules: Rules) -> bool {
        rules.has_line(self)
    }
}

impl BoardMask for u64 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask64()
    }

    #[inline]
    fn has_line(self, rules: Rules) -> bool {
        rules.has_line64(self)
    }
}

/// The empty squares that give `player` a line.
pub(super) fn completions<M: BoardMask>(board: Board, player: Player) -> M {
    let marks = M::from_wide(board.mask64(player));
    let (mut untried, mut found) = (M::empty_squares(board), M::EMPTY);
    while untried != M::EMPTY {
        let square = untried ^ untried.without_first();
        if (marks | square).has_line(board.rules()) {
            found = found | square;
        }
        untried = untried ^ square;
    }
    found
}

/// A move at this level, where `hard` gives the squares that hard picks among.
pub(crate) fn choose_move<M: BoardMask>(
    level: Level,
    board: Board,
    player: Player,
    mut random: impl FnMut() -> u32,
    hard: impl FnOnce() -> Result<M, LookupError>,
) -> Result<Option<usize>, LookupError> {
    if board.is_game_over() {
        return Ok(None);
    }
    let squares = match level.style(&mut random) {
        Style::Easy => M::empty_squares(board),
        Style::Careful => careful(board, player),
        Style::Hard => hard()?,
    };
    Ok(pick(squares, random()))
}

/// The squares that careful picks among.
pub(crate) fn careful<M: BoardMask>(board: Board, player: Player) -> M {
    let (empty, own) = (M::empty_squares(board), completions(board, player));
    if !board.rules().is_misere() {
        careful_squares(empty, own, completions(board, player.opponent()))
    } else if own == empty {
        empty
    } else {
        empty ^ own
    }
}

/// The squares that a symmetry of the board makes equal to `square`, itself included.
pub(super) fn twins(board: Board, square: usize) -> u64 {
    let ([x, o], squares) = (board.images(), images_of(board.rules(), 1 << square));
    let keeps_board = |&image: &usize| x[image] == x[0] && o[image] == o[0];
    (0..squares.len()).filter(keeps_board).fold(0, |twins, image| twins | squares[image])
}

/// A tie-break: how much each square is liked among equally good moves.
pub(crate) struct Merits([i16; MAX_SQUARES]);

impl Merits {
    // At most 32 lines meet in a square, so each of these outweighs any count of the next.
    const BLOCKS: i16 = 4096;
    const OPEN_TO_US: i16 = 64;
    const OPEN_TO_THEM: i16 = 1;

    /// The tie-break that [`Oracle::best_move`](super::Oracle::best_move) describes.
    pub(crate) fn of_lines(board: Board, player: Player) -> Self {
        let [mine, theirs] = board.sides64(player);
        let misere = board.rules().is_misere();
        let mut merits = [0; MAX_SQUARES];
        board.rules().lines64().filter(|line| line & mine == 0 || line & theirs == 0).for_each(
            |line| {
                let open = Self::OPEN_TO_US * i16::from(line & theirs == 0)
                    + Self::OPEN_TO_THEM * i16::from(line & mine == 0);
                let is_threat = !misere && (line & !theirs).is_power_of_two();
                for square in squares_of(line & !(mine | theirs)) {
                    let Some(merit) = merits.get_mut(square) else { continue };
                    *merit += if misere { -open } else { open };
                    *merit |= Self::BLOCKS * i16::from(is_threat);
                }
            },
        );
        Self(merits)
    }

    /// Likes the squares on many lines that are open, and far more on those that are nearly full.
    pub(super) fn of_promise(board: Board, player: Player) -> Self {
        let [mine, theirs] = board.sides64(player);
        let mut merits = [0; MAX_SQUARES];
        for line in board.rules().lines64() {
            let gap = line & !(mine | theirs);
            let openness = 3 * i16::from(line & theirs == 0) + 2 * i16::from(line & mine == 0);
            let worth = openness << 6u32.saturating_sub(gap.count_ones());
            squares_of(gap).for_each(|square| merits[square % MAX_SQUARES] += worth);
        }
        Self(merits)
    }

    /// Likes one square above the rest.
    pub(crate) fn of_square(liked: Option<usize>) -> Self {
        Self(core::array::from_fn(|square| (Some(square) == liked).into()))
    }

    /// The most liked of a mask's squares, and the first of those that tie.
    pub(crate) fn favourite(&self, squares: u64) -> Option<usize> {
        squares_of(squares).min_by_key(|&square| Reverse(self.0.get(square).copied()))
    }
}
