//! Builds the tables of the [direct form](crate::mnk::strategy::direct).

use std::{collections::HashMap, vec, vec::Vec};

use super::view::{Sides, View};
use crate::mnk::{
    DirectTables, Rules, squares_of,
    strategy::{
        MAX_SQUARES,
        direct::{SLOT_BITS, slot},
        lanes::{LANES, Vector},
        packed::Packed,
        rule::{FINGERPRINTS, Rule, WIN},
    },
};

/// A pattern is a byte.
const PATTERNS: usize = 256;
/// Of the positions with one number of marks, only so many of the likeliest are followed.
const FOLLOWED: usize = 1 << 15;
/// Later positions are each too unlikely to earn a slot.
const FOLLOWED_PLIES: usize = 10;

/// What [`DirectTables`] borrows.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct DirectBuf {
    groups: Vec<[usize; 3]>,
    patterns: Vec<u64>,
    rows: Vec<Vector>,
    suspects: Vec<u32>,
    known: Vec<u64>,
}

impl DirectBuf {
    pub(super) fn new(packed: &Packed<'_>) -> Self {
        let groups = Group::all(packed.rule.rules);
        let (mut places, mut rows, mut reach) = (Vec::new(), Vec::new(), 0);
        for group in &groups {
            let vectors = group.vectors();
            places.push([rows.len(), vectors.start, vectors.len()]);
            reach = reach.max(rows.len() + PATTERNS * vectors.len());
            for pattern in 0..group.patterns() {
                rows.extend(vectors.clone().map(|vector| group.row(&packed.rule, pattern, vector)));
            }
        }
        // With a row for any byte, no read needs a check.
        rows.resize(reach, [0; LANES]);

        let is_suspect = |fingerprint| u32::from(packed.suspects.contains(fingerprint));
        let word = |word| (0..32).map(|bit| is_suspect(32 * word + bit) << bit).sum();
        Self {
            groups: places,
            patterns: patterns(packed.rule.rules, &groups),
            rows,
            suspects: (0..FINGERPRINTS / 32).map(word).collect(),
            known: known(packed),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let DirectTables { patterns, rows, suspects, known, .. } = self.tables();
        size_of_val(patterns) + size_of_val(rows) + size_of_val(suspects) + size_of_val(known)
    }

    pub(super) fn tables(&self) -> DirectTables<'_> {
        let Self { groups, patterns, rows, suspects, known } = self;
        DirectTables { groups, patterns, rows, suspects, known }
    }
}

/// Lines whose weights one pattern settles.
#[derive(Clone)]
struct Group {
    lines: Vec<u32>,
    /// Its squares, in parts that lie on the same lines. Only the count of marks in a part matters,
    /// and each part is one digit of the pattern.
    parts: Vec<Part>,
}

#[derive(Clone, Copy)]
struct Part(u32);

impl Part {
    /// What the opponent's mark adds to the digit: more than all those of the side to move.
    fn their_mark(self) -> usize {
        (self.0.count_ones() as usize).min(MAX_SQUARES / 2) + 1
    }

    fn base(self) -> usize {
        let (size, most) = (self.0.count_ones() as usize, self.their_mark());
        let theirs = size.min(most);
        theirs * self.their_mark() + (size - theirs).min(most - 1) + 1
    }
}

impl Group {
    /// Each line joins the first group that has room for it.
    fn all(rules: Rules) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for line in rules.lines32() {
            match groups.iter_mut().find(|group| group.with(line).patterns() <= PATTERNS) {
                Some(group) => *group = group.with(line),
                None => groups.push(Self { lines: vec![line], parts: vec![Part(line)] }),
            }
        }
        groups
    }

    fn with(&self, line: u32) -> Self {
        let halves = self.parts.iter().flat_map(|part| [part.0 & line, part.0 & !line]);
        let parts = halves.chain([line & !self.squares()]).filter(|&part| part != 0).map(Part);
        Self { lines: [&self.lines[..], &[line]].concat(), parts: parts.collect() }
    }

    fn squares(&self) -> u32 {
        self.parts.iter().map(|part| part.0).sum()
    }

    fn vectors(&self) -> std::ops::Range<usize> {
        let squares = self.squares();
        squares.trailing_zeros() as usize / LANES..squares.ilog2() as usize / LANES + 1
    }

    fn patterns(&self) -> usize {
        self.parts.iter().map(|part| part.base()).product()
    }

    /// Each part, with the value of its digit's place.
    fn digits(&self) -> impl Iterator<Item = (Part, usize)> {
        self.parts
            .iter()
            .scan(1, |place, &part| Some((part, std::mem::replace(place, *place * part.base()))))
    }

    /// What these marks add to the pattern.
    fn pattern(&self, marks: u32, are_theirs: bool) -> usize {
        let added = |(part, place): (Part, usize)| {
            let mark = if are_theirs { part.their_mark() } else { 1 };
            place * mark * (part.0 & marks).count_ones() as usize
        };
        self.digits().map(added).sum()
    }

    fn row(&self, rule: &Rule<'_>, pattern: usize, vector: usize) -> Vector {
        let weight = |line: &u32| {
            let marks = |(part, place): (Part, usize)| {
                let digit = pattern / place % part.base();
                digit % part.their_mark() + digit / part.their_mark() * (rule.rules.line() + 1)
            };
            let sum: usize = self.digits().filter(|(part, _)| part.0 & line != 0).map(marks).sum();
            rule.weights.get(sum).map_or(0, |&weight| weight)
        };
        std::array::from_fn(|lane| {
            let lines = self.lines.iter().filter(|&line| line >> (LANES * vector + lane) & 1 == 1);
            lines.map(weight).sum::<u32>().min(WIN) as i16
        })
    }
}

fn patterns(rules: Rules, groups: &[Group]) -> Vec<u64> {
    let mut words = Vec::new();
    for groups in groups.chunks(LANES) {
        for are_theirs in [false, true] {
            for byte in 0..rules.squares().div_ceil(LANES) {
                words.extend((0..=u32::from(u8::MAX)).map(|value| {
                    let pattern = |group: &Group| group.pattern(value << (8 * byte), are_theirs);
                    groups.iter().rfold(0, |word, group| word << 8 | pattern(group) as u64)
                }));
            }
        }
    }
    words
}

/// Each slot goes to its suspect position that games against careful meet most often.
fn known(packed: &Packed<'_>) -> Vec<u64> {
    let (rule, rules) = (&packed.rule, packed.rule.rules);
    let mut slots = vec![(0.0, 0); 1 << SLOT_BITS];
    // Each position and its chance: where the strategy is to move, and where careful is.
    let (mut ours, mut theirs) = (vec![([0, 0], 1.0)], vec![([0, 0], 1.0)]);
    for _ in 0..FOLLOWED_PLIES.min(rules.squares()) {
        let hard = |sides: Sides, chance: f64| {
            let (moves, survey) = (packed.hard_moves(sides), View::new(rule, sides).survey);
            let (index, check) = slot(sides);
            let is_suspect = survey.is_quiet && packed.suspects.contains(survey.fingerprint);
            if (is_suspect || sides == [0, 0]) && chance > slots[index].0 {
                slots[index] = (chance, check | u64::from(moves));
            }
            moves
        };
        let careful = |sides: Sides, _| View::new(rule, sides).careful();
        (theirs, ours) =
            (likeliest_after(rules, &ours, hard), likeliest_after(rules, &theirs, careful));
    }
    slots.into_iter().map(|(_, entry)| entry).collect()
}

fn likeliest_after(
    rules: Rules,
    positions: &[(Sides, f64)],
    mut moves: impl FnMut(Sides, f64) -> u32,
) -> Vec<(Sides, f64)> {
    let mut reached = HashMap::new();
    for &(sides @ [mine, theirs], chance) in positions {
        let moves = moves(sides, chance);
        for marks in squares_of(moves).map(|square| mine | 1 << square) {
            if !rules.has_line32(marks) && marks | theirs != rules.full32() {
                *reached.entry([theirs, marks]).or_default() +=
                    chance / f64::from(moves.count_ones());
            }
        }
    }
    let mut reached: Vec<(Sides, f64)> = reached.into_iter().collect();
    reached.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    reached.truncate(FOLLOWED);
    reached
}
