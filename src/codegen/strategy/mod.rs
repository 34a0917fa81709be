//! The strategy compiler: walk what is to be covered, pack the rule's exceptions, and check.

mod pack;
mod ribbon;
mod walk;
mod weights;

use std::{error::Error, fmt, vec::Vec};

use rayon::prelude::*;

use crate::mnk::{
    Rules, Strategy,
    strategy::{packed::Packed, rule::Rule},
};
use walk::Plan;
pub(super) use weights::starts_by_step;

/// A [`Strategy`] that owns its data, fresh from the compiler, and writes itself as source.
///
/// The [module's page](super) has an example.
#[derive(Clone, PartialEq, Eq)]
pub struct StrategyBuf {
    words: Vec<u32>,
}

impl StrategyBuf {
    /// Finds where the fixed rule is wrong, packs that, and checks the result on all that it covers.
    ///
    /// It uses every core, and gives the same bytes on any number of them.
    ///
    /// # Errors
    ///
    /// If the rules are misère.
    pub fn compile(rules: Rules) -> Result<Self, CompileError> {
        Self::compile_with_progress(rules, |_, _| {})
    }

    /// As [`compile`](Self::compile), and calls `progress` with the steps done and their total.
    ///
    /// # Errors
    ///
    /// As for [`compile`](Self::compile).
    pub fn compile_with_progress(
        rules: Rules,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, CompileError> {
        if rules.is_misere() {
            return Err(CompileError::Misere);
        }
        // One step for each number of marks, and one to pack and check.
        let steps = rules.squares() as u64 + 1;
        let (directions, weights) = (weights::directions(rules), weights::by_sum(rules));
        let rule = Rule { rules, directions: &directions, weights: &weights };
        let plan = walk::plan(&rule, |done| progress(done, steps))?;
        let compiled = Self { words: pack::words(&rule, &plan)? };
        compiled.check(&plan)?;
        progress(steps, steps);
        Ok(compiled)
    }

    /// The player.
    pub fn as_strategy(&self) -> Strategy<'_> {
        Strategy::new(self.packed())
    }

    pub(super) fn words(&self) -> &[u32] {
        &self.words
    }

    pub(super) fn packed(&self) -> Packed<'_> {
        Packed::new(&self.words)
    }

    /// The reader must pick exactly the moves that the walk found best, and then followed.
    fn check(&self, plan: &Plan) -> Result<(), CompileError> {
        let packed = self.packed();
        let agrees = |choice: &walk::Choice| {
            let [mine, theirs] = choice.sides;
            packed.hard_moves(mine, theirs) == choice.moves
        };
        if plan.choices.par_iter().all(agrees) { Ok(()) } else { Err(CompileError::FailedCheck) }
    }
}

impl fmt::Debug for StrategyBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StrategyBuf({}; {} bytes)", self.as_strategy().rules(), 4 * self.words.len())
    }
}

/// Why some rules have no strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompileError {
    /// The rules are misère, and the fixed rule is for normal play.
    Misere,
    /// The compiler could not make a strategy that passes its check. That is a bug in this crate.
    FailedCheck,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Misere => "a strategy cannot play misère: that needs a table",
            Self::FailedCheck => "the strategy failed its check, which is a bug in tic-tac-table",
        })
    }
}

impl Error for CompileError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_refuses_a_strategy_without_its_exceptions() {
        let rules = Rules::new(4, 3, 3).unwrap();
        let (directions, weights) = (weights::directions(rules), weights::by_sum(rules));
        let rule = Rule { rules, directions: &directions, weights: &weights };
        let plan = walk::plan(&rule, |_| {}).unwrap();
        let checked =
            |packed: &Plan| StrategyBuf { words: pack::words(&rule, packed).unwrap() }.check(&plan);
        assert_eq!(checked(&plan), Ok(()));

        let choices = plan.choices.iter().copied().filter(|choice| choice.vetoes == 0).collect();
        assert_eq!(checked(&Plan { choices, ..plan }), Err(CompileError::FailedCheck));
    }
}
