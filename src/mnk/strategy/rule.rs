//! The fixed rule: each line lends its weight to its squares, and the heaviest empty square is the move.
//!
//! A line that both sides have marked weighs nothing. So the weights depend only on the open lines,
//! and turn with the board when the board is turned.
//!
//! The loops are plain, and free of branches that depend on the board. An optimiser that knows the
//! rules can then unroll them for speed or leave them for size, and a build script, which has no
//! optimiser, is not slowed by iterators.

use crate::{mnk::Rules, rules::text::MAX_SQUARES};

// Fewer than 16 lines meet in a square, so each of these outweighs any sum of lighter lines.
/// The weight of a line that the opponent can make with one move.
pub(crate) const THREAT: u32 = 1 << 20;
/// The weight of a line that the side to move can make with one move.
pub(crate) const WIN: u32 = THREAT << 4;
/// The weight of a line that is made.
pub(crate) const MADE: u32 = WIN << 4;

/// Where a direction keeps its step.
///
/// ```text
///  31 .. 25   24 ...... 0
/// [  step  ][   starts   ]
/// ```
pub(crate) const STEP_SHIFT: usize = MAX_SQUARES;

/// For each square, the sum of its lines' weights, plus [`TAKEN`] unless it is empty.
pub(crate) type Totals = [u32; MAX_SQUARES];

/// The bit of a total that says that its square holds a mark.
pub(crate) const TAKEN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct Rule<'a> {
    pub(crate) rules: Rules,
    /// For each direction that has lines: the squares at which they start, and the step along them.
    pub(crate) directions: &'a [u32],
    /// A line's weight, at its marks of the side to move plus `line + 1` times the opponent's.
    pub(crate) weights: &'a [u32],
}

/// What the rule makes of a position.
pub(crate) struct Survey {
    /// The heaviest empty squares.
    pub(crate) moves: u32,
    /// Whether they neither win nor block. Only then can the rule be wrong.
    pub(crate) is_quiet: bool,
    /// A hash of the empty squares' weights, in any order. Positions that are alike share it.
    pub(crate) fingerprint: u32,
}

impl Rule<'_> {
    /// Fills in `totals`. `None` if a line is made.
    #[inline(always)]
    pub(crate) fn survey(&self, [mine, theirs]: [u32; 2], totals: &mut Totals) -> Option<Survey> {
        let (squares, their_mark) = (self.rules.squares(), self.rules.line() as u32 + 1);
        // Zeros would serve too, but would link `memset` into firmware.
        let mut marks = [1; MAX_SQUARES];
        let mut square = 0;
        while square < squares {
            marks[square] = (mine >> square & 1) + (theirs >> square & 1) * their_mark;
            totals[square] = (mine | theirs) >> square << 31;
            square += 1;
        }
        if self.weigh_lines(&marks, totals)? >= MADE {
            return None;
        }

        let (mut heaviest, mut fingerprint, mut moves) = (0, 0u32, 0);
        square = 0;
        while square < squares {
            let weight = if totals[square] < TAKEN { totals[square] } else { 0 };
            // More processors compare signed numbers several at a time.
            heaviest = if weight as i32 > heaviest as i32 { weight } else { heaviest };
            fingerprint = fingerprint.wrapping_add(weight.wrapping_mul(weight) ^ weight);
            square += 1;
        }
        while square > 0 {
            square -= 1;
            moves |= ((totals[square] == heaviest) as u32) << square;
        }
        Some(Survey { moves, is_quiet: heaviest < THREAT, fingerprint })
    }

    /// Adds each line's weight to its squares, and gives the union of those weights' bits.
    #[inline(always)]
    fn weigh_lines(&self, marks: &[u32; MAX_SQUARES], totals: &mut Totals) -> Option<u32> {
        let (length, mut all_weights) = (self.rules.line(), 0);
        for &direction in self.directions {
            let step = (direction >> STEP_SHIFT) as usize;
            let mut starts = direction % (1 << STEP_SHIFT);
            while starts != 0 {
                let first = starts.trailing_zeros() as usize;
                starts &= starts - 1;
                // The limit never applies. It only spares the index a way to panic.
                let square = |along: usize| (first + along * step).min(MAX_SQUARES - 1);
                let (mut sum, mut along) = (0, 0);
                while along < length {
                    sum += marks[square(along)];
                    along += 1;
                }
                let weight = *self.weights.get(sum as usize)?;
                all_weights |= weight;
                along = 0;
                while along < length {
                    let total = &mut totals[square(along)];
                    *total = total.wrapping_add(weight);
                    along += 1;
                }
            }
        }
        Some(all_weights)
    }
}
