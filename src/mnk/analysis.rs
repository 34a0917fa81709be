use core::{fmt, iter::FusedIterator};

use super::{LookupError, Squares, squares_of, tactics::Merits};
use crate::rules::{Evaluation, Verdict, text::MAX_SQUARES};

/// All that an [`Oracle`](super::Oracle) knows about one position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    evaluation: Evaluation,
    best_move: Option<usize>,
    moves: Moves,
}

impl Analysis {
    pub(super) fn new(evaluation: Evaluation, moves: Moves, merits: &Merits) -> Self {
        let best_move = merits.favourite(moves.those(|value| value == evaluation).mask());
        Self { evaluation, best_move, moves }
    }

    /// What perfect play gives.
    pub const fn evaluation(&self) -> Evaluation {
        self.evaluation
    }

    /// The move that [`Oracle::best_move`](super::Oracle::best_move) gives.
    pub const fn best_move(&self) -> Option<usize> {
        self.best_move
    }

    /// Every move with the best evaluation. Empty only when the game is over.
    pub fn best_moves(&self) -> Squares {
        self.moves.those(|value| value == self.evaluation)
    }

    /// Every move that keeps the result, however long it then takes.
    pub fn safe_moves(&self) -> Squares {
        self.moves.those(|value| value.result() == self.evaluation.result())
    }

    /// Each legal move in order, with what it gives. Its plies count the move itself.
    pub fn moves(&self) -> Moves {
        self.moves.clone()
    }

    /// What one move gives. `None` if it is not legal.
    pub fn of_move(&self, square: usize) -> Option<Evaluation> {
        self.moves.evaluations.get(square).copied().filter(|_| self.moves.squares.contains(square))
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
    pub(super) fn collect(
        mask: u32,
        mut evaluate: impl FnMut(usize) -> Result<Evaluation, LookupError>,
    ) -> Result<Self, LookupError> {
        let mut evaluations = [Evaluation::new(Verdict::Draw, 0); MAX_SQUARES];
        for square in squares_of(mask) {
            if let Some(evaluation) = evaluations.get_mut(square) {
                *evaluation = evaluate(square)?;
            }
        }
        Ok(Self { squares: squares_of(mask), evaluations })
    }

    fn those(&self, is_wanted: impl Fn(Evaluation) -> bool) -> Squares {
        let bit = |(square, value)| u32::from(is_wanted(value)) << square;
        squares_of(self.clone().map(bit).sum())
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
