//! Labels 3×3 rows from a list of the library's answers, so that a row costs one read and not ten.

use std::{array, mem, sync::LazyLock};

use tic_tac_table::mnk::{BuiltIn, Oracle, Rules};

use super::{
    BadRow,
    label::{Summary, write_moves, write_safe_moves},
    rows::Rows,
    sign,
};

/// How many rows are looked up together.
const BLOCK: usize = 512;

/// Aligned, so that it never straddles two lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Label {
    /// False where both players have a line.
    is_board: bool,
    summary: Summary,
    moves: [i8; 9],
    safe_moves: [i8; 9],
}

/// Every row's label, by [`index`]. `_arrays.py` has it made while no fork can come.
static LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| {
    let label = |index: i32| {
        let sign = |place: usize| (index / 3i32.pow(9 - place as u32) % 3 - 1) as i8;
        let mut moves: [i8; 9] = array::from_fn(|square| sign(square + 1));
        let position = sign::position(Rules::STANDARD, sign(0), &moves).ok()?;
        let analysis = BuiltIn.analyze_partly(position.board(), position.player()).ok()?;
        write_moves(&analysis, &mut moves);
        let (summary, mut safe_moves) = (Summary::of(position, &analysis), [0; 9]);
        write_safe_moves(summary.result, &moves, &mut safe_moves);
        Some(Label { is_board: true, summary, moves, safe_moves })
    };
    (0..3i32.pow(10)).map(|index| label(index).unwrap_or_default()).collect()
});

/// Reads a block of rows, and then writes each array in turn, in loops that stay simple.
pub fn look_up(rows: Rows) -> Result<(), BadRow> {
    let all_labels = LABELS.as_slice();
    let mut labels = Vec::with_capacity(BLOCK);
    for start in (0..rows.count()).step_by(BLOCK) {
        let end = rows.count().min(start + BLOCK);
        let boards = rows.moves[start * 9..end * 9].chunks_exact(9);
        let block = rows.player[start..end].iter().zip(boards);
        labels.clear();
        labels.extend(block.map(|(&player, board)| all_labels[index(player, board)]));
        if let Some(bad) = labels.iter().position(|label| !label.is_board) {
            // That row is still as it came, and so gives its cause.
            return rows.position(start + bad).map(drop);
        }
        fill(&mut rows.player[start..end], &labels, |summary| summary.player);
        fill(&mut rows.result[start..end], &labels, |summary| summary.result);
        fill(&mut rows.plies[start..end], &labels, |summary| summary.plies);
        fill(&mut rows.best_move[start..end], &labels, |summary| summary.best_move);
        for (moves, label) in rows.moves[start * 9..].chunks_exact_mut(9).zip(&labels) {
            moves.copy_from_slice(&label.moves);
        }
        for (safe, label) in rows.safe_moves[start * 9..].chunks_exact_mut(9).zip(&labels) {
            safe.copy_from_slice(&label.safe_moves);
        }
    }
    Ok(())
}

/// Each row whose board stands in no earlier row, with its number.
pub fn first_sightings(boards: &[i8]) -> impl Iterator<Item = (usize, &[i8])> {
    let mut is_seen = vec![false; 3usize.pow(9)];
    let rows = boards.chunks_exact(9).enumerate();
    rows.filter(move |(_, board)| !mem::replace(&mut is_seen[index(-1, board)], true))
}

fn fill(column: &mut [i8], labels: &[Label], part: impl Fn(Summary) -> i8) {
    column.iter_mut().zip(labels).for_each(|(slot, label)| *slot = part(label.summary));
}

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
