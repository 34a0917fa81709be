use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
    ops::Range,
};

use crate::rules::MAX_SQUARES;

/// An iterator over moves, in the order that they are played or ranked.
#[derive(Clone)]
#[must_use]
pub struct Sequence {
    squares: [u8; MAX_SQUARES],
    /// The places in `squares` that it has yet to give.
    left: Range<u8>,
}

impl Sequence {
    pub(super) const EMPTY: Self = Self { squares: [0; MAX_SQUARES], left: 0..0 };

    pub(super) const fn push(&mut self, square: usize) {
        self.squares[self.left.end as usize % MAX_SQUARES] = square as u8;
        self.left.end += 1;
    }

    fn at(&self, place: Option<u8>) -> Option<usize> {
        self.squares.get(usize::from(place?)).copied().map(usize::from)
    }
}

impl Iterator for Sequence {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let place = self.left.next();
        self.at(place)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for Sequence {
    fn next_back(&mut self) -> Option<usize> {
        let place = self.left.next_back();
        self.at(place)
    }
}

impl ExactSizeIterator for Sequence {}

impl FusedIterator for Sequence {}

impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        Iterator::eq(self.clone(), other.clone())
    }
}

impl Eq for Sequence {}

impl Hash for Sequence {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        self.clone().for_each(|square| square.hash(state));
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
