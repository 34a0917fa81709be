//! The board's lines, numbered, so that a set of them fits in a word.

use crate::{
    mnk::{Rules, squares_of},
    rules::text::MAX_SQUARES,
};

/// Bit `i` is line `i`.
pub(super) type LineSet = u128;

/// The most lines that any rules have: 5×5, with a line of 2.
const MAX_LINES: usize = 72;

#[derive(Clone)]
pub(super) struct Lines {
    pub(super) rules: Rules,
    pub(super) all: LineSet,
    masks: [u32; MAX_LINES],
    through: [LineSet; MAX_SQUARES],
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let mut lines = Self { rules, all: 0, masks: [0; MAX_LINES], through: [0; MAX_SQUARES] };
        for (number, (line, mask)) in rules.lines().zip(&mut lines.masks).enumerate() {
            *mask = line;
            lines.all |= 1 << number;
            for (square, through) in lines.through.iter_mut().enumerate() {
                *through |= LineSet::from(squares_of(line).contains(square)) << number;
            }
        }
        lines
    }

    /// The lines that pass through a square.
    #[inline]
    pub(super) fn through(&self, square: usize) -> LineSet {
        self.through.get(square).copied().unwrap_or(0)
    }

    /// The mask of each line in a set.
    #[inline]
    pub(super) fn masks(&self, mut set: LineSet) -> impl Iterator<Item = u32> + Clone {
        core::iter::from_fn(move || {
            let rest = set.checked_sub(1)?;
            let mask = self.masks.get(set.trailing_zeros() as usize);
            set &= rest;
            mask.copied()
        })
    }
}
