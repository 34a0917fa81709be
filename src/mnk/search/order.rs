//! Which move to try first: the one on the most and fullest lines.

use super::{line_set::LineSet, lines::Lines, side::Side};
use crate::mnk::squares_of;

/// What a line adds to each of its squares when it lacks two marks, three, four, or more. They were
/// tuned on boards from 6×6 to 9×6. They change the number of nodes, and never an answer.
/// Each bit that is set in one costs an addition.
pub(super) struct Weights {
    own: [u8; 4],
    other: [u8; 4],
}

impl Weights {
    // Where the plies run out before the squares do.
    const HURRYING: Self = Self { own: [64, 24, 8, 4], other: [16, 6, 4, 2] };
    /// The defender makes its threats first, since each costs the attacker a move.
    const DELAYING: Self = Self { own: [80, 16, 1, 0], other: [24, 8, 2, 1] };

    // To the end of the game.
    const ATTACKING: Self = Self { own: [96, 34, 4, 2], other: [32, 8, 3, 3] };
    const DEFENDING: Self = Self { own: [96, 18, 3, 0], other: [20, 10, 6, 4] };
    /// For when the defender's threats only make the proof longer.
    pub(super) const BLOCKING: Self = Self { own: [0, 4, 2, 0], other: [32, 12, 4, 2] };
    /// A pairing makes no use of the defender's own lines.
    pub(super) const PAIRING: Self = Self { own: [0; 4], other: [8, 8, 4, 3] };

    #[inline]
    pub(super) const fn of(is_attacking: bool, is_to_the_end: bool) -> &'static Self {
        match (is_attacking, is_to_the_end) {
            (true, false) => &Self::HURRYING,
            (false, false) => &Self::DELAYING,
            (true, true) => &Self::ATTACKING,
            (false, true) => &Self::DEFENDING,
        }
    }
}

/// A number for each square. Word `n` holds bit `n` of them all, so one step adds a whole line.
pub(super) struct Scores([u64; 2 * BITS]);

/// The bits of a score. A weight has at most as many.
const BITS: usize = 9;

impl Scores {
    /// Counts only the lines that each side has the `moves` to fill.
    #[inline]
    pub(super) fn new<S: LineSet>(
        lines: &Lines,
        sides: [&Side<S>; 2],
        moves: [usize; 2],
        weights: &Weights,
    ) -> Self {
        let mut scores = Self([0; 2 * BITS]);
        for ((side, moves), weights) in
            sides.into_iter().zip(moves).zip([weights.own, weights.other])
        {
            let mut rest = side.within(moves);
            for (weight, marks) in weights.into_iter().zip([2, 3, 4, usize::MAX]) {
                let class = rest & side.within(marks);
                rest = rest & !class;
                if !class.is_empty() {
                    scores.add(count(lines.masks(class)), weight);
                }
            }
        }
        scores
    }

    fn add(&mut self, counts: [u64; 4], weight: u8) {
        for shift in squares_of(weight) {
            let mut carry = 0;
            for (bit, word) in self.0[shift % BITS..][..BITS].iter_mut().enumerate() {
                let count = counts.get(bit).copied().unwrap_or(0);
                (*word, carry) = (*word ^ count ^ carry, *word & count | (*word ^ count) & carry);
            }
        }
    }

    /// Removes the square with the highest score from a set.
    #[inline]
    pub(super) fn take_best(&self, squares: &mut u64) -> Option<usize> {
        let narrow = |best: u64, word: &u64| if best & word == 0 { best } else { best & word };
        let square = squares_of(self.0[..=BITS].iter().rev().fold(*squares, narrow)).next()?;
        *squares ^= 1 << square;
        Some(square)
    }
}

/// How many of these masks hold each square, in the same form as the scores.
#[inline]
fn count(masks: impl Iterator<Item = u64>) -> [u64; 4] {
    let mut counts = [0; 4];
    for mut carry in masks {
        for word in &mut counts {
            (*word, carry) = (*word ^ carry, *word & carry);
        }
    }
    counts
}
