//! A cell or a side as a number: 1 for X, -1 for O, and 0 for neither.

use std::array;

use tic_tac_table::{
    BoardError, Player,
    mnk::{Board, Position, Rules},
};

use crate::{cells::Cell, interrupt::Interrupt};

/// Stands for a number that is none of the three.
const MEANINGLESS: i8 = 2;
/// Few enough numbers to still be in the cache when they are checked.
const CHUNK: usize = 1 << 14;

pub fn of(cell: Cell) -> i8 {
    i8::from(cell == Some(Player::X)) - i8::from(cell == Some(Player::O))
}

fn to_cell(sign: i8) -> Cell {
    match sign {
        0 => None,
        1.. => Some(Player::X),
        ..0 => Some(Player::O),
    }
}

// Eight signs are the bytes of one word. A product gathers a bit of each, or spreads a bit to each.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// `signs` has one for each square.
#[inline(always)]
pub fn write_board(board: Board, signs: &mut [i8]) {
    let spread = |bits: u64| {
        let apart = ((bits & 0xff) * LOW_BITS) & 0x8040_2010_0804_0201;
        ((apart + 0x7f * LOW_BITS) >> 7) & LOW_BITS
    };
    let [mut x, mut o] = Player::ALL.map(|side| board.mask(side));
    let mut eights = signs.chunks_exact_mut(8);
    for eight in &mut eights {
        let word = spread(x) | (spread(o) * 0xff);
        eight.copy_from_slice(&word.to_le_bytes().map(|byte| byte as i8));
        (x, o) = (x >> 8, o >> 8);
    }
    for (square, sign) in eights.into_remainder().iter_mut().enumerate() {
        *sign = (x >> square & 1) as i8 - (o >> square & 1) as i8;
    }
}

#[inline]
pub fn board(rules: Rules, signs: &[i8]) -> Result<Board, BoardError> {
    let gather = |word: u64| (word & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    // A mark's lowest bit is set, and only O's has the next one too.
    let (mut marks, mut o) = (0, 0);
    let eights = signs.chunks_exact(8);
    for &sign in eights.remainder().iter().rev() {
        (marks, o) = (marks << 1 | u64::from(sign != 0), o << 1 | u64::from(sign < 0));
    }
    for eight in eights.rev() {
        let word = u64::from_le_bytes(array::from_fn(|square| eight[square] as u8));
        (marks, o) = (marks << 8 | gather(word), o << 8 | gather(word >> 1));
    }
    Board::from_masks(rules, marks ^ o, o)
}

/// With a `player` of 0, the usual side moves.
pub fn position(rules: Rules, player: i8, signs: &[i8]) -> Result<Position, String> {
    let board = board(rules, signs).map_err(|error| error.to_string())?;
    Position::new(board, to_cell(player)).map_err(|error| error.to_string())
}

/// Writes each number's sign, or gives the index of the first that is none of the three.
pub fn translate<T: Copy + PartialEq>(
    numbers: &[T],
    cells: [Option<T>; 3],
    signs: &mut [i8],
    interrupt: &Interrupt,
) -> Result<(), usize> {
    for (chunk, (numbers, signs)) in numbers.chunks(CHUNK).zip(signs.chunks_mut(CHUNK)).enumerate()
    {
        interrupt.poll();
        if !translate_chunk(numbers, cells, signs) {
            return Err(
                chunk * CHUNK + signs.iter().take_while(|&&sign| sign != MEANINGLESS).count()
            );
        }
    }
    Ok(())
}

/// Writes each number's sign, and tells whether all were known. It has no branch and no early
/// exit, so that the compiler takes many numbers at a time.
#[inline]
fn translate_chunk<T: Copy + PartialEq>(
    numbers: &[T],
    [empty, x, o]: [Option<T>; 3],
    signs: &mut [i8],
) -> bool {
    let is = |cell: Option<T>, number: T| cell.is_some() & (cell.unwrap_or(number) == number);
    let mut all_known = true;
    for (&number, sign) in numbers.iter().zip(signs) {
        let (is_x, is_o) = (is(x, number), is(o, number));
        let is_known = is(empty, number) | is_x | is_o;
        *sign = if is_known { i8::from(is_x) - i8::from(is_o) } else { MEANINGLESS };
        all_known &= is_known;
    }
    all_known
}
