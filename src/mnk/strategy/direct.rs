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
    packed::Packed,
    rule::{Cells, FINGERPRINTS},
};
use crate::{level::pick, tables::layout::MIX};

/// Squares in a vector, bits in a byte of a mask, and patterns in a word.
pub(crate) const LANES: usize = 8;
const MAX_VECTORS: usize = MAX_SQUARES.div_ceil(LANES);

pub(crate) type Vector = [i16; LANES];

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
    /// The moves in the suspect positions that games meet most, by [`slot`]. Empty beyond 16 squares.
    pub known: &'a [u32],
}

/// The totals, a vector at a time.
pub(super) type Lanes = [Vector; MAX_VECTORS];

impl DirectTables<'_> {
    /// As [`Packed::hard_moves`]. `overrule` is [`overrule`], kept out of line.
    #[inline(always)]
    pub(super) fn hard_moves(
        &self,
        packed: &Packed<'_>,
        sides: [u32; 2],
        overrule: impl FnOnce(&Lanes, u32) -> u32,
    ) -> u32 {
        let (rule, taken) = (&packed.rule, sides[0] | sides[1]);
        let vectors = rule.rules.squares().div_ceil(LANES).min(MAX_VECTORS);
        let totals = self.totals(sides, vectors);
        let score = |total: i16| total.wrapping_sub(1) ^ rule.patience as i16;

        let (mut highest, mut fingerprint) = ([i16::MIN; LANES], 0i32);
        for vector in &totals[..vectors] {
            highest = from_fn(|lane| highest[lane].max(score(vector[lane])));
        }
        for &total in totals[..vectors].as_flattened() {
            fingerprint = fingerprint.wrapping_add(i32::from(total) * i32::from(total));
        }
        let highest = highest.into_iter().fold(i16::MIN, i16::max);
        let mut moves = 0;
        for (square, &total) in totals[..vectors].as_flattened().iter().enumerate() {
            moves |= u32::from(score(total) == highest) << square;
        }
        moves &= rule.rules.full() ^ taken;

        let known = self.known(packed, sides);
        let fingerprint = fingerprint as u32 % FINGERPRINTS;
        let suspects = self.suspects.get((fingerprint / 32) as usize).map_or(0, |&word| word);
        let is_quiet = highest < rule.threat as i16;
        if suspects >> (fingerprint % 32) & u32::from(is_quiet & (known == 0)) != 0 {
            return overrule(&totals, moves);
        }
        // Without a branch, since a game meets known positions about half the time.
        known | moves & u32::from(known != 0).wrapping_sub(1)
    }

    #[inline(always)]
    fn totals(&self, sides: [u32; 2], vectors: usize) -> Lanes {
        let mut totals: Lanes = [[0; LANES]; MAX_VECTORS];
        for (word, groups) in self.groups.chunks(LANES).enumerate() {
            let mut patterns = 0u64;
            for (side, mask) in sides.into_iter().enumerate() {
                for byte in 0..vectors {
                    let table = (2 * word + side) * vectors + byte;
                    let index = 256 * table + usize::from((mask >> (8 * byte)) as u8);
                    patterns =
                        patterns.wrapping_add(self.patterns.get(index).map_or(0, |&sum| sum));
                }
            }
            for (nth, &[start, first, count]) in groups.iter().enumerate() {
                let row = start + count * usize::from((patterns >> (8 * nth)) as u8);
                for (vector, totals) in totals.iter_mut().enumerate() {
                    if (first..first + count).contains(&vector) {
                        let weights = self.rows.get(row + vector - first).unwrap_or(&[0; LANES]);
                        *totals = from_fn(|lane| totals[lane].saturating_add(weights[lane]));
                    }
                }
            }
        }
        for (vector, totals) in totals.iter_mut().enumerate() {
            let taken = ((sides[0] | sides[1]) >> (LANES * vector)) as i16;
            *totals = from_fn(|lane| if taken & 1 << lane == 0 { totals[lane] } else { 0 });
        }
        totals
    }

    /// The moves, if they need no working out, or else 0.
    #[inline(always)]
    fn known(&self, packed: &Packed<'_>, sides: [u32; 2]) -> u32 {
        if self.known.is_empty() {
            return packed.openings * u32::from(sides[0] | sides[1] == 0);
        }
        let (index, check) = slot(packed.rule.rules.squares(), sides);
        let moves = self.known.get(index).map_or(0, |entry| entry ^ check);
        moves * u32::from(moves <= 0xffff)
    }
}

/// Where a position of up to 16 squares is known, and the upper half of its entry. An odd multiplier
/// loses nothing, so no two positions share both.
///
/// ```text
///  31 ... 16   15 .... 0
/// [  check  ][  moves   ]
/// ```
#[inline(always)]
pub(crate) const fn slot(squares: usize, [mine, theirs]: [u32; 2]) -> (usize, u32) {
    let (hash, mask) = ((mine << squares | theirs).wrapping_mul(MIX), (1 << squares) - 1);
    ((hash >> squares & mask) as usize, (hash & mask) << 16)
}

/// [`Packed::overrule`], for totals in vectors.
#[inline(always)]
pub(super) fn overrule(packed: &Packed<'_>, sides: [u32; 2], totals: &Lanes, moves: u32) -> u32 {
    let totals: Cells = from_fn(|square| totals[square / LANES][square % LANES] as u32);
    packed.overrule(sides, &totals, moves)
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
    let skip = [0, random % 2, random % 3, random % 4][count_less_one.iter().sum::<usize>()];
    let rest = [squares, from_second, from_third, from_fourth][skip as usize % 4];
    Some(rest.trailing_zeros() as usize)
}
