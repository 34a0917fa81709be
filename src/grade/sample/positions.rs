//! Every position of a game, in constant memory.

use std::{boxed::Box, iter};

use crate::{
    Player,
    mnk::{Board, Rules},
};

/// A game with more unfinished positions than this is graded on a sample. 3×3 has 4,520.
const MOST_TO_ASK: usize = 10_000;

/// Each position of games that X begins, with the side to move, in rising order of marks.
///
/// Finished positions are among them. 3×3 has 5,478, and 4×4 has 9,722,011.
pub fn positions(rules: Rules) -> impl Iterator<Item = (Board, Player)> {
    let boards = (0..=rules.squares()).flat_map(move |marks| with_marks(rules, marks));
    boards.map(|board| (board, board.turn(Player::X)))
}

pub(in crate::grade) fn unfinished(rules: Rules) -> impl Iterator<Item = (Board, Player)> {
    positions(rules).filter(|(board, _)| !board.is_game_over())
}

/// How many positions a full run asks, or `None` if they are too many.
pub(in crate::grade) fn full_run(rules: Rules) -> Option<usize> {
    Some(unfinished(rules).take(MOST_TO_ASK + 1).count()).filter(|&count| count <= MOST_TO_ASK)
}

fn with_marks(rules: Rules, marks: usize) -> Box<dyn Iterator<Item = Board> + Send + Sync> {
    match marks.checked_sub(1) {
        None => Box::new(iter::once(Board::empty(rules))),
        Some(fewer) => Box::new(with_marks(rules, fewer).flat_map(children)),
    }
}

/// A board has several parents. It is listed under one: the parent that lacks the highest of the
/// squares that could have been marked last.
fn children(parent: Board) -> impl Iterator<Item = Board> {
    let mover = parent.turn(Player::X);
    parent.available_moves().filter_map(move |square| {
        let child = parent.play(square, mover).ok()?;
        let higher_marks = parent.mask(mover) >> square << square;
        (higher_marks & could_be_last(child) == 0).then_some(child)
    })
}

/// The last move lies on every line that has been made.
fn could_be_last(board: Board) -> u64 {
    if !board.is_game_over() {
        return u64::MAX;
    }
    let masks = board.winning_lines().map(|line| line.map(|square| 1 << square).sum::<u64>());
    masks.fold(u64::MAX, |shared, line| shared & line)
}
