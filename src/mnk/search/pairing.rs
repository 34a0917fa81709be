//! A proof, with no search, that the attacker can never make a line although it is to move.

use super::{
    lines::{LineSet, NONE},
    side::Chances,
};
use crate::mnk::squares_of;

/// Hales and Jewett's pairing. Suppose that some empty squares are put in pairs, so that each live
/// line holds a whole pair. A defender who answers each square with its partner blocks them all.
///
/// This is greedy, and may miss a pairing: going back on a choice costs more than it saves.
/// Erdős and Selfridge's bound would be the usual test here, but it ends almost no branch that this does not.
pub(super) fn can_be_paired(attacker: Chances<'_>) -> bool {
    let lines = attacker.lines;
    // A paired square is of no use to another pair, so it counts as one of the attacker's marks.
    let mut spent = attacker.side.clone();
    let mut unpaired = attacker.live;
    while unpaired & spent.within(1) == NONE {
        let tightest = (2..lines.rules.line() + 1)
            .find_map(|marks| lines.masks(unpaired & spent.within(marks)).next());
        let Some(line) = tightest else { return true };

        // The best pair takes the fewest squares from lines that it does not block.
        let mut best = (u32::MAX, 0, 0);
        let mut free = squares_of(line & !spent.marks);
        while let Some(first) = free.next() {
            for second in free.clone() {
                let split: LineSet = unpaired & (lines.through(first) ^ lines.through(second));
                best = best.min((split.count_ones(), first, second));
            }
        }
        let (_, first, second) = best;
        unpaired = unpaired & !(lines.through(first) & lines.through(second));
        spent.take(lines, first);
        spent.take(lines, second);
    }
    false
}
