//! Visits every position that a strategy must cover, and asks an oracle where the rule is wrong.
//!
//! Positions that have the same open lines, up to symmetry, are one *class*. They have the same
//! best moves, because a square on no open line is never worth more than another, and the reader
//! cannot tell them apart. So one of each class stands for the rest.

use std::{vec, vec::Vec};

use rayon::prelude::*;

use super::CompileError;
use crate::{
    Player,
    codegen::per_thread::PerThread,
    mnk::{
        Board, LookupError, Oracle, Rules, Solver,
        images::Images,
        oracle::achieves,
        squares_of,
        strategy::{
            covers_every_position,
            rule::{Rule, Totals},
        },
    },
};

/// The masks of the side to move, and of the opponent.
type Sides = [u32; 2];

/// What the strategy is to play.
pub(super) struct Plan {
    pub(super) openings: u32,
    /// One for each class that is covered, bar those with no open line, where every move draws.
    pub(super) choices: Vec<Choice>,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) sides: Sides,
    /// The heaviest of the best squares.
    pub(super) moves: u32,
    /// The other squares that weigh as much or more. The rule is right if there are none.
    pub(super) vetoes: u32,
    /// `None` where the reader consults no set: on the empty board, and to win or block.
    pub(super) fingerprint: Option<u32>,
}

/// Walks one number of marks at a time, and tells `progress` how many are done.
pub(super) fn plan(rule: &Rule<'_>, mut progress: impl FnMut(u64)) -> Result<Plan, CompileError> {
    let rules = rule.rules;
    let mut solver = Solver::new(rules).map_err(|_| CompileError::Misere)?.for_batches();
    let openings = openings(rule, &mut solver).map_err(|_| CompileError::FailedCheck)?;
    let solvers = PerThread::new(solver);
    let lines: Vec<u32> = rules.lines().collect();

    let opening = Choice { sides: [0; 2], moves: openings, vetoes: 0, fingerprint: None };
    let mut plan = Plan { openings, choices: vec![opening] };
    // Where the strategy is to move, and where its opponent is. Either may begin.
    let (mut ours, mut theirs) = (vec![opening], vec![[0; 2]]);
    for marks in 1..=rules.squares() {
        let any_move = theirs.par_iter().map(|&sides| (sides, rules.full() ^ sides[0] ^ sides[1]));
        let reached = classes_after(rules, &lines, any_move);
        let choices = choose_all(rule, &solvers, &reached)?;
        theirs = if covers_every_position(rules) {
            reached
        } else {
            classes_after(rules, &lines, ours.par_iter().map(|choice| (choice.sides, choice.moves)))
        };
        plan.choices.extend(&choices);
        ours = choices;
        progress(marks as u64);
    }
    Ok(plan)
}

/// Every best square, where that costs nothing. Otherwise each opening brings games of its own, and
/// one near the edge brings far more exceptions, so it takes only the better-placed squares.
fn openings(rule: &Rule<'_>, solver: &mut Solver) -> Result<u32, LookupError> {
    let best = solver.best_moves(Board::empty(rule.rules), Player::X)?;
    if covers_every_position(rule.rules) {
        return Ok(best.mask());
    }
    let lines = |square: usize| rule.rules.lines().filter(|line| line >> square & 1 == 1).count();
    let most = best.clone().map(lines).max().unwrap_or(0);
    Ok(best.filter(|&square| 2 * lines(square) > most).map(|square| 1 << square).sum())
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

/// Each thread keeps its solver from one call to the next, with all that it has proved.
fn choose_all(
    rule: &Rule<'_>,
    solvers: &PerThread<Solver>,
    positions: &[Sides],
) -> Result<Vec<Choice>, CompileError> {
    let choose = |&sides: &Sides| choose(rule, &mut solvers.get(), sides);
    positions.par_iter().map(choose).collect::<Option<_>>().ok_or(CompileError::FailedCheck)
}

/// `None` only if the position is finished or impossible, which none in the walk is.
fn choose(rule: &Rule<'_>, solver: &mut Solver, sides: Sides) -> Option<Choice> {
    let [mine, theirs] = sides;
    let mut totals = Totals::default();
    let survey = rule.survey(sides, &mut totals)?;
    if !survey.is_quiet {
        return Some(Choice { sides, moves: survey.moves, vetoes: 0, fingerprint: None });
    }

    let board = Board::from_masks(rule.rules, mine, theirs).ok()?;
    let best = solver.evaluate(board, Player::X).ok()?;
    let mut choice = Choice { sides, moves: 0, vetoes: 0, fingerprint: Some(survey.fingerprint) };
    while choice.moves == 0 {
        let untried = squares_of(board.empty_mask() ^ choice.vetoes);
        let weight = untried.clone().map(|square| totals[square]).max()?;
        for square in untried.filter(|&square| totals[square] == weight) {
            let is_best = achieves(solver, board, Player::X, square, best).ok()?;
            *if is_best { &mut choice.moves } else { &mut choice.vetoes } |= 1 << square;
        }
    }
    Some(choice)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::mnk::TableBuf;

    #[test]
    fn the_positions_of_a_class_have_one_evaluation() {
        let rules = Rules::new(4, 3, 3).unwrap();
        let (solved, lines) = (TableBuf::solve(rules), Vec::from_iter(rules.lines()));
        let mut known = HashMap::new();
        for (mine, theirs) in (0..1 << 12).flat_map(|mine| (0..1 << 12).map(move |o| (mine, o))) {
            let Ok(board) = Board::from_masks(rules, mine, theirs) else { continue };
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
