//! A strategy's words, and how they give a move. The C and JavaScript templates do the same.

use super::{
    rule::{Rule, TAKEN, Totals},
    set::Set,
    signature::Signer,
};
use crate::{mnk::Rules, rules::text::MAX_SQUARES};

/// Changes with the packing, so that source from another release fails to compile.
pub(crate) const PACKING: u32 = 1;

/// A strategy's parts. Its words hold them in this order, where each `[list]` begins with its length:
///
/// ```text
/// PACKING  width  height  line  openings  [directions]  [weights]  [suspects]  [vetoes]
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Packed<'a> {
    pub(crate) rule: Rule<'a>,
    /// The squares that hard picks among on the empty board.
    pub(crate) openings: u32,
    /// The fingerprint of every position in which the rule is wrong. A few others get in by chance.
    pub(crate) suspects: Set<'a>,
    /// In a suspect position, the signatures of the squares that the rule must pass over.
    pub(crate) vetoes: Set<'a>,
}

impl<'a> Packed<'a> {
    /// Runs while a program compiles, or on words that were just made, so no program can panic here.
    pub(crate) const fn new(words: &'a [u32]) -> Self {
        let &[PACKING, width, height, line, openings, ref rest @ ..] = words else {
            panic!("another release of tic-tac-table wrote this strategy: generate it again")
        };
        let Ok(rules) = Rules::new_large(width as usize, height as usize, line as usize) else {
            panic!("the strategy is damaged: generate it again")
        };
        let (directions, rest) = split_list(rest);
        let (weights, rest) = split_list(rest);
        let (suspects, rest) = split_list(rest);
        let (vetoes, _) = split_list(rest);
        let rule = Rule { rules, directions, weights };
        Self { rule, openings, suspects: Set::new(suspects), vetoes: Set::new(vetoes) }
    }

    /// The squares that hard picks among. Empty only when the game is over.
    #[inline(always)]
    pub(crate) fn hard_moves(&self, mine: u32, theirs: u32) -> u32 {
        if mine | theirs == 0 {
            return self.openings;
        }
        let mut totals = [TAKEN; MAX_SQUARES];
        let Some(survey) = self.rule.survey([mine, theirs], &mut totals) else { return 0 };
        // Wins and blocks are always right, so nothing can override them, even by chance.
        if self.suspects.contains(survey.fingerprint) & survey.is_quiet {
            match self.heaviest_allowed([mine, theirs], &totals) {
                0 => survey.moves,
                moves => moves,
            }
        } else {
            survey.moves
        }
    }

    /// The heaviest open squares that are not vetoed. Outside what is covered, chance may veto them all.
    #[inline(always)]
    fn heaviest_allowed(&self, sides: [u32; 2], totals: &Totals) -> u32 {
        let rules = self.rule.rules;
        let signer = Signer::new(rules, sides, totals, self.suspects.seed);
        let (mut heaviest, mut moves) = (1, 0);
        for (square, &total) in totals[..rules.squares()].iter().enumerate() {
            let could_lead = (heaviest..TAKEN).contains(&total);
            if could_lead && !self.vetoes.contains(signer.sign(rules, square)) {
                moves = if total > heaviest { 0 } else { moves } | 1 << square;
                heaviest = total;
            }
        }
        moves
    }
}

const fn split_list(words: &[u32]) -> (&[u32], &[u32]) {
    words.split_at(1).1.split_at(words[0] as usize)
}
