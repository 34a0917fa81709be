//! Labels 3×3 rows from a list of the library's answers, so that a row costs one read and not ten.

use std::{array, mem, sync::LazyLock};

use tic_tac_table::mnk::{BuiltIn, Oracle, Rules};

use super::{
    BadRow,
    label::{Summary, write_moves, write_safe_moves},
    rows::Rows,
    sign,
};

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

pub fn look_up(rows: Rows) -> Result<(), BadRow> {
    let (labels, count) = (LABELS.as_slice(), rows.count());
    // With their lengths known, the loop checks no bounds.
    let [player, result, plies, best_move] =
        [&mut *rows.player, &mut *rows.result, &mut *rows.plies, &mut *rows.best_move]
            .map(|column| &mut column[..count]);
    let boards = rows.moves.chunks_exact_mut(9).zip(rows.safe_moves.chunks_exact_mut(9));
    for (row, (moves, safe_moves)) in (0..count).zip(boards) {
        let label = &labels[index(player[row], moves)];
        if !label.is_board {
            // That row is still as it came, and so gives its cause.
            return rows.position(row).map(drop);
        }
        let summary = label.summary;
        (player[row], result[row]) = (summary.player, summary.result);
        (plies[row], best_move[row]) = (summary.plies, summary.best_move);
        moves.copy_from_slice(&label.moves);
        safe_moves.copy_from_slice(&label.safe_moves);
    }
    Ok(())
}

/// Each row whose board stands in no earlier row, with its number.
pub fn first_sightings(boards: &[i8]) -> impl Iterator<Item = (usize, &[i8])> {
    let mut is_seen = vec![false; 3usize.pow(9)];
    let rows = boards.chunks_exact(9).enumerate();
    rows.filter(move |(_, board)| !mem::replace(&mut is_seen[index(-1, board)], true))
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
