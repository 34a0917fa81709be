//! Every position of a game, in constant memory.

use std::{boxed::Box, iter};

use super::random::{Random, mix};
use crate::{
    Player,
    mnk::{Board, Game, Rules, squares_of},
    rules::MAX_SQUARES,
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

/// A game that ends in this position, or `None` if none does. Its moves are in an order that looks
/// random, but is always the same.
pub fn history(board: Board, player: Player) -> Option<Game> {
    let mut left = board.sides(player.opponent());
    let mut random = Random(mix(left[0]) ^ left[1]);
    let (mut moves, count) = ([0; MAX_SQUARES], (left[0] | left[1]).count_ones() as usize);
    let mut allowed = could_be_last(board);
    for (taken_back, square) in moves[..count].iter_mut().rev().enumerate() {
        let mut choices = squares_of(left[taken_back % 2] & allowed);
        *square = choices.nth(random.below(choices.len() as u64) as usize)?;
        left[taken_back % 2] ^= 1 << *square;
        allowed = u64::MAX;
    }
    let first = if count % 2 == 0 { player } else { player.opponent() };
    Game::from_moves(board.rules(), first, moves.into_iter().take(count)).ok()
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
