//! The strategy compiler: pick a rule, find traps, walk what is to be covered, pack, and check.

mod budget;
mod direct;
mod pack;
mod ribbon;
mod traps;
mod view;
mod walk;
mod weights;

use std::{error::Error, fmt, vec::Vec};

use rayon::prelude::*;

use crate::mnk::{
    DirectTables, Rules, Strategy,
    strategy::{MAX_SQUARES, covers_every_position, packed::Packed, rule::Rule, signature::Signer},
};
use crate::tables::layout::MIX;
use direct::DirectBuf;
use view::{Avoided, View};
use walk::{Rulings, Walker};
use weights::Weights;
pub(super) use weights::starts_by_step;

/// The signers to try, the cheapest first: their rounds, whether they are exact, and how many seeds
/// each gets. A new seed mends a clash that came by chance.
const PENS: [(u32, bool, u32); 4] = [(1, false, 1), (2, false, 3), (3, false, 4), (1, true, 32)];

/// A [`Strategy`] that owns its data, fresh from the compiler, and writes itself as source.
///
/// The [module's page](super) has an example.
#[derive(Clone, PartialEq, Eq)]
pub struct StrategyBuf {
    words: Vec<u32>,
    direct: Option<DirectBuf>,
}

impl StrategyBuf {
    /// Finds where the fixed rule is wrong, packs that, and checks the result on all that it covers.
    ///
    /// It uses every core, and gives the same bytes on any number of them.
    ///
    /// # Errors
    ///
    /// If the rules are misère, the board has over 25 squares, or compiling would take too much memory.
    pub fn compile(rules: Rules) -> Result<Self, CompileError> {
        Self::compile_with_progress(rules, |_, _| {})
    }

    /// As [`compile`](Self::compile), and calls `progress` with the steps done and their total.
    pub fn compile_with_progress(
        rules: Rules,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, CompileError> {
        if rules.is_misere() {
            return Err(CompileError::Misere);
        } else if rules.squares() > MAX_SQUARES {
            return Err(CompileError::TooLarge);
        }
        // One step for each number of marks, and one to pack and check.
        let steps = rules.squares() as u64 + 1;
        let weights = Weights::for_rules(rules);
        let rule = weights.rule();
        // On a larger board each trap would bring games of its own, and their exceptions.
        let traps =
            if covers_every_position(rules) { traps::find(&rule) } else { Avoided::default() };
        let walker = Walker::new(&rule, traps)?;
        let rulings = walker.walk(|done| progress(done, steps))?;
        let compiled = Self::pack(&rule, walker, rulings)?;
        progress(steps, steps);
        Ok(compiled)
    }

    /// The direct form: the same moves two or three times as fast, from a few hundred kilobytes.
    ///
    /// It is written as Rust or C. JavaScript has only the small form.
    #[must_use]
    pub fn into_direct(self) -> Self {
        Self { direct: Some(DirectBuf::new(&self.packed())), ..self }
    }

    /// The player.
    pub fn as_strategy(&self) -> Strategy<'_> {
        Strategy::new(self.packed(), self.direct())
    }

    pub(super) fn words(&self) -> &[u32] {
        &self.words
    }

    pub(super) fn packed(&self) -> Packed<'_> {
        Packed::new(&self.words)
    }

    pub(super) fn direct(&self) -> Option<DirectTables<'_>> {
        self.direct.as_ref().map(DirectBuf::tables)
    }

    fn pack(
        rule: &Rule<'_>,
        mut walker: Walker<'_>,
        mut rulings: Rulings,
    ) -> Result<Self, CompileError> {
        let signers = PENS.into_iter().flat_map(|(rounds, is_exact, seeds)| {
            (0..seeds).map(move |nth| Signer { seed: MIX.wrapping_mul(nth), rounds, is_exact })
        });
        for signer in signers {
            // Steer around the clashes for as long as that leaves fewer.
            let mut fewest = usize::MAX;
            loop {
                let clashes = match pack::words(rule, &rulings, signer) {
                    Ok(words) => return Self { words, direct: None }.checked(&rulings),
                    Err(clashes) if clashes.len() < fewest => clashes,
                    Err(_) => break,
                };
                fewest = clashes.len();
                for (sides, square) in clashes {
                    walker.avoided.insert(&View::new(rule, sides), square);
                }
                walker.amend(&mut rulings)?;
            }
        }
        Err(CompileError::FailedCheck)
    }

    /// The reader must pick exactly the moves that the walk found best, and then followed.
    fn checked(self, rulings: &Rulings) -> Result<Self, CompileError> {
        let packed = self.packed();
        let faces =
            rulings.all.par_iter().flat_map_iter(|at| at.faces(&packed.rule, packed.signer));
        let agrees = faces.all(|ruling| packed.hard_moves(ruling.sides) == ruling.moves);
        if agrees { Ok(self) } else { Err(CompileError::FailedCheck) }
    }
}

impl fmt::Debug for StrategyBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = size_of_val(self.words()) + self.direct.as_ref().map_or(0, DirectBuf::bytes);
        write!(f, "StrategyBuf({}; {bytes} bytes)", self.as_strategy().rules())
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
    /// The board has more than 25 squares.
    TooLarge,
    /// Its games have more positions than the compiler can hold in 2 GB. That befalls long, thin boards.
    TooManyPositions,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Misere => "a strategy cannot play misère: that needs a table",
            Self::FailedCheck => "the strategy failed its check, which is a bug in tic-tac-table",
            Self::TooLarge => "a strategy has at most 25 squares: a larger board needs the search",
            Self::TooManyPositions => {
                return write!(
                    f,
                    "compiling this strategy would take over {} GB of memory: this board needs the search",
                    budget::MAX_GIGABYTES
                );
            }
        })
    }
}

impl Error for CompileError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Player,
        mnk::{Board, TableBuf},
    };

    fn with_rulings(test: impl FnOnce(&Rule<'_>, Rulings)) {
        let weights = Weights::for_rules(Rules::new(4, 3, 3).unwrap());
        let rule = weights.rule();
        test(&rule, Walker::new(&rule, Avoided::default()).unwrap().walk(|_| {}).unwrap());
    }

    fn packed_exactly(rule: &Rule<'_>, rulings: &Rulings) -> StrategyBuf {
        let signer = Signer { seed: 0, rounds: 2, is_exact: true };
        StrategyBuf { words: pack::words(rule, rulings, signer).unwrap(), direct: None }
    }

    #[test]
    fn the_check_refuses_a_strategy_without_its_exceptions() {
        with_rulings(|rule, rulings| {
            assert!(packed_exactly(rule, &rulings).checked(&rulings).is_ok());
            let all = rulings.all.iter().copied().filter(|ruling| ruling.vetoes == 0).collect();
            let bare = packed_exactly(rule, &Rulings { all, ..rulings });
            assert_eq!(bare.checked(&rulings), Err(CompileError::FailedCheck));
        });
    }

    #[test]
    fn the_last_resort_is_perfect_in_every_position() {
        with_rulings(|rule, rulings| {
            let (compiled, solved) =
                (packed_exactly(rule, &rulings), TableBuf::solve(rule.rules).unwrap());
            let (strategy, table) = (compiled.as_strategy(), solved.as_table());
            let mut checked = 0;
            for mine in 0..1 << 12 {
                for theirs in (0..1 << 12).filter(|theirs| theirs & mine == 0) {
                    let Ok(board) = Board::from_masks(rule.rules, mine, theirs) else { continue };
                    let Ok(Some(square)) = strategy.best_move(board, Player::X) else { continue };
                    let after = table.evaluate(board.play(square, Player::X).unwrap(), Player::O);
                    assert_eq!(after.map(|it| it.before_move()), table.evaluate(board, Player::X));
                    checked += 1;
                }
            }
            assert!(checked > 50_000);
        });
    }
}
