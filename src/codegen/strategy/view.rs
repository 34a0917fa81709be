//! A position as the reader sees it, and the squares that the compiler has it avoid.

use std::collections::HashSet;

use crate::mnk::{
    squares_of,
    strategy::{
        rule::{Cells, Rule, Survey, blank},
        signature::Signer,
    },
};

/// The masks of the side to move, and of the opponent.
pub(super) type Sides = [u32; 2];

/// For telling positions apart before the strategy's own signer is chosen.
pub(super) const PLAIN_SIGNER: Signer = Signer { seed: 0, rounds: 1, is_exact: false };

pub(super) struct View<'a> {
    rule: &'a Rule<'a>,
    sides: Sides,
    totals: Cells,
    pub(super) survey: Survey,
}

pub(super) struct Signatures {
    pub(super) position: u32,
    parts: Cells,
}

impl Signatures {
    pub(super) fn of(&self, square: usize) -> u32 {
        self.position.wrapping_add(self.parts[square])
    }
}

impl<'a> View<'a> {
    pub(super) fn new(rule: &'a Rule<'a>, sides: Sides) -> Self {
        let mut totals = blank();
        let survey = rule.survey(sides, &mut totals);
        Self { rule, sides, totals, survey }
    }

    pub(super) fn signatures(&self, signer: Signer) -> Signatures {
        let mut parts = blank();
        Signatures { position: signer.sign(self.rule, self.sides, &self.totals, &mut parts), parts }
    }

    /// The squares that careful picks among. Where the rule wins or blocks, so does careful.
    pub(super) fn careful(&self) -> u32 {
        let empty = self.rule.rules.full32() ^ self.sides[0] ^ self.sides[1];
        if self.survey.is_quiet { empty } else { self.survey.moves }
    }

    /// The empty squares on open lines.
    pub(super) fn open(&self) -> u32 {
        self.scoring_from(0)
    }

    /// Those of `squares` that score highest.
    pub(super) fn highest(&self, squares: u32) -> u32 {
        self.top_score(squares).map_or(0, |score| squares & self.scoring_from(score))
    }

    /// The squares to veto, if `moves` are to be played: the others that score as much or more.
    pub(super) fn rivals(&self, moves: u32) -> u32 {
        self.top_score(moves).map_or(0, |score| self.scoring_from(score) & !moves)
    }

    fn top_score(&self, squares: u32) -> Option<i32> {
        squares_of(squares).map(|square| self.rule.score(self.totals[square])).max()
    }

    fn scoring_from(&self, least: i32) -> u32 {
        let (mut squares, mut square) = (0, 0);
        while square < self.rule.rules.squares() {
            squares |= u32::from(self.rule.score(self.totals[square]) >= least) << square;
            square += 1;
        }
        squares
    }
}

/// Squares to pass over even where they are best. They are kept by signature, so that positions
/// which the reader cannot tell apart are treated alike.
#[derive(Default)]
pub(super) struct Avoided {
    fingerprints: HashSet<u32>,
    signatures: HashSet<u32>,
}

impl Avoided {
    pub(super) fn insert(&mut self, view: &View<'_>, squares: u32) {
        let signatures = view.signatures(PLAIN_SIGNER);
        self.fingerprints.insert(view.survey.fingerprint);
        self.signatures.extend(squares_of(squares).map(|square| signatures.of(square)));
    }

    pub(super) fn concerns(&self, fingerprint: u32) -> bool {
        self.fingerprints.contains(&fingerprint)
    }

    pub(super) fn squares(&self, view: &View<'_>) -> u32 {
        if !self.concerns(view.survey.fingerprint) {
            return 0;
        }
        let signatures = view.signatures(PLAIN_SIGNER);
        let is_avoided = |&square: &usize| self.signatures.contains(&signatures.of(square));
        squares_of(view.open()).filter(is_avoided).map(|square| 1 << square).sum()
    }
}
