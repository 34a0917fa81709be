//! Relevance zones: the squares that a proof depends on.
//!
//! When a move fails, its refutation seldom needs the whole board. It would still work if the
//! loser had one more mark outside the zone. So every move outside the zone fails too, and is skipped.
//!
//! That uses up the spare mark, so the position's own zone needs room for a second, and its
//! parent's for a third. Hence there are three nested zones.

use super::{line_set::LineSet, lines::Lines, side::Side};

pub(super) const LEVELS: usize = 3;

/// The proof holds although the loser is given extra marks: a first outside the first mask, a
/// second outside the second, and any number more outside the third. Each mask holds the one before.
#[derive(Clone, Copy)]
pub(super) struct Zone(pub(super) [u64; LEVELS]);

impl Zone {
    /// For a proof that bears no extra mark.
    pub(super) const EVERYWHERE: Self = Self::of(!0);

    /// For a proof that needs only these squares to stay empty.
    #[inline]
    pub(super) const fn of(squares: u64) -> Self {
        Self([squares; LEVELS])
    }

    /// The squares on which one extra mark may matter.
    #[inline]
    pub(super) const fn relevant(self) -> u64 {
        self.0[0]
    }

    /// What is left for a position whose move has used up the first extra mark.
    #[inline]
    pub(super) const fn after_extra_mark(self) -> Self {
        Self([self.0[1], self.0[2], self.0[2]])
    }

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.0 = core::array::from_fn(|level| self.0[level] | other.0[level]);
    }

    /// Lets fewer than `marks` extra marks fall on these squares.
    #[inline]
    pub(super) fn guard(&mut self, squares: u64, marks: usize) {
        self.add(Self([
            if marks <= 1 { squares } else { 0 },
            if marks <= 2 { squares } else { 0 },
            squares,
        ]));
    }

    /// Keeps each of the loser's open lines that lacks more than `marks` from coming that near.
    #[inline]
    pub(super) fn keep_off<S: LineSet>(&mut self, lines: &Lines, loser: &Side<S>, marks: usize) {
        let lacking = |extra| loser.within(marks + extra) & !loser.within(marks + extra - 1);
        self.guard(loser.all_gaps(lines, lacking(1)), 1);
        self.guard(loser.all_gaps(lines, lacking(2)), 2);
        // The further lines cover nearly all the board, so finding their squares does not pay.
        self.guard(if loser.within(marks + 2) == loser.open { 0 } else { !0 }, 3);
    }
}
