//! The fixed rule's two lists: the directions, and what a line weighs.

use std::{collections::BTreeMap, vec::Vec};

use crate::mnk::{
    Rules, squares_of,
    strategy::rule::{MADE, STEP_SHIFT, THREAT, WIN},
};

// What an open line weighs, by the marks that it still lacks. The last entry serves for any more.
//
// A line that lacks two of mine is so heavy that a fork, where two of them cross, comes next after
// a win and a block. The rest were tuned for the fewest bytes on 4×4 and 5×5 with a line of 4.
const MINE: [u32; 6] = [MADE, WIN, 17_309, 5_072, 523, 53];
const THEIRS: [u32; 6] = [MADE, THREAT, 6_857, 1_682, 242, 23];

/// From the step between a line's squares, to the squares at which such lines start.
pub(crate) fn starts_by_step(rules: Rules) -> BTreeMap<u32, u32> {
    let mut starts = BTreeMap::new();
    for line in rules.lines() {
        let first = line.trailing_zeros();
        let step = squares_of(line >> first).nth(1).unwrap_or(0);
        *starts.entry(step as u32).or_default() |= 1 << first;
    }
    starts
}

/// For [`Rule::directions`](crate::mnk::strategy::rule::Rule::directions).
pub(super) fn directions(rules: Rules) -> Vec<u32> {
    starts_by_step(rules).into_iter().map(|(step, starts)| step << STEP_SHIFT | starts).collect()
}

/// For [`Rule::weights`](crate::mnk::strategy::rule::Rule::weights).
pub(super) fn by_sum(rules: Rules) -> Vec<u32> {
    let length = rules.line();
    let weigh = |weights: [u32; 6], marks: usize, against: usize| match against {
        0 => weights[(length - marks).min(weights.len() - 1)],
        _ => 0,
    };
    (0..=length * (length + 1))
        .map(|sum| (sum % (length + 1), sum / (length + 1)))
        .map(|(mine, theirs)| weigh(MINE, mine, theirs) + weigh(THEIRS, theirs, mine))
        .collect()
}
