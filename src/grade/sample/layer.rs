//! The positions of one move number, tried in random order.

use super::{
    cores::Batch,
    depth::depth,
    random::{Random, Shuffle},
};
use crate::{
    Player, Verdict,
    mnk::{Analysis, Board, LookupError, Oracle, Rules, tactics},
};

pub(super) type Found = (Board, Player, Analysis);

/// What a sample looks for, and how hard. Effort is counted in boards looked at, never in time or
/// nodes, so that a seed gives the same positions everywhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    /// `None` takes every unfinished position.
    pub(super) min_depth: Option<u8>,
    /// The effort without a find after which a turn is given up.
    pub(super) patience: u64,
    /// The effort that solving a board counts as.
    pub(super) solving: u64,
}

/// The effort that a board counts as when it uses up the limit of nodes.
const UNPROVED_EFFORT: u64 = 1 << 10;

/// Whether a layer's last turn found a position, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    Yielding,
    Dry,
    Exhausted,
}

/// Every way to place some number of marks, X having as many as O or one more.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    rules: Rules,
    x_marks: usize,
    o_marks: usize,
    order: Shuffle,
    pub(super) state: State,
    pub(super) passed_over: usize,
}

impl Layer {
    pub(super) fn new(rules: Rules, marks: usize, random: &mut Random) -> Self {
        let (x_marks, o_marks) = (marks.div_ceil(2), marks / 2);
        let ways = u128::from(CHOOSE[rules.squares()][x_marks])
            * u128::from(CHOOSE[rules.squares() - x_marks][o_marks]);
        let order = Shuffle::new(ways, random);
        Self { rules, x_marks, o_marks, order, state: State::Yielding, passed_over: 0 }
    }

    /// One turn: the next position that meets the terms, if that comes before patience ends.
    pub(super) fn draw(
        &mut self,
        oracle: &mut impl Oracle,
        terms: Terms,
        batch: &Batch,
    ) -> Result<Option<Found>, LookupError> {
        let mut effort = 0;
        while effort < terms.patience {
            let Some(number) = self.order.next() else {
                self.state = State::Exhausted;
                return Ok(None);
            };
            effort += 1;
            let Some(board) = self.board(number).filter(|board| !board.is_game_over()) else {
                continue;
            };
            let player = board.turn(Player::X);
            if terms.min_depth > Some(2) && is_shallow(board, player) {
                continue;
            }
            batch.check()?;
            match examine(oracle, board, player, terms.min_depth) {
                Ok(Some(analysis)) => {
                    self.state = State::Yielding;
                    return Ok(Some((board, player, analysis)));
                }
                Ok(None) => effort += terms.solving,
                Err(LookupError::NodeLimit) => {
                    self.passed_over += 1;
                    effort += UNPROVED_EFFORT;
                }
                Err(error) => return Err(error),
            }
        }
        self.state = State::Dry;
        Ok(None)
    }

    /// The placing with this number. `None` if it gives both players a line.
    fn board(&self, number: u128) -> Option<Board> {
        let all = u64::MAX >> (64 - self.rules.squares());
        let x_ways = u128::from(CHOOSE[self.rules.squares()][self.x_marks]);
        let x = subset(all, self.x_marks, (number % x_ways) as u64);
        let o = subset(all & !x, self.o_marks, (number / x_ways) as u64);
        Board::from_masks(self.rules, x, o).ok()
    }
}

/// Whether a win in one or a threat shows, with no search, that the depth is not over 2.
pub(in crate::grade) fn is_shallow(board: Board, player: Player) -> bool {
    let careful = tactics::careful::<u64>(board, player).count_ones() as usize;
    !board.rules().is_misere() && careful < board.available_moves().count()
}

/// A position's analysis, if it is deep enough.
pub(in crate::grade) fn examine(
    oracle: &mut impl Oracle,
    board: Board,
    player: Player,
    min_depth: Option<u8>,
) -> Result<Option<Analysis>, LookupError> {
    let Some(min_depth) = min_depth else { return oracle.analyze(board, player).map(Some) };
    // The result alone rules out many positions, for a fraction of what every move would cost.
    let value = oracle.evaluate(board, player)?;
    if value.result() == Verdict::Loss || value.plies() < min_depth {
        return Ok(None);
    }
    let analysis = oracle.analyze(board, player)?;
    Ok((depth(board.rules(), &analysis) >= Some(min_depth)).then_some(analysis))
}

/// Numbers the subsets of `squares` that have this size, and gives the one with this number.
fn subset(mut squares: u64, mut size: usize, mut number: u64) -> u64 {
    let mut chosen = 0;
    while size > 0 {
        let lowest = 1 << squares.trailing_zeros();
        squares -= lowest;
        let with_lowest = CHOOSE[squares.count_ones() as usize][size - 1];
        if number < with_lowest {
            chosen |= lowest;
            size -= 1;
        } else {
            number -= with_lowest;
        }
    }
    chosen
}

/// Pascal's triangle: `CHOOSE[n][k]` is the number of ways to choose `k` of `n` squares.
static CHOOSE: [[u64; 65]; 65] = {
    let mut table = [[0; 65]; 65];
    let mut n = 0;
    while n < table.len() {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};
