//! Drawing positions in which a mistake is possible.

use std::{collections::VecDeque, mem};

use super::random::{Random, Shuffle};
use crate::{
    Player,
    mnk::{Analysis, Board, LookupError, Oracle, Rules},
};

/// Effort is counted in boards looked at. Analysing one counts as this many.
const ANALYSIS_EFFORT: u64 = 16;
/// The effort without a find after which a move number waits until the others have run dry.
const FIRST_PATIENCE: u64 = 1 << 12;
/// Patience then doubles, up to this on a board with too many positions to try them all.
const LAST_PATIENCE: u64 = 1 << 18;
const MOST_SQUARES_TO_EXHAUST: usize = 16;

/// Distinct positions of games that X begins, in each of which a mistake is possible.
///
/// The move numbers take turns, and within one every such position is as likely as the next. The
/// rules and the seed decide the order, on every platform and with every oracle.
///
/// ```
/// use tic_tac_table::grade::mnk::Sample;
/// use tic_tac_table::mnk::BuiltIn;
///
/// let mut oracle = BuiltIn;
/// let mut sample = Sample::new(&mut oracle, 7);
/// assert_eq!(sample.by_ref().count(), 3191);
/// assert!(sample.is_exhausted());
/// ```
#[derive(Debug)]
pub struct Sample<'a, O> {
    oracle: &'a mut O,
    drawing: VecDeque<Layer>,
    waiting: VecDeque<Layer>,
    patience: u64,
}

impl<'a, O: Oracle> Sample<'a, O> {
    /// Draws from the oracle's game.
    pub fn new(oracle: &'a mut O, seed: u64) -> Self {
        let (rules, mut random) = (oracle.rules(), Random(seed));
        // The last move has no choice.
        let layers = (0..rules.squares() - 1).map(|marks| Layer::new(rules, marks, &mut random));
        Self {
            oracle,
            drawing: layers.collect(),
            waiting: VecDeque::new(),
            patience: FIRST_PATIENCE,
        }
    }

    /// Whether every position has been tried.
    ///
    /// On up to 16 squares a sample ends only then. On more, it also ends when finds grow too rare.
    pub fn is_exhausted(&self) -> bool {
        self.drawing.is_empty() && self.waiting.is_empty()
    }

    /// Gives the next move number its turn, and puts it where it belongs afterwards.
    fn draw(&mut self) -> Result<Option<(Board, Player, Analysis)>, LookupError> {
        let Some(mut layer) = self.drawing.pop_front() else { return Ok(None) };
        let mut effort = 0;
        while effort < self.patience {
            let Some(number) = layer.order.next() else { return Ok(None) };
            effort += 1;
            let Some(board) = layer.board(number).filter(|board| !board.is_game_over()) else {
                continue;
            };
            effort += ANALYSIS_EFFORT;
            let player = board.turn(Player::X);
            let analysis = self.oracle.analyze(board, player)?;
            if analysis.safe_moves().count() < board.available_moves().count() {
                self.drawing.push_back(layer);
                return Ok(Some((board, player, analysis)));
            }
        }
        self.waiting.push_back(layer);
        Ok(None)
    }
}

impl<O: Oracle> Iterator for Sample<'_, O> {
    type Item = Result<(Board, Player, Analysis), LookupError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_exhausted() {
            if self.drawing.is_empty() {
                let endless = self.oracle.rules().squares() > MOST_SQUARES_TO_EXHAUST;
                if endless && self.patience >= LAST_PATIENCE {
                    return None;
                }
                self.patience = self.patience.saturating_mul(2);
                mem::swap(&mut self.drawing, &mut self.waiting);
            }
            if let Some(found) = self.draw().transpose() {
                return Some(found);
            }
        }
        None
    }
}

/// Every way to place some number of marks, X having as many as O or one more.
#[derive(Clone, Debug)]
struct Layer {
    rules: Rules,
    x_marks: usize,
    o_marks: usize,
    order: Shuffle,
}

impl Layer {
    fn new(rules: Rules, marks: usize, random: &mut Random) -> Self {
        let (x_marks, o_marks) = (marks.div_ceil(2), marks / 2);
        let ways = choose(rules.squares(), x_marks) * choose(rules.squares() - x_marks, o_marks);
        Self { rules, x_marks, o_marks, order: Shuffle::new(ways, random) }
    }

    /// The placing with this number. `None` if it gives both players a line.
    fn board(&self, number: u64) -> Option<Board> {
        let all = (1 << self.rules.squares()) - 1;
        let x_ways = choose(self.rules.squares(), self.x_marks);
        let x = subset(all, self.x_marks, number % x_ways);
        let o = subset(all & !x, self.o_marks, number / x_ways);
        Board::from_masks(self.rules, x, o).ok()
    }
}

/// Numbers the subsets of `squares` that have this size, and gives the one with this number.
fn subset(mut squares: u32, mut size: usize, mut number: u64) -> u32 {
    let mut chosen = 0;
    while size > 0 {
        let lowest = 1 << squares.trailing_zeros();
        squares -= lowest;
        let with_lowest = choose(squares.count_ones() as usize, size - 1);
        if number < with_lowest {
            chosen |= lowest;
            size -= 1;
        } else {
            number -= with_lowest;
        }
    }
    chosen
}

fn choose(from: usize, size: usize) -> u64 {
    (0..size as u64).fold(1, |ways, taken| ways * (from as u64 - taken) / (taken + 1))
}
