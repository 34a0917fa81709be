//! A strategy's words, and how they give a move. The C and JavaScript templates do the same.

use super::{
    MAX_SQUARES,
    rule::{Cells, Rule, blank},
    set::Set,
    signature::Signer,
};
use crate::mnk::Rules;

/// Rises when the words change their meaning. Source in another packing then fails to compile.
pub(crate) const PACKING: u32 = 2;

/// A strategy's parts. Its words hold them in this order, where each `[list]` begins with its length:
///
/// ```text
/// PACKING  width  height  line  openings  [directions]  [weights]  [suspects]  [vetoes]
/// threat  patience  seed  rounds  is_exact
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Packed<'a> {
    pub(crate) rule: Rule<'a>,
    /// The squares that hard picks among on the empty board.
    pub(crate) openings: u32,
    /// The fingerprint of every position in which the rule is overruled. Others get in by chance.
    pub(crate) suspects: Set<'a>,
    /// In a suspect position, the signatures of the squares that the rule must pass over.
    pub(crate) vetoes: Set<'a>,
    pub(crate) signer: Signer,
}

impl<'a> Packed<'a> {
    /// Runs while a program compiles, or on words that were just made, so no program can panic here.
    pub(crate) const fn new(words: &'a [u32]) -> Self {
        let &[PACKING, width, height, line, openings, ref rest @ ..] = words else {
            panic!("another release of tic-tac-table wrote this strategy: generate it again")
        };
        let (directions, rest) = split_list(rest);
        let (weights, rest) = split_list(rest);
        let (suspects, rest) = split_list(rest);
        let (vetoes, rest) = split_list(rest);
        let rules = Rules::new(width as usize, height as usize, line as usize);
        let (Ok(rules), &[threat, patience, seed, rounds, is_exact]) = (rules, rest) else {
            panic!("the strategy is damaged: generate it again")
        };
        assert!(rules.squares() <= MAX_SQUARES, "the strategy is damaged: generate it again");
        let (suspects, vetoes) = (Set::new(suspects), Set::new(vetoes));
        let signer = Signer { seed, rounds, is_exact: is_exact != 0 };
        let rule = Rule { rules, directions, weights, threat, patience };
        Self { rule, openings, suspects, vetoes, signer }
    }

    /// The squares that hard picks among, while the game goes on.
    #[inline(always)]
    pub(crate) fn hard_moves(&self, sides: [u32; 2]) -> u32 {
        if sides[0] | sides[1] == 0 {
            return self.openings;
        }
        let mut totals = blank();
        let survey = self.rule.survey(sides, &mut totals);
        // Wins and blocks are always right, so nothing can override them, even by chance.
        if survey.is_quiet && self.suspects.contains(survey.fingerprint) {
            self.overrule(sides, &totals, survey.moves)
        } else {
            survey.moves
        }
    }

    /// The open squares that score highest and are not vetoed. Outside what is covered, chance may
    /// veto them all, and then the rule's `moves` stand.
    #[inline(always)]
    pub(super) fn overrule(&self, sides: [u32; 2], totals: &Cells, mut moves: u32) -> u32 {
        let mut parts = blank();
        let position = self.signer.sign(&self.rule, sides, totals, &mut parts);
        let (mut highest, mut square) = (0, 0);
        let mut found = 0;
        while square < self.rule.rules.squares() {
            let score = self.rule.score(totals[square]);
            if score >= highest && !self.vetoes.contains(position.wrapping_add(parts[square])) {
                found = if score > highest { 0 } else { found } | 1 << square;
                (highest, moves) = (score, found);
            }
            square += 1;
        }
        moves
    }
}

const fn split_list(words: &[u32]) -> (&[u32], &[u32]) {
    words.split_at(1).1.split_at(words[0] as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(packing: u32, side: u32) -> [u32; 22] {
        [packing, side, side, 3, 0, 0, 0, 4, 0, 1, 0, 0, 4, 0, 1, 0, 0, 0, 0, 0, 1, 0]
    }

    #[test]
    #[should_panic = "another release of tic-tac-table wrote this strategy: generate it again"]
    fn an_older_packing_is_refused() {
        Packed::new(&words(1, 3));
    }

    #[test]
    #[should_panic = "damaged"]
    fn too_large_a_board_is_refused() {
        assert_eq!(Packed::new(&words(PACKING, 5)).rule.rules.squares(), 25);
        Packed::new(&words(PACKING, 6));
    }
}
