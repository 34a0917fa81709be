//! A cell or a side as a number: 1 for X, -1 for O, and 0 for neither.

use tic_tac_table::Player;

use crate::{cells::Cell, interrupt};

/// Stands for a number that means nothing.
const UNKNOWN: i8 = 2;
/// Few enough numbers to still be in the cache when they are checked.
const CHUNK: usize = 1 << 14;

pub fn of(cell: Cell) -> i8 {
    i8::from(cell == Some(Player::X)) - i8::from(cell == Some(Player::O))
}

pub fn to_cell(sign: i8) -> Cell {
    match sign {
        0 => None,
        1.. => Some(Player::X),
        ..0 => Some(Player::O),
    }
}

/// Writes each number's sign, or gives the index of the first that is none of the three.
pub fn translate<T: Copy + PartialEq>(
    numbers: &[T],
    cells: [T; 3],
    signs: &mut [i8],
) -> Result<(), usize> {
    for (chunk, (numbers, signs)) in numbers.chunks(CHUNK).zip(signs.chunks_mut(CHUNK)).enumerate()
    {
        interrupt::poll();
        if !translate_chunk(numbers, cells, signs) {
            return Err(chunk * CHUNK + signs.iter().take_while(|&&sign| sign != UNKNOWN).count());
        }
    }
    Ok(())
}

/// Writes each number's sign, and tells whether all were known. It has no branch and no early
/// exit, so that the compiler takes many numbers at a time.
#[inline]
pub fn translate_chunk<T: Copy + PartialEq>(
    numbers: &[T],
    [empty, x, o]: [T; 3],
    signs: &mut [i8],
) -> bool {
    let mut all_known = true;
    for (&number, sign) in numbers.iter().zip(signs) {
        let is_known = (number == empty) | (number == x) | (number == o);
        *sign = if is_known { i8::from(number == x) - i8::from(number == o) } else { UNKNOWN };
        all_known &= is_known;
    }
    all_known
}
