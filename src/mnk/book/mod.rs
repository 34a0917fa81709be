//! The book: the openings of some large boards, worked out ahead. `examples/book` writes its files,
//! build.rs packs them, and `tests/mnk/book.rs` proves them again.
//!
//! A position stands once for its mirror images, for either side, and for the board turned on its side.

mod layout;
mod page;

use layout::EVALUATED_MARKS;
pub(crate) use page::{Book, NO_BOOK, Page};

use super::{
    Board, Rules,
    images::{image_of, least_image},
    source::from_plies,
    squares_of,
    tactics::twins,
};
use crate::rules::{Evaluation, MAX_SQUARES, Player, Verdict};

// Defines BOARDS, with each one's rules and whether its first player wins, RUNS and ENTRIES.
include!(concat!(env!("OUT_DIR"), "/book.rs"));

/// What the book says of an unfinished position.
pub(crate) fn page(board: Board, player: Player) -> Page {
    let rules = board.rules();
    let shape =
        [rules.width().max(rules.height()), rules.width().min(rules.height()), rules.line()];
    let Some(number) = BOARDS.iter().position(|&(of, _)| of == shape) else {
        return Page::default();
    };
    let (marks, empty) = (board.sides(player), board.empty_mask().count_ones() as u8);
    let goal = match BOARDS.get(number) {
        Some((_, true)) if board.lead(player) == 0 => Verdict::Win,
        _ => Verdict::Draw,
    };
    let (evaluation, kept) = match find(number, rules, marks) {
        Some((square, Some(plies))) => {
            let evaluation = from_plies(rules, plies, empty);
            (Some(evaluation), Some((square, evaluation)))
        }
        entry => (
            after_best_reply(board, player),
            entry.map(|(square, _)| (square, Evaluation::new(goal, empty))),
        ),
    };
    Page { goal: Some(goal), evaluation, kept }
}

/// The evaluation of a board with a mark for each side, if the second is the book's best move.
fn after_best_reply(board: Board, player: Player) -> Option<Evaluation> {
    let [first, reply] = board.sides(player);
    if !first.is_power_of_two() || !reply.is_power_of_two() {
        return None;
    }
    let before = Board::from_masks(board.rules(), first, 0).ok()?;
    let (best, value) = page(before, Player::O).kept?;
    let plies = if value.result() == Verdict::Draw { 0 } else { value.plies() - 1 };
    (twins(before, best) & reply != 0)
        .then(|| from_plies(board.rules(), plies, board.empty_mask().count_ones() as u8))
}

/// An entry's move, and its plies if it has them.
fn find(number: usize, rules: Rules, marks: [u64; 2]) -> Option<(usize, Option<u8>)> {
    let (width, height) = (rules.width(), rules.height());
    if width < height {
        let wide = Rules::new(height, width, rules.line()).ok()?;
        let turn = |mask: u64| {
            squares_of(mask).try_fold(0, |all, at| Some(all | 1 << on_its_side(rules, at)?))
        };
        let (square, plies) = find(number, wide, [turn(marks[0])?, turn(marks[1])?])?;
        return Some((on_its_side(wide, square)?, plies));
    }
    let ([mine, theirs], symmetry) = least_image(rules, marks);
    let (mut spelled, mut count) = ([0; MAX_SQUARES], 0);
    for square in squares_of(mine).chain(squares_of(theirs)) {
        *spelled.get_mut(count)? = square as u8;
        count += 1;
    }
    let (key, rest) = layout::key(number, spelled.get(..count)?);
    let &(start, end) = RUNS.get(&key)?;
    let length = rest.len() + 1 + usize::from(count <= EVALUATED_MARKS);
    let run = ENTRIES.get(start.into()..end.into())?;
    let entries = run.len().checked_div(length)?;
    let byte = |entry: usize, column: usize| run.get(column * entries + entry).copied();
    let is_sought = |&entry: &usize| {
        (0..).zip(rest).all(|(column, &square)| byte(entry, column) == Some(square))
    };
    let entry = (0..entries).find(is_sought)?;
    let (square, plies) = (byte(entry, rest.len())?, byte(entry, rest.len() + 1));
    let square = image_of(rules, 1 << (square % 64), symmetry.inverse()).trailing_zeros();
    Some((square as usize, plies))
}

/// Where a square lands when rows become columns.
fn on_its_side(rules: Rules, square: usize) -> Option<usize> {
    Some(square.checked_rem(rules.width())? * rules.height() + square.checked_div(rules.width())?)
}
