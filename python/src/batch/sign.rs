//! A cell or a side as a number: 1 for X, -1 for O, and 0 for neither.

use tic_tac_table::{
    Player,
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

pub fn write_board(board: Board, signs: &mut [i8]) {
    signs.iter_mut().enumerate().for_each(|(square, sign)| *sign = of(board.get(square)));
}

/// With a `player` of 0, the usual side moves.
pub fn position(rules: Rules, player: i8, board: &[i8]) -> Result<Position, String> {
    let mask = |side| board.iter().rev().fold(0, |mask, &sign| mask << 1 | u64::from(sign == side));
    let board = Board::from_masks(rules, mask(1), mask(-1)).map_err(|error| error.to_string())?;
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
pub fn translate_chunk<T: Copy + PartialEq>(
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
