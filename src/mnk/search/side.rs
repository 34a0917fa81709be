//! One player's marks, and how near they come to each line.

use super::lines::{LineSet, Lines, NONE};
use crate::{mnk::squares_of, rules::MAX_SQUARES};

/// The most moves that one side can make.
const MAX_MOVES: usize = MAX_SQUARES.div_ceil(2);

#[derive(Clone)]
pub(super) struct Side {
    pub(super) marks: u64,
    /// The lines that it has a mark on, which are closed to the other side.
    pub(super) touched: LineSet,
    /// Entry `n` holds the lines on which it lacks at most `n` marks.
    near: [LineSet; MAX_MOVES + 1],
}

impl Side {
    pub(super) fn new(lines: &Lines, marks: u64) -> Self {
        let near = core::array::from_fn(|n| if n < lines.rules.line() { NONE } else { lines.all });
        let mut side = Self { marks: 0, touched: NONE, near };
        squares_of(marks).for_each(|square| side.take(lines, square));
        side
    }

    /// Adds a mark, which brings each line through it one step nearer.
    #[inline]
    pub(super) fn take(&mut self, lines: &Lines, square: usize) {
        let through = lines.through(square);
        self.marks |= 1 << square;
        self.touched = self.touched | through;
        // No side has enough marks to fill a line of more than `MAX_MOVES`, so those never come near.
        for n in 1..lines.rules.line().min(MAX_MOVES) {
            self.near[n] = self.near[n] | self.near[n + 1] & through;
        }
    }

    /// The lines on which it lacks at most this many marks, whether or not they are open.
    #[inline]
    pub(super) fn within(&self, marks: usize) -> LineSet {
        self.near[marks.min(MAX_MOVES)]
    }
}

/// What a side can still hope for: its open lines that it has the moves to fill.
#[derive(Clone, Copy)]
pub(super) struct Chances<'a> {
    pub(super) lines: &'a Lines,
    pub(super) side: &'a Side,
    pub(super) live: LineSet,
}

impl<'a> Chances<'a> {
    #[inline]
    pub(super) fn new(lines: &'a Lines, side: &'a Side, other: &Side, moves: u8) -> Self {
        let live = if moves == 0 { NONE } else { side.within(moves.into()) & !other.touched };
        Self { lines, side, live }
    }

    /// The empty squares of each live line that lacks at most this many marks.
    #[inline]
    fn gaps(self, marks: usize) -> impl Iterator<Item = u64> + Clone {
        self.lines
            .masks(self.live & self.side.within(marks))
            .map(move |line| line & !self.side.marks)
    }

    /// The live lines that lack exactly this many marks, from 2 up.
    #[inline]
    pub(super) fn lacking(self, marks: usize) -> LineSet {
        self.live & self.side.within(marks) & !self.side.within(marks - 1)
    }

    /// The squares that complete a line.
    #[inline]
    pub(super) fn wins(self) -> u64 {
        self.gaps(1).fold(0, |all, gap| all | gap)
    }

    /// The squares that make a threat, when it has none yet.
    #[inline]
    pub(super) fn threats(self) -> u64 {
        self.gaps(2).fold(0, |all, gap| all | gap)
    }

    /// The squares that spoil every fork, or `None` if it has none. A fork is a move that makes
    /// two threats at once, so it stands where two lines that each lack two marks cross.
    #[inline]
    pub(super) fn fork_spoilers(self) -> Option<u64> {
        let mut spoilers = None;
        let mut gaps = self.gaps(2);
        while let Some(first) = gaps.next() {
            for second in gaps.clone().filter(|&second| second != first && second & first != 0) {
                spoilers = Some(spoilers.unwrap_or(!0) & (first | second));
            }
        }
        spoilers
    }
}
