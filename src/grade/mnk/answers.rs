//! All that a player answered, position by position.

use std::collections::BTreeMap;

use super::reply::Content;
use crate::{
    Evaluation, Player,
    mnk::{Analysis, Board},
};

pub(super) type AnswersByPosition = BTreeMap<([u32; 2], Player), Answers>;

pub(super) fn key(board: Board, player: Player) -> ([u32; 2], Player) {
    (Player::ALL.map(|side| board.mask(side)), player)
}

/// A position, with the truth about it.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) board: Board,
    pub(super) player: Player,
    pub(super) truth: Analysis,
}

impl Question {
    /// The square in a reply and what it gives, if that is a legal move.
    pub(super) fn legal_move(&self, reply: Content) -> Option<(usize, Evaluation)> {
        let Content::Square(square) = reply else { return None };
        Some((square, self.truth.of_move(square)?))
    }

    pub(super) fn is_correct(&self, reply: Content) -> bool {
        self.truth.safe_moves().any(|square| reply == Content::Square(square))
    }

    /// The chance that a random move is correct. `None` where no mistake is possible.
    pub(super) fn chance(&self) -> Option<f64> {
        let (safe, legal) = (self.truth.safe_moves().count(), self.board.available_moves().count());
        (safe < legal).then(|| safe as f64 / legal as f64)
    }

    pub(super) fn marks(&self) -> usize {
        self.board.rules().squares() - self.board.available_moves().count()
    }
}

/// The replies to one question.
#[derive(Clone, Debug)]
pub(super) struct Answers {
    pub(super) question: Question,
    /// The one that the report counts. A position that was only met in a game has none.
    pub(super) graded: Option<Content>,
    pub(super) count: usize,
    /// The mask of every legal move among them.
    pub(super) squares: u32,
    pub(super) any_illegal: bool,
}

impl Answers {
    pub(super) fn new(question: Question) -> Self {
        Self { question, graded: None, count: 0, squares: 0, any_illegal: false }
    }

    pub(super) fn add(&mut self, reply: Content) {
        self.count += 1;
        match self.question.legal_move(reply) {
            Some((square, _)) => self.squares |= 1 << square,
            None => self.any_illegal = true,
        }
    }

    pub(super) fn differ(&self) -> bool {
        self.squares.count_ones() + u32::from(self.any_illegal) > 1
    }
}
