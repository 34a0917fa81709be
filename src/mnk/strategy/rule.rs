//! The fixed rule: each line lends its weight to its squares, and the heaviest empty square is the move.
//!
//! A line that both sides have marked weighs nothing. So the weights depend only on the open lines,
//! and turn with the board when the board is turned.
//!
//! The loops are plain, and free of branches that depend on the board. An optimiser that knows the
//! rules can then unroll them for speed or leave them for size, and a build script, which has no
//! optimiser, is not slowed by iterators.

use super::{MAX_SQUARES, set::scramble};
use crate::mnk::Rules;

/// The weight of a line that the side to move can make with one move. A total stops here, so that
/// the direct form can add in 16 bits.
pub(crate) const WIN: u32 = i16::MAX as u32;

/// A fingerprint is short enough for the direct form to keep a bit for each.
pub(crate) const FINGERPRINTS: u32 = 1 << 18;

/// Where a direction keeps its step.
///
/// ```text
///  31 .. 25   24 ...... 0
/// [  step  ][   starts   ]
/// ```
pub(crate) const STEP_SHIFT: usize = MAX_SQUARES;

/// Where a cell keeps its colour. The marks of a whole line, added up, stay below it.
///
/// ```text
///  31 .... 10   9 .... 0
/// [  colour  ][   mark  ]
/// ```
pub(crate) const COLOUR_SHIFT: u32 = 10;

/// A number for each square.
pub(crate) type Cells = [u32; MAX_SQUARES];

/// Zeros would link `memset` into firmware, and a constant `memcpy`.
#[inline(always)]
pub(crate) const fn blank() -> Cells {
    [1; MAX_SQUARES]
}

/// The bit of a sum that says that its square holds a mark.
pub(super) const TAKEN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct Rule<'a> {
    pub(crate) rules: Rules,
    /// For each direction that has lines: the squares at which they start, and the step along them.
    pub(crate) directions: &'a [u32],
    /// A line's weight, at the sum of its [marks](Self::mark).
    pub(crate) weights: &'a [u32],
    /// The least score of a block. A square that neither wins nor blocks scores less.
    pub(crate) threat: u32,
    /// 0, or the bit of a score that one threat-to-be sets and a second carries out of. With that
    /// bit flipped a fork still comes first, but a lone threat comes last, and is saved for a fork.
    pub(crate) patience: u32,
}

/// What the rule makes of a position.
pub(crate) struct Survey {
    /// The empty squares with the highest score.
    pub(crate) moves: u32,
    /// Whether they neither win nor block. Only then can the rule be wrong.
    pub(crate) is_quiet: bool,
    /// A hash of the totals, in any order. Positions that are alike share it.
    pub(crate) fingerprint: u32,
}

impl Rule<'_> {
    /// For a board with no line made. Fills in each empty square's total, and 0 for the others.
    #[inline(always)]
    pub(crate) fn survey(&self, sides: [u32; 2], totals: &mut Cells) -> Survey {
        self.add_up(sides, totals);
        let (squares, mut square) = (self.rules.squares(), 0);
        let (mut highest, mut fingerprint, mut moves) = (i32::MIN, 0u32, 0);
        while square < squares {
            let sum = totals[square] as i32;
            let total = if sum < 0 { 0 } else { sum.min(WIN as i32) } as u32;
            totals[square] = total;
            highest = highest.max(self.score(total));
            fingerprint = fingerprint.wrapping_add(total * total);
            square += 1;
        }
        while square > 0 {
            square -= 1;
            moves |= ((self.score(totals[square]) == highest) as u32) << square;
        }
        Survey {
            moves: moves & !(sides[0] | sides[1]),
            is_quiet: highest < self.threat as i32,
            fingerprint: fingerprint % FINGERPRINTS,
        }
    }

    /// Each square's sum of weights, before it is limited.
    #[inline(always)]
    pub(super) fn add_up(&self, sides: [u32; 2], sums: &mut Cells) {
        let mut cells = blank();
        let mut square = 0;
        while square < self.rules.squares() {
            cells[square] = self.mark(sides, square);
            square += 1;
        }
        self.spread(sides, &cells, sums);
    }

    /// How much the rule likes a square. Negative if it is taken, or is on no open line.
    #[inline(always)]
    pub(crate) const fn score(&self, total: u32) -> i32 {
        (total.wrapping_sub(1) ^ self.patience) as i32
    }

    /// 1 for the side to move, and for the opponent more than a whole line of those.
    #[inline(always)]
    pub(super) const fn mark(&self, [mine, theirs]: [u32; 2], square: usize) -> u32 {
        (mine >> square & 1) + (theirs >> square & 1) * (self.rules.line() as u32 + 1)
    }

    /// Adds to each square the weight of each of its lines, times a hash of that line's colours,
    /// which is 1 if it has none. A square with a mark starts from [`TAKEN`].
    // Inlined, it is unrolled for the board: that suits a computer, but not a chip.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline)]
    pub(super) fn spread(&self, [mine, theirs]: [u32; 2], cells: &Cells, sums: &mut Cells) {
        let mut square = 0;
        while square < self.rules.squares().min(MAX_SQUARES) {
            sums[square] = ((mine | theirs) >> square).wrapping_mul(TAKEN);
            square += 1;
        }
        let length = self.rules.line();
        for &direction in self.directions {
            let step = (direction >> STEP_SHIFT) as usize;
            let mut starts = direction % (1 << STEP_SHIFT);
            while starts != 0 {
                let first = starts.trailing_zeros() as usize;
                starts &= starts - 1;
                // The limit never applies. It only spares the index a way to panic.
                let square = |along: usize| (first + along * step).min(MAX_SQUARES - 1);
                let (mut line, mut along) = (0u32, 0);
                while along < length {
                    line = line.wrapping_add(cells[square(along)]);
                    along += 1;
                }
                let marks = (line % (1 << COLOUR_SHIFT)) as usize;
                let weight = if marks < self.weights.len() { self.weights[marks] } else { 0 };
                let share = weight.wrapping_mul(scramble(line >> COLOUR_SHIFT).wrapping_add(1));
                along = 0;
                while along < length {
                    let sum = &mut sums[square(along)];
                    *sum = sum.wrapping_add(share);
                    along += 1;
                }
            }
        }
    }
}
