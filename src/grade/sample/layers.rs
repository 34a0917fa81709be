//! A small board's sample. The move numbers take turns, and within one every wanted position is as
//! likely as the next.

use std::{collections::VecDeque, mem};

use super::{
    Sample,
    depth::{examine, is_shallow},
    positions::history,
    random::{Random, Shuffle},
};
use crate::{
    Player,
    mnk::{Analysis, Board, Game, LookupError, Oracle, Rules, Solver, binomial},
};

/// The effort without a find after which a move number waits until the others have run dry, and
/// patience doubles. Effort counts boards and never time, so that a seed means the same everywhere.
const FIRST_PATIENCE: u64 = 1 << 12;
/// What a board counts as when it is solved in vain, and when it uses up the limit of nodes.
const SOLVED: u64 = 16;
const UNPROVED: u64 = 1 << 10;
const TRIES_TO_A_TICK: u32 = 1 << 12;

pub(super) fn draw<E: From<LookupError>>(
    mut solver: Solver,
    seed: u64,
    min_depth: Option<u8>,
    mut take: impl FnMut(Option<(Game, Analysis)>) -> Result<bool, E>,
) -> Result<Sample, E> {
    let (rules, mut random, mut sample) = (solver.rules(), Random(seed), Sample::default());
    // A mistake needs a choice, and no depth is more than the empty squares.
    let fewest_empty = min_depth.map_or(1, |depth| depth.max(2).into());
    let marks = 0..(rules.squares() + 1).saturating_sub(fewest_empty);
    let mut drawing = VecDeque::from_iter(marks.map(|marks| Layer::new(rules, marks, &mut random)));
    let (mut waiting, mut patience) = (VecDeque::new(), FIRST_PATIENCE);
    while let Some(mut layer) = drawing.pop_front() {
        let (mut effort, mut found) = (0, None);
        while effort < patience && found.is_none() {
            let Some(number) = layer.order.next() else { break };
            effort += 1;
            if number % TRIES_TO_A_TICK == 0 && !take(None)? {
                return Ok(sample);
            }
            let Some(board) = layer.board(number) else { continue };
            let player = board.turn(Player::X);
            if board.is_game_over() || is_shallow(board, player, min_depth) {
                continue;
            }
            match LookupError::unless_at_limit(examine(&mut solver, board, player, min_depth))? {
                Some(Some(analysis)) => found = history(board, player).zip(Some(analysis)),
                Some(None) => effort += SOLVED,
                None => (effort, sample.passed_over) = (effort + UNPROVED, sample.passed_over + 1),
            }
        }
        if found.is_some() {
            drawing.push_back(layer);
            if !take(found)? {
                return Ok(sample);
            }
        } else if effort >= patience {
            waiting.push_back(layer);
        }
        if drawing.is_empty() {
            (drawing, patience) = (mem::take(&mut waiting), 2 * patience);
        }
    }
    Ok(Sample { is_exhausted: true, ..sample })
}

/// Every way to place some number of marks, X having as many as O or one more.
struct Layer {
    rules: Rules,
    x_marks: usize,
    o_marks: usize,
    order: Shuffle,
}

impl Layer {
    fn new(rules: Rules, marks: usize, random: &mut Random) -> Self {
        let (squares, x_marks, o_marks) = (rules.squares(), marks.div_ceil(2), marks / 2);
        let ways = binomial(squares, x_marks) * binomial(squares - x_marks, o_marks);
        Self { rules, x_marks, o_marks, order: Shuffle::new(ways, random) }
    }

    /// The placing with this number. `None` if it gives both players a line.
    fn board(&self, number: u32) -> Option<Board> {
        let (all, x_ways) = (self.rules.full(), binomial(self.rules.squares(), self.x_marks));
        let x = subset(all, self.x_marks, number % x_ways);
        let o = subset(all & !x, self.o_marks, number / x_ways);
        Board::from_masks(self.rules, x, o).ok()
    }
}

/// Numbers the subsets of `squares` that have this size, and gives the one with this number.
fn subset(mut squares: u64, mut size: usize, mut number: u32) -> u64 {
    let mut chosen = 0;
    for higher in (0..squares.count_ones() as usize).rev() {
        let lowest = squares & squares.wrapping_neg();
        squares -= lowest;
        let with_lowest = binomial(higher, size.wrapping_sub(1));
        // No branch, since the processor could not predict it.
        let is_chosen = number < with_lowest;
        chosen |= lowest * u64::from(is_chosen);
        size -= usize::from(is_chosen);
        number -= with_lowest * u32::from(!is_chosen);
    }
    chosen
}
