//! What can be seen on a board without looking ahead.

use super::{Board, LookupError, Rules, images::images_of};
use crate::{
    level::{Level, Style, careful_squares},
    rules::{Mask, Player},
};

/// What careful asks of a board, in masks of either width.
pub(crate) trait BoardMask: Mask {
    fn empty_squares(board: Board) -> Self;

    /// Those of the `empty` squares that give these marks a line.
    fn completing(rules: Rules, marks: Self, empty: Self) -> Self;
}

impl BoardMask for u32 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask32()
    }

    /// Firmware links this, so it is the small form: it tries each square.
    #[inline]
    fn completing(rules: Rules, marks: Self, mut untried: Self) -> Self {
        let mut found = 0;
        while untried != 0 {
            let square = untried ^ untried.without_first();
            if rules.has_line32(marks | square) {
                found |= square;
            }
            untried ^= square;
        }
        found
    }
}

impl BoardMask for u64 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask()
    }

    #[inline]
    fn completing(rules: Rules, marks: Self, empty: Self) -> Self {
        // On a computer the usual lines get code of their own, with no loop.
        let squares = rules.unrolling(
            #[inline(always)]
            |rules| match rules.line() {
                4 if usize::BITS >= 64 => nearly_full_lines(rules, marks, 4),
                5 if usize::BITS >= 64 => nearly_full_lines(rules, marks, 5),
                line => nearly_full_lines(rules, marks, line),
            },
        );
        squares & empty
    }
}

/// The squares that a level picks its next move among.
#[inline]
pub(super) fn candidates<M: BoardMask>(
    level: Level,
    board: Board,
    player: Player,
    random: impl FnOnce() -> u32,
    hard: impl FnOnce() -> Result<M, LookupError>,
) -> Result<M, LookupError> {
    match level.style(random) {
        Style::Easy => Ok(M::empty_squares(board)),
        Style::Careful => Ok(careful(board, player)),
        Style::Hard => hard(),
    }
}

/// The empty squares that give `player` a line.
#[inline(always)]
pub(super) fn completions<M: BoardMask>(board: Board, player: Player) -> M {
    M::completing(board.rules(), M::from_wide(board.mask(player)), M::empty_squares(board))
}

/// The squares of the lines that lack at most one of these marks, found for all lines at once.
#[inline(always)]
fn nearly_full_lines(rules: Rules, marks: u64, line: usize) -> u64 {
    let mut squares = 0;
    for (starts, step) in rules.directions() {
        // Each line is one bit, at its start. A shift wraps only in a direction that has no lines.
        let shifts = (0..line).map(|along| (along * step) as u32);
        let (mut full, mut nearly_full) = (starts, starts);
        for marked in shifts.clone().map(|shift| marks.wrapping_shr(shift)) {
            nearly_full = nearly_full & marked | full;
            full &= marked;
        }
        shifts.for_each(|shift| squares |= nearly_full.wrapping_shl(shift));
    }
    squares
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

/// The wins on the spot, or else the blocks. One of them is a best move, if there are any.
#[inline]
pub(super) fn forced(board: Board, player: Player) -> u64 {
    if board.rules().is_misere() || board.is_game_over() {
        return 0;
    }
    careful_squares(0, completions(board, player), completions(board, player.opponent()))
}

/// The squares that a symmetry of the board makes equal to `square`, itself included.
pub(super) fn twins(board: Board, square: usize) -> u64 {
    let (rules, [x, o]) = (board.rules(), board.sides(Player::X));
    // Few boards have any symmetry, and their occupied squares alone nearly always show it.
    let occupied = images_of(rules, x | o);
    if rules.symmetries().iter().skip(1).all(|&symmetry| occupied[symmetry as usize] != x | o) {
        return 1 << square;
    }
    let (crosses, squares) = (images_of(rules, x), images_of(rules, 1 << square));
    let keeps_board = |&image: &usize| occupied[image] == x | o && crosses[image] == x;
    (0..squares.len()).filter(keeps_board).fold(0, |twins, image| twins | squares[image])
}
