//! The board's lines, numbered along each row, column and diagonal in turn.

use super::line_set::{LineSet, WORDS};
use crate::{
    mnk::{Rules, squares_of},
    rules::MAX_SQUARES,
};

/// The most lines that any rules have: 8×8, with a line of 2.
pub(super) const MAX_LINES: usize = 210;

#[derive(Clone)]
pub(super) struct Lines {
    pub(super) rules: Rules,
    pub(super) count: usize,
    masks: [u64; MAX_LINES],
    all: [u64; WORDS],
    /// The lines whose successor is the same line moved on by a square.
    continued: [u64; WORDS],
    through: [[u64; MAX_SQUARES]; WORDS],
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let mut lines = Self {
            rules,
            count: 0,
            masks: [0; MAX_LINES],
            all: [0; WORDS],
            continued: [0; WORDS],
            through: [[0; MAX_SQUARES]; WORDS],
        };
        for (mut starts, step) in rules.directions() {
            let mut next = squares_of(starts).next();
            while let Some(start) = next {
                starts ^= 1 << start;
                let onward = Some(start + step).filter(|&next| squares_of(starts).contains(next));
                let mask =
                    (0..rules.line()).fold(0, |mask, along| mask | 1 << (start + along * step));
                lines.push(mask, onward.is_some());
                next = onward.or_else(|| squares_of(starts).next());
            }
        }
        lines
    }

    fn push(&mut self, mask: u64, is_continued: bool) {
        let Some(place) = self.masks.get_mut(self.count) else { return };
        *place = mask;
        let (word, bit) = (self.count / 64 % WORDS, 1 << (self.count % 64));
        self.all[word] |= bit;
        self.continued[word] |= if is_continued { bit } else { 0 };
        squares_of(mask).for_each(|square| self.through[word][square % MAX_SQUARES] |= bit);
        self.count += 1;
    }

    #[inline]
    pub(super) fn all<S: LineSet>(&self) -> S {
        S::from_words(|word| self.all[word % WORDS])
    }

    /// The lines that pass through a square.
    #[inline]
    pub(super) fn through<S: LineSet>(&self, square: usize) -> S {
        S::from_words(|word| self.through[word % WORDS][square % MAX_SQUARES])
    }

    /// The lines that are one of these moved by a square, either way along itself.
    #[inline]
    pub(super) fn neighbours<S: LineSet>(&self, set: S) -> S {
        let continued = S::from_words(|word| self.continued[word % WORDS]);
        (set & continued).successors() | set.predecessors() & continued
    }

    /// The number and the mask of each line in a set.
    #[inline]
    pub(super) fn numbered(&self, mut set: impl LineSet) -> impl Iterator<Item = (usize, u64)> {
        core::iter::from_fn(move || {
            set.pop().and_then(|number| Some((number, *self.masks.get(number)?)))
        })
    }

    /// The mask of each line in a set.
    #[inline]
    pub(super) fn masks(&self, mut set: impl LineSet) -> impl Iterator<Item = u64> + Clone {
        core::iter::from_fn(move || self.masks.get(set.pop()?).copied())
    }
}
