//! Visits every position that a strategy must cover, and asks an oracle where the rule is wrong.
//!
//! Positions that have the same open lines, up to symmetry, are one *class*. They have the same
//! best moves, because a square on no open line is never worth more than another, and the reader
//! cannot tell them apart. So one of each class stands for the rest.

use std::{vec, vec::Vec};

use rayon::prelude::*;

use super::{
    CompileError, budget,
    view::{Avoided, Sides, View},
    weights::crossing,
};
use crate::{
    Player,
    codegen::per_thread::PerThread,
    mnk::{
        Board, LookupError, Oracle, Rules, Solver,
        images::Images,
        source::achieves,
        squares_of,
        strategy::{covers_every_position, rule::Rule, signature::Signer},
    },
};

/// What the strategy is to play.
pub(super) struct Rulings {
    pub(super) openings: u32,
    /// One for each class that is covered, bar those with no open line, where every move draws.
    pub(super) all: Vec<Ruling>,
}

#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub(super) sides: Sides,
    /// Of the best squares that are not avoided, those that score highest.
    pub(super) moves: u32,
    /// The other squares that score as much or more. The rule stands if there are none.
    pub(super) vetoes: u32,
    /// `None` where the reader consults no set: on the empty board, and to win or block.
    pub(super) fingerprint: Option<u32>,
}

impl Ruling {
    /// Each form that it takes for a reader with this signer. One that numbers the squares tells its images apart.
    pub(super) fn faces(
        self,
        rule: &Rule<'_>,
        signer: Signer,
    ) -> impl Iterator<Item = Self> + use<> {
        let images = signer.is_exact.then(|| {
            let turned = |masks| Images::of(rule.rules, masks).all().into_iter().skip(1);
            let image = move |(sides, [moves, vetoes]): (Sides, [u32; 2])| Self {
                sides,
                moves,
                vetoes,
                ..self
            };
            turned(self.sides).zip(turned([self.moves, self.vetoes])).map(image)
        });
        [self].into_iter().chain(images.into_iter().flatten())
    }
}

pub(super) struct Walker<'a> {
    rule: &'a Rule<'a>,
    solvers: PerThread<Solver>,
    pub(super) avoided: Avoided,
}

impl<'a> Walker<'a> {
    pub(super) fn new(rule: &'a Rule<'a>, avoided: Avoided) -> Result<Self, CompileError> {
        let solver = Solver::new(rule.rules).map_err(|_| CompileError::Misere)?.for_batches();
        Ok(Self { rule, solvers: PerThread::new(solver), avoided })
    }

    /// Covers the games that either side begins, and tells `progress` how many marks are done.
    pub(super) fn walk(&self, progress: impl FnMut(u64)) -> Result<Rulings, CompileError> {
        let openings = self.openings().map_err(|_| CompileError::FailedCheck)?;
        let mut all = vec![Ruling { sides: [0; 2], moves: openings, vetoes: 0, fingerprint: None }];
        self.follow(&mut all, &[([0; 2], openings)], vec![[0; 2]], progress)?;
        Ok(Rulings { openings, all })
    }

    /// Brings `rulings` up to date with what is avoided.
    pub(super) fn amend(&self, rulings: &mut Rulings) -> Result<(), CompileError> {
        let concerned = rulings.all.par_iter_mut().filter(|ruling| {
            ruling.fingerprint.is_some_and(|fingerprint| self.avoided.concerns(fingerprint))
        });
        let amend = |ruling: &mut Ruling| {
            let old = std::mem::replace(ruling, self.rule_on(ruling.sides)?);
            Some((ruling.sides, ruling.moves & !old.moves))
        };
        let new_moves: Option<Vec<_>> = concerned.map(amend).collect();
        self.follow(&mut rulings.all, &new_moves.ok_or(CompileError::FailedCheck)?, vec![], |_| {})
    }

    /// Adds the rulings for all that comes after these moves of the strategy's, and after `theirs`:
    /// the empty board, if the opponent may begin. It goes one number of marks at a time.
    fn follow(
        &self,
        all: &mut Vec<Ruling>,
        moves: &[(Sides, u32)],
        mut theirs: Vec<Sides>,
        mut progress: impl FnMut(u64),
    ) -> Result<(), CompileError> {
        let rules = self.rule.rules;
        let lines: Vec<u32> = rules.lines32().collect();
        // From here on, `all` holds the last positions with the strategy to move.
        let (mut ours, mut layers) = (all.len(), Vec::new());
        for marks in 0..rules.squares() as u32 {
            budget::allow(all.len() + theirs.len() * (rules.squares() - marks as usize))?;
            let any_move = |&sides: &Sides| (sides, rules.full32() ^ sides[0] ^ sides[1]);
            let reached = classes_after(rules, &lines, theirs.par_iter().map(any_move));
            layers.push(reached.len());
            if !covers_every_position(rules) {
                budget::forecast(&layers)?;
            }
            let rulings: Option<Vec<_>> = reached.par_iter().map(|&at| self.rule_on(at)).collect();
            theirs = if covers_every_position(rules) {
                reached
            } else {
                let due = moves.par_iter().filter(|([a, b], _)| (a | b).count_ones() == marks);
                let played = all[ours..].par_iter().map(|ruling| (ruling.sides, ruling.moves));
                classes_after(rules, &lines, played.chain(due.copied()))
            };
            ours = all.len();
            all.extend(rulings.ok_or(CompileError::FailedCheck)?);
            progress(u64::from(marks) + 1);
        }
        Ok(())
    }

    /// Every best square, where that costs nothing. Otherwise each opening brings games of its own, and
    /// one near the edge brings far more exceptions, so it takes only the better-placed squares.
    fn openings(&self) -> Result<u32, LookupError> {
        let rules = self.rule.rules;
        let best = self.solvers.get().best_moves(Board::empty(rules), Player::X)?;
        if covers_every_position(rules) {
            return Ok(best.mask() as u32);
        }
        let most = best.clone().map(|square| crossing(rules, square)).max().unwrap_or(0);
        Ok(best.filter(|&square| 2 * crossing(rules, square) > most).map(|at| 1 << at).sum())
    }

    /// `None` only if the position is finished or impossible, which none in the walk is.
    fn rule_on(&self, sides: Sides) -> Option<Ruling> {
        let view = View::new(self.rule, sides);
        if !view.survey.is_quiet {
            return Some(Ruling { sides, moves: view.survey.moves, vetoes: 0, fingerprint: None });
        }
        let (open, avoided) = (view.open(), self.avoided.squares(&view));
        let solver = &mut *self.solvers.get();
        let board = Board::from_masks(self.rule.rules, sides[0].into(), sides[1].into()).ok()?;
        let best = solver.evaluate(board, Player::X).ok()?;
        for mut untried in [open & !avoided, avoided] {
            while untried != 0 {
                let (level, mut moves) = (view.highest(untried), 0);
                for square in squares_of(level) {
                    moves |=
                        u32::from(achieves(solver, board, Player::X, square, best).ok()?) << square;
                }
                if moves != 0 {
                    let fingerprint = Some(view.survey.fingerprint);
                    return Some(Ruling { sides, moves, vetoes: view.rivals(moves), fingerprint });
                }
                untried ^= level;
            }
        }
        None
    }
}

/// One position from each class that these moves lead to, if the game can still be won there.
fn classes_after(
    rules: Rules,
    lines: &[u32],
    moves: impl ParallelIterator<Item = (Sides, u32)>,
) -> Vec<Sides> {
    let mut reached: Vec<(u64, Sides)> = moves
        .flat_map_iter(|([mover, other], moves)| {
            squares_of(moves).map(move |square| [other, mover | 1 << square])
        })
        .filter_map(|sides| Some((class(rules, lines, sides)?, sides)))
        .collect();
    // Sorting picks the same position from a class on any number of threads.
    reached.par_sort_unstable();
    reached.dedup_by_key(|&mut (class, _)| class);
    reached.iter().map(|&(_, sides)| sides).collect()
}

/// A number for the position's class. `None` if the last move made a line, or no line is open.
fn class(rules: Rules, lines: &[u32], [mine, theirs]: Sides) -> Option<u64> {
    let mut open = 0;
    for &line in lines {
        if line & theirs == line {
            return None;
        } else if line & mine == 0 || line & theirs == 0 {
            open |= line;
        }
    }
    let [first, second] = Images::of(rules, [open & !theirs, open & !mine]).least();
    (open != 0).then_some(u64::from(first) << 32 | u64::from(second))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::mnk::TableBuf;

    #[test]
    fn the_positions_of_a_class_have_one_evaluation() {
        let rules = Rules::new(4, 3, 3).unwrap();
        let (solved, lines) = (TableBuf::solve(rules).unwrap(), Vec::from_iter(rules.lines32()));
        let mut known = HashMap::new();
        for (mine, theirs) in (0..1 << 12).flat_map(|mine| (0..1 << 12).map(move |o| (mine, o))) {
            let Ok(board) = Board::from_masks(rules, mine.into(), theirs.into()) else { continue };
            let Ok(evaluation) = solved.as_table().evaluate(board, Player::X) else { continue };
            if let (Some(class), false) =
                (class(rules, &lines, [mine, theirs]), board.is_game_over())
            {
                let first =
                    *known.entry((class, (mine | theirs).count_ones())).or_insert(evaluation);
                assert_eq!(evaluation, first, "{board}");
            }
        }
        assert!(known.len() > 1000);
    }
}
