//! The fixed rule's numbers, and which of two tempers suits a board.

use std::{collections::BTreeMap, vec::Vec};

use super::view::View;
use crate::{
    level::pick,
    mnk::{
        Rules, squares_of,
        strategy::{
            covers_every_position,
            rule::{Rule, STEP_SHIFT, WIN},
            set::scramble,
        },
    },
};

/// What an open line weighs if it lacks two marks, three, four, and any more, in thousandths.
#[derive(Clone, Copy)]
struct LineWeights {
    mine: [u32; 4],
    theirs: [u32; 4],
}

// A line that lacks two of mine is so heavy that a fork, where two of them cross, comes next after
// a win and a block. The rest were tuned for the fewest bytes with a line of 4.
/// Makes each threat as soon as it can, which wins where there are many lines. Tuned on 5×5.
const EAGER: LineWeights = LineWeights { mine: [1000, 293, 30, 3], theirs: [396, 97, 14, 2] };
/// Saves its threats for a fork, which wins where there are few. Tuned on 4×4.
const PATIENT: LineWeights = LineWeights { mine: [1000, 155, 16, 2], theirs: [209, 51, 7, 1] };

/// Patience brings longer games and more exceptions, so it must win this many more of the trials.
const PATIENCE_MARGIN: usize = TRIALS / 10;
const TRIALS: usize = 500;

pub(super) struct Weights {
    rules: Rules,
    directions: Vec<u32>,
    by_sum: Vec<u32>,
    threat: u32,
    patience: u32,
}

impl Weights {
    /// Those of `EAGER` or `PATIENT`, whichever wins more games against careful.
    pub(super) fn for_rules(rules: Rules) -> Self {
        let (eager, patient) = (Self::eager(rules), Self::patient(rules));
        // A shorter line lacks two marks while it is empty, so there is no threat to save.
        let pays = rules.line() > 2 && patient.trial_wins() > eager.trial_wins() + PATIENCE_MARGIN;
        // On a larger board, the longer games bring more exceptions than can be packed.
        if pays && covers_every_position(rules) { patient } else { eager }
    }

    pub(super) fn rule(&self) -> Rule<'_> {
        let Self { rules, ref directions, by_sum: ref weights, threat, patience } = *self;
        Rule { rules, directions, weights, threat, patience }
    }

    /// However many lines meet in a square, their threats weigh less than a win, and all their other
    /// weights less than a threat.
    fn eager(rules: Rules) -> Self {
        let crossing = most_crossing(rules);
        let threat = WIN / crossing - 2;
        // An empty line of two has the heaviest weight of both sides.
        let heaviest = threat / crossing / if rules.line() == 2 { 2 } else { 1 };
        Self::new(rules, EAGER, heaviest, threat, 0)
    }

    /// The same holds here, with the bit of patience flipped or not.
    fn patient(rules: Rules) -> Self {
        let crossing = most_crossing(rules);
        let threat = |patience: u32| ((crossing + 1) * patience).next_multiple_of(2 * patience);
        let mut patience = WIN.next_power_of_two();
        while crossing * (threat(patience) + 1) + 2 * patience >= WIN {
            patience /= 2;
        }
        Self::new(rules, PATIENT, patience + 1, threat(patience), patience)
    }

    /// A score is one less than a total, so a weight is one more than the score that it must reach.
    fn new(
        rules: Rules,
        line_weights: LineWeights,
        heaviest: u32,
        threat: u32,
        patience: u32,
    ) -> Self {
        let length = rules.line();
        let weigh = |urgent: u32, shares: [u32; 4], marks, against| match length - marks {
            _ if against > 0 => 0,
            0 => 0,
            1 => urgent,
            lacking => (heaviest * shares[(lacking - 2).min(3)]).div_ceil(1000),
        };
        let weight = |sum: usize| {
            let (mine, theirs) = (sum % (length + 1), sum / (length + 1));
            let for_me = weigh(WIN, line_weights.mine, mine, theirs);
            WIN.min(for_me + weigh(threat + 1, line_weights.theirs, theirs, mine))
        };
        let direction = |(step, starts): (u32, u32)| step << STEP_SHIFT | starts;
        let directions = starts_by_step(rules).into_iter().map(direction).collect();
        // No line is made, so the greatest sum is of one mark of mine and the rest theirs.
        let by_sum = (0..=length * length).map(weight).collect();
        Self { rules, directions, by_sum, threat, patience }
    }

    /// How many games the bare rule wins against careful, beginning every other one.
    fn trial_wins(&self) -> usize {
        let (rule, mut draws) = (self.rule(), 1..);
        let mut wins = |game: &usize| {
            let mut sides = [0, 0];
            for turn in (*game..).take(self.rules.squares()) {
                let (view, is_ours) = (View::new(&rule, sides), turn % 2 == 0);
                let squares = if is_ours { view.survey.moves } else { view.careful() };
                let random = draws.next().map_or(0, |draw| scramble(scramble(draw)) >> 16);
                sides = [sides[1], sides[0] | pick(squares, random).map_or(0, |at| 1 << at)];
                if self.rules.has_line32(sides[1]) {
                    return is_ours;
                }
            }
            false
        };
        (0..TRIALS).filter(&mut wins).count()
    }
}

/// How many lines pass through `square`.
pub(super) fn crossing(rules: Rules, square: usize) -> u32 {
    rules.lines32().map(|line| line >> square & 1).sum()
}

fn most_crossing(rules: Rules) -> u32 {
    (0..rules.squares()).map(|square| crossing(rules, square)).fold(1, u32::max)
}

/// From the step between a line's squares, to the squares at which such lines start.
pub(crate) fn starts_by_step(rules: Rules) -> BTreeMap<u32, u32> {
    let mut starts = BTreeMap::new();
    for line in rules.lines32() {
        let first = line.trailing_zeros();
        let step = squares_of(line >> first).nth(1).unwrap_or(0);
        *starts.entry(step as u32).or_default() |= 1 << first;
    }
    starts
}
