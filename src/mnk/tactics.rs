//! What can be seen on a board without looking ahead.

use super::{Board, LookupError, Rules, images::images_of};
use crate::{
    level::{Level, Style, careful_squares},
    rules::{Mask, Player},
};

/// What careful asks of a board, in masks of either width.
pub(crate) trait BoardMask: Mask {
    fn empty_squares(board: Board) -> Self;

    fn has_line(self, rules: Rules) -> bool;
}

impl BoardMask for u32 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask32()
    }

    #[inline]
    fn has_line(self, rules: Rules) -> bool {
        rules.has_line32(self)
    }
}

impl BoardMask for u64 {
    #[inline]
    fn empty_squares(board: Board) -> Self {
        board.empty_mask()
    }

    #[inline]
    fn has_line(self, rules: Rules) -> bool {
        rules.has_line(self)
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
    completing(board.rules(), M::from_wide(board.mask(player)), M::empty_squares(board))
}

/// It takes no board, so that firmware need not lay one out in memory.
fn completing<M: BoardMask>(rules: Rules, marks: M, mut untried: M) -> M {
    let mut found = M::EMPTY;
    while untried != M::EMPTY {
        let square = untried ^ untried.without_first();
        if (marks | square).has_line(rules) {
            found = found | square;
        }
        untried = untried ^ square;
    }
    found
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
