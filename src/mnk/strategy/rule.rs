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

/// For each square, the sum of its lines' weights.
pub(crate) type Totals = [u32; MAX_SQUARES];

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
    /// The sum of the empty squares' weights, each squared. Positions that are alike share it.
    pub(crate) fingerprint: u32,
}

impl Rule<'_> {
    /// Adds each line's weight to `totals`, which start at 0. `None` if a line is made.
    #[inline(always)]
    pub(crate) fn survey(&self, [mine, theirs]: [u32; 2], totals: &mut Totals) -> Option<Survey> {
        let squares = self.rules.squares();
        let mut cells = [0; MAX_SQUARES];
        let mut square = 0;
        while square < squares {
            cells[square] =
                (mine >> square & 1) + (theirs >> square & 1) * (self.rules.line() as u32 + 1);
            square += 1;
        }

        let mut all_weights = 0;
        for &direction in self.directions {
            let (mut starts, step) =
                (direction % (1 << STEP_SHIFT), (direction >> STEP_SHIFT) as usize);
            while starts != 0 {
                let first = starts.trailing_zeros() as usize;
                starts &= starts - 1;
                let (mut sum, mut along) = (0, 0);
                while along < self.rules.line() {
                    sum += *cells.get(first + along * step)?;
                    along += 1;
                }
                let weight = *self.weights.get(sum as usize)?;
                all_weights |= weight;
                along = 0;
                while along < self.rules.line() {
                    *totals.get_mut(first + along * step)? += weight;
                    along += 1;
                }
            }
        }
        if all_weights >= MADE {
            return None;
        }

        let (mut heaviest, mut fingerprint, mut moves) = (0, 0u32, 0);
        square = 0;
        while square < squares {
            let weight = totals[square] * (cells[square] == 0) as u32;
            heaviest = if weight > heaviest { weight } else { heaviest };
            fingerprint = fingerprint.wrapping_add(weight.wrapping_mul(weight));
            square += 1;
        }
        while square > 0 {
            square -= 1;
            moves = 2 * moves + (totals[square] == heaviest) as u32;
        }
        Some(Survey { moves: moves & !(mine | theirs), is_quiet: heaviest < THREAT, fingerprint })
    }
}
