//! One player's marks, and how near they come to each line.

use super::{line_set::LineSet, lines::Lines};
use crate::mnk::squares_of;

/// Lines that lack more marks than this are not told apart.
const NEAR: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Side<S> {
    pub(super) marks: u64,
    /// The lines with no mark of the other side's, less some that cannot matter.
    pub(super) open: S,
    /// Entry `n` holds the lines on which it lacks at most `n + 1` marks, open or not.
    near: [S; NEAR],
}

/// A move that makes two threats at once. It stands where two lines that each lack two marks cross.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub(super) square: usize,
    /// That square, and the two that it threatens.
    pub(super) squares: u64,
}

impl<S: LineSet> Side<S> {
    pub(super) fn new(lines: &Lines, marks: u64, other_marks: u64) -> Self {
        let all: S = lines.all();
        let open =
            squares_of(other_marks).fold(all, |open, square| open & !lines.through::<S>(square));
        let near = core::array::from_fn(|n| if n + 1 < lines.rules.line() { S::NONE } else { all });
        squares_of(marks)
            .fold(Self { marks: 0, open, near }, |side, square| side.with(lines, square))
    }

    /// With one more mark, which brings each line through it a step nearer.
    #[inline]
    pub(super) fn with(mut self, lines: &Lines, square: usize) -> Self {
        let through: S = lines.through(square);
        self.marks |= 1 << square;
        for n in 1..NEAR {
            self.near[n - 1] = self.near[n - 1] | self.near[n] & through;
        }
        let is_long = lines.rules.line() > NEAR + 1;
        let now_near = if is_long { near_long_lines(lines, self.marks, through) } else { through };
        self.near[NEAR - 1] = self.near[NEAR - 1] | now_near;

        // If the mark is at the end of an open line, the next line along holds all the rest of
        // that one. It can never be completed first, so it is dropped.
        self.open = self.open & (through | !lines.neighbours(self.open & through));
        self
    }

    /// With the other side's mark on a square.
    #[inline]
    pub(super) fn against(self, lines: &Lines, square: usize) -> Self {
        Self { open: self.open & !lines.through::<S>(square), ..self }
    }

    /// The open lines that lack at most this many marks. Past [`NEAR`], all of them.
    #[inline]
    pub(super) fn within(&self, marks: usize) -> S {
        match marks.checked_sub(1) {
            Some(index) => self.near.get(index).map_or(self.open, |&near| near & self.open),
            None => S::NONE,
        }
    }

    /// The empty squares of each of these open lines.
    #[inline]
    pub(super) fn gaps(&self, lines: &Lines, set: S) -> impl Iterator<Item = u64> + Clone {
        let unmarked = !self.marks;
        lines.masks(set).map(move |line| line & unmarked)
    }

    /// The empty squares of all these open lines.
    #[inline]
    pub(super) fn all_gaps(&self, lines: &Lines, set: S) -> u64 {
        lines.masks(set).fold(0, |all, line| all | line) & !self.marks
    }

    /// The first fork that `is_wanted`, for a side that has no threat yet.
    #[inline]
    pub(super) fn find_fork(
        &self,
        lines: &Lines,
        mut is_wanted: impl FnMut(Fork) -> bool,
    ) -> Option<Fork> {
        let mut gaps = self.gaps(lines, self.within(2));
        while let Some(first) = gaps.next() {
            for second in gaps.clone().filter(|&second| second != first && second & first != 0) {
                let square = (first & second).trailing_zeros() as usize;
                let fork = Fork { square, squares: first | second };
                if is_wanted(fork) {
                    return Some(fork);
                }
            }
        }
        None
    }
}

/// Those of a set that lack at most [`NEAR`] marks, found by counting.
#[cold]
fn near_long_lines<S: LineSet>(lines: &Lines, marks: u64, set: S) -> S {
    let (mut near, mut rest) = (S::NONE, set);
    for line in lines.masks(set) {
        let before = rest;
        rest.pop();
        if (line & !marks).count_ones() as usize <= NEAR {
            near = near | before & !rest;
        }
    }
    near
}
