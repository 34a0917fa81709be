//! Turns rows of signs into their labels, in place.

use std::{array, sync::LazyLock};

use tic_tac_table::mnk::{Analysis, Board, BuiltIn, Oracle, Position, Rules, Solver};

use super::sign;
use crate::{evaluation::value, interrupt};

/// The result of a move that cannot be played. It is under a loss, so `argmax` never picks it.
pub const ILLEGAL: i8 = -2;

/// How many 3×3 rows are looked up together.
const BLOCK: usize = 512;

/// A row, and why it has no label.
type BadRow = (usize, String);

/// On the way in, `player` holds the sides to move and `moves` the boards.
pub struct Rows<'a> {
    pub player: &'a mut [i8],
    pub result: &'a mut [i8],
    pub plies: &'a mut [i8],
    pub best_move: &'a mut [i8],
    pub moves: &'a mut [i8],
}

impl Rows<'_> {
    pub fn label(self, solver: &mut Solver) -> Result<(), BadRow> {
        if solver.rules() == Rules::STANDARD { self.look_up() } else { self.ask(solver) }
    }

    fn ask(mut self, solver: &mut Solver) -> Result<(), BadRow> {
        let rules = solver.rules();
        let squares = rules.squares();
        // A bad row at the end is better found now than after an hour's search.
        for row in 0..self.player.len() {
            self.position(rules, row)?;
        }
        for row in 0..self.player.len() {
            let position = self.position(rules, row)?;
            let analysis = solver.analyze(position.board(), position.player());
            let analysis = analysis.map_err(|error| (row, error.to_string()))?;
            self.write(row, Summary::of(position, &analysis));
            for (square, result) in self.moves[row * squares..][..squares].iter_mut().enumerate() {
                *result = move_result(&analysis, square);
            }
        }
        Ok(())
    }

    /// Reads a block of rows, and then writes each array in turn, in loops that stay simple.
    fn look_up(self) -> Result<(), BadRow> {
        let all_labels = STANDARD_LABELS.as_slice();
        let mut labels = Vec::with_capacity(BLOCK);
        for start in (0..self.player.len()).step_by(BLOCK) {
            interrupt::poll();
            let end = self.player.len().min(start + BLOCK);
            let boards = self.moves[start * 9..end * 9].chunks_exact(9);
            let rows = self.player[start..end].iter().zip(boards);
            labels.clear();
            labels.extend(rows.map(|(&player, board)| all_labels[index(player, board)]));
            if let Some(bad) = labels.iter().position(|label| !label.is_board) {
                return self.position(Rules::STANDARD, start + bad).map(drop);
            }
            fill(&mut self.player[start..end], &labels, |summary| summary.player);
            fill(&mut self.result[start..end], &labels, |summary| summary.result);
            fill(&mut self.plies[start..end], &labels, |summary| summary.plies);
            fill(&mut self.best_move[start..end], &labels, |summary| summary.best_move);
            for (moves, label) in self.moves[start * 9..].chunks_exact_mut(9).zip(&labels) {
                moves.copy_from_slice(&label.moves);
            }
        }
        Ok(())
    }

    fn position(&self, rules: Rules, row: usize) -> Result<Position, BadRow> {
        if row % 16 == 0 {
            interrupt::poll();
        }
        let board = &self.moves[row * rules.squares()..][..rules.squares()];
        position(rules, self.player[row], board).map_err(|cause| (row, cause))
    }

    fn write(&mut self, row: usize, summary: Summary) {
        self.player[row] = summary.player;
        self.result[row] = summary.result;
        self.plies[row] = summary.plies;
        self.best_move[row] = summary.best_move;
    }
}

/// The parts of a label that are one number each.
#[derive(Clone, Copy, Default)]
struct Summary {
    player: i8,
    result: i8,
    plies: i8,
    best_move: i8,
}

impl Summary {
    fn of(position: Position, analysis: &Analysis) -> Self {
        Self {
            player: sign::of(Some(position.player())),
            result: value(analysis.evaluation()),
            plies: analysis.evaluation().plies() as i8,
            best_move: analysis.best_move().map_or(-1, |square| square as i8),
        }
    }
}

fn fill(column: &mut [i8], labels: &[StandardLabel], part: impl Fn(Summary) -> i8) {
    column.iter_mut().zip(labels).for_each(|(slot, label)| *slot = part(label.summary));
}

fn move_result(analysis: &Analysis, square: usize) -> i8 {
    analysis.of_move(square).map_or(ILLEGAL, value)
}

fn position(rules: Rules, player: i8, board: &[i8]) -> Result<Position, String> {
    let mask = |side| board.iter().rev().fold(0, |mask, &sign| mask << 1 | u32::from(sign == side));
    let board = Board::from_masks(rules, mask(1), mask(-1)).map_err(|error| error.to_string())?;
    Position::new(board, sign::to_cell(player)).map_err(|error| error.to_string())
}

/// Aligned, so that it never straddles two lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct StandardLabel {
    /// False where both players have a line.
    is_board: bool,
    summary: Summary,
    moves: [i8; 9],
}

/// The library's answer for every 3×3 row, by [`index`], asked for when the first batch comes.
/// A row then costs one read instead of ten.
static STANDARD_LABELS: LazyLock<Vec<StandardLabel>> = LazyLock::new(|| {
    let label = |index: i32| {
        let sign = |place: usize| (index / 3i32.pow(9 - place as u32) % 3 - 1) as i8;
        let board: [i8; 9] = array::from_fn(|square| sign(square + 1));
        let position = position(Rules::STANDARD, sign(0), &board).ok()?;
        let analysis = BuiltIn.analyze(position.board(), position.player()).ok()?;
        let moves = array::from_fn(|square| move_result(&analysis, square));
        Some(StandardLabel { is_board: true, summary: Summary::of(position, &analysis), moves })
    };
    (0..3i32.pow(10)).map(|index| label(index).unwrap_or_default()).collect()
});

/// Ten signs as the digits of a number in base 3, each plus one:
///
/// ```text
/// [ player ][ square 0 ] ... [ square 8 ]
///    3^9        3^8              3^0
/// ```
#[inline]
fn index(player: i8, board: &[i8]) -> usize {
    // The first eight squares are a byte each of one word. A product joins them in pairs, and a
    // second sums the pairs, each by its power of 9, in the top sixteen bits.
    const BYTES: u64 = 0x0101_0101_0101_0101;
    let signs = u64::from_le_bytes(array::from_fn(|square| board[square] as u8));
    let digits = ((signs & (3 * BYTES)) + BYTES) & (3 * BYTES);
    let pairs = (digits.wrapping_mul(3 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let eight = pairs.wrapping_mul(729 << 48 | 81 << 32 | 9 << 16 | 1) >> 48;
    (player + 1) as usize * 3usize.pow(9) + eight as usize * 3 + (board[8] + 1) as usize
}
