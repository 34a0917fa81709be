use crate::{
    mnk::Board,
    rules::{Evaluation, Player, Verdict},
};

/// A search has the book only by this pointer, so that a bare one links none of it.
pub(crate) type Book = fn(Board, Player) -> Page;

pub(crate) const NO_BOOK: Book = |_, _| Page::default();

/// What the book says of one position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Page {
    /// What the side to move must keep, by the game's value. `None` if the book lacks these rules.
    pub(crate) goal: Option<Verdict>,
    pub(crate) evaluation: Option<Evaluation>,
    /// A move, and the least that it gives. With an evaluation, it is a best move.
    pub(crate) kept: Option<(usize, Evaluation)>,
}
