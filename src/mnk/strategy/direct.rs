//! The direct form: the rule's sums, looked up. It gives the small form's moves.
//!
//! The lines are put in groups, such as the two lines of a row. All that matters about a group's
//! marks fits a byte, its *pattern*, which is a sum over those marks. So one read for each byte of
//! each mask gives eight patterns at once. Each pattern then picks a row of weights to add.
//!
//! ```text
//! masks ──> patterns ──> rows ──> totals ──> the highest scores
//!   │                               └──> fingerprint ──> suspect? ──> the small form's vetoes
//!   └──> known positions
//! ```
//!
//! Nothing branches until the last step, and each loop over lanes becomes one vector instruction.

use core::array::from_fn;

use super::{
    MAX_SQUARES,
    lanes::{LANES, Lanes, MAX_VECTORS, survey, vectors},
    rule::{Rule, Survey},
};
use crate::level::pick;

pub(crate) const SLOT_BITS: u32 = 15;
pub(crate) const SLOT_MIX: u64 = 0x9e37_79b9_7f4a_7c15;

/// How generated source hands over the direct form. Not for any other use: the packing is private.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct DirectTables<'a> {
    /// For each group: where its rows begin, and the first and number of the vectors that they hold.
    pub groups: &'a [[usize; 3]],
    /// What a byte adds to the patterns: by word of patterns, side, byte of the mask, and value.
    pub patterns: &'a [u64],
    pub rows: &'a [[i16; 8]],
    /// A bit for each fingerprint.
    pub suspects: &'a [u32],
    /// The moves in the suspect positions that games meet most, by [`slot`].
    pub known: &'a [u64],
}

impl DirectTables<'_> {
    /// As `Packed::hard_moves`, with `overrule` kept out of line.
    #[inline(always)]
    pub(super) fn hard_moves(
        &self,
        rule: &Rule<'_>,
        sides: [u32; 2],
        overrule: impl FnOnce(&Lanes, u32) -> u32,
    ) -> u32 {
        let totals = self.totals(sides, vectors(rule));
        let Survey { moves, is_quiet, fingerprint } = survey(rule, sides, &totals);
        let known = self.known(sides);
        let suspects = self.suspects.get((fingerprint / 32) as usize).map_or(0, |&word| word);
        if suspects >> (fingerprint % 32) & u32::from(is_quiet & (known == 0)) != 0 {
            return overrule(&totals, moves);
        }
        // Without a branch, since a game meets known positions about half the time.
        known | moves & u32::from(known != 0).wrapping_sub(1)
    }

    #[inline(always)]
    fn totals(&self, sides: [u32; 2], vectors: usize) -> Lanes {
        let mut totals: Lanes = [[0; LANES]; MAX_VECTORS];
        // Spelt out, since the optimiser will not unroll a loop that is short only once it is unrolled.
        self.add_word(0, sides, vectors, &mut totals);
        self.add_word(1, sides, vectors, &mut totals);
        self.add_word(2, sides, vectors, &mut totals);
        for word in 3..self.groups.len().div_ceil(LANES) {
            self.add_word(word, sides, vectors, &mut totals);
        }
        for (vector, totals) in totals.iter_mut().enumerate() {
            let taken = ((sides[0] | sides[1]) >> (LANES * vector)) as i16;
            *totals = from_fn(|lane| if taken & 1 << lane == 0 { totals[lane] } else { 0 });
        }
        totals
    }

    /// Adds the rows of eight groups.
    #[inline(always)]
    fn add_word(&self, word: usize, sides: [u32; 2], vectors: usize, totals: &mut Lanes) {
        let mut patterns = 0u64;
        for (side, mask) in sides.into_iter().enumerate() {
            for byte in 0..vectors {
                let table = (2 * word + side) * vectors + byte;
                let index = 256 * table + usize::from((mask >> (8 * byte)) as u8);
                patterns = patterns.wrapping_add(self.patterns.get(index).map_or(0, |&sum| sum));
            }
        }
        macro_rules! add_groups {
            ($($nth:literal)*) => {$(
                self.add_group(LANES * word + $nth, (patterns >> (8 * $nth)) as u8, totals);
            )*};
        }
        add_groups!(0 1 2 3 4 5 6 7);
    }

    #[inline(always)]
    fn add_group(&self, group: usize, pattern: u8, totals: &mut Lanes) {
        let Some(&[start, first, count]) = self.groups.get(group) else { return };
        let row = start + count * usize::from(pattern);
        for (vector, totals) in totals.iter_mut().enumerate() {
            if (first..first + count).contains(&vector) {
                let weights = self.rows.get(row + vector - first).unwrap_or(&[0; LANES]);
                *totals = from_fn(|lane| totals[lane].saturating_add(weights[lane]));
            }
        }
    }

    /// The moves, if they need no working out, or else 0.
    #[inline(always)]
    fn known(&self, sides: [u32; 2]) -> u32 {
        let (index, check) = slot(sides);
        let moves = self.known.get(index).map_or(0, |entry| entry ^ check);
        moves as u32 * u32::from(moves >> MAX_SQUARES == 0)
    }
}

/// Where a position is known, and the upper part of its entry. An odd multiplier loses nothing, so
/// no two positions share both.
///
/// ```text
///  63 ... 29   24 .... 0
/// [  check  ] [  moves  ]
/// ```
#[inline(always)]
pub(crate) const fn slot([mine, theirs]: [u32; 2]) -> (usize, u64) {
    let key = (mine as u64) << (64 - MAX_SQUARES) | (theirs as u64) << (64 - 2 * MAX_SQUARES);
    let hash = key.wrapping_mul(SLOT_MIX);
    ((hash >> (64 - SLOT_BITS)) as usize, hash << SLOT_BITS)
}

/// As [`pick`]. For the usual few squares it waits for no count, no division and no branch.
#[inline(always)]
pub(super) fn pick_quickly(squares: u32, random: u32) -> Option<usize> {
    let without_first = |squares: u32| squares & squares.wrapping_sub(1);
    let from_second = without_first(squares);
    let from_third = without_first(from_second);
    let from_fourth = without_first(from_third);
    if without_first(from_fourth) != 0 {
        return pick(squares, random);
    }
    let count_less_one = [from_second, from_third, from_fourth].map(|rest| usize::from(rest != 0));
    let skip = [0, random % 2, random % 3, random % 4][count_less_one.iter().sum::<usize>() % 4];
    let rest = [squares, from_second, from_third, from_fourth][skip as usize % 4];
    Some(rest.trailing_zeros() as usize)
}
