use core::{fmt, iter::FusedIterator};

use super::{MoveVerdict, PartialAnalysis, Sequence, Squares, squares_of};
use crate::rules::{Evaluation, MAX_SQUARES, Verdict};

/// All that an [`Oracle`](super::Oracle) knows about one position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Nothing in it is unknown.
    pub(super) known: PartialAnalysis,
    pub(super) evaluation: Evaluation,
}

impl Analysis {
    /// What perfect play gives.
    pub const fn evaluation(&self) -> Evaluation {
        self.evaluation
    }

    /// The move that [`Oracle::best_move`](super::Oracle::best_move) gives.
    pub const fn best_move(&self) -> Option<usize> {
        self.known.best_move()
    }

    /// Every move with the best evaluation. Empty only when the game is over.
    pub fn best_moves(&self) -> Squares {
        self.known.best_moves()
    }

    /// Every move that keeps the result, however long it then takes.
    pub fn safe_moves(&self) -> Squares {
        self.known.values.those(|value| value.result() == self.evaluation.result())
    }

    /// Each legal move in order, with what it gives. Its plies count the move itself.
    pub fn moves(&self) -> Moves {
        self.known.values.clone()
    }

    /// The legal moves, best first. The first is one that hard might play.
    pub fn ranking(&self) -> Sequence {
        self.known.ranking()
    }

    /// What one move gives. `None` if it is not legal.
    pub fn of_move(&self, square: usize) -> Option<Evaluation> {
        self.known.of_move(square)
    }

    /// How one move compares with the best. It is never [`MoveVerdict::Unknown`].
    pub fn verdict(&self, square: usize) -> MoveVerdict {
        self.known.verdict(square)
    }
}

/// An iterator over a position's legal moves in order, each with what it gives.
#[derive(Clone)]
#[must_use]
pub struct Moves {
    squares: Squares,
    /// By square. Only those of `squares` mean anything.
    evaluations: [Evaluation; MAX_SQUARES],
}

impl Moves {
    #[inline]
    pub(super) fn new() -> Self {
        let evaluations = [Evaluation::new(Verdict::Draw, 0); MAX_SQUARES];
        Self { squares: Squares::default(), evaluations }
    }

    #[inline]
    pub(super) fn insert(&mut self, square: usize, evaluation: Evaluation) {
        self.squares = squares_of(self.mask() | 1 << square);
        self.evaluations[square % MAX_SQUARES] = evaluation;
    }

    #[inline]
    pub(super) fn get(&self, square: usize) -> Option<Evaluation> {
        self.evaluations.get(square).copied().filter(|_| self.squares.contains(square))
    }

    #[inline]
    pub(super) fn mask(&self) -> u64 {
        self.squares.mask()
    }

    pub(super) fn among(&self, squares: u64) -> Self {
        Self { squares: squares_of(self.mask() & squares), ..*self }
    }

    /// The best that any of them gives.
    #[inline]
    pub(super) fn best(&self) -> Option<Evaluation> {
        self.squares.clone().map(|square| self.evaluations[square % MAX_SQUARES]).max()
    }

    pub(super) fn those(&self, is_wanted: impl Fn(Evaluation) -> bool) -> Squares {
        let bit = |square| u64::from(is_wanted(self.evaluations[square % MAX_SQUARES])) << square;
        squares_of(self.squares.clone().map(bit).sum::<u64>())
    }
}

impl Iterator for Moves {
    type Item = (usize, Evaluation);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let square = self.squares.next()?;
        Some((square, *self.evaluations.get(square)?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.squares.size_hint()
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        Iterator::eq(self.clone(), other.clone())
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.clone()).finish()
    }
}
