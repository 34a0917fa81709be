//! The loop that times how long a caller waits for one answer.

use std::hint::black_box;

use tic_tac_table::Square;

/// Each input's index depends on the last answer, so calls cannot overlap.
#[inline(never)]
pub fn chained<I: Copy>(inputs: &[I], answer: &mut impl FnMut(I) -> u8) -> u8 {
    let zero = black_box(0);
    let mut last = 0;
    for i in 0..inputs.len() {
        last = answer(inputs[i | (usize::from(last) & zero)]);
    }
    last
}

/// An answer as one byte, with 9 for none.
pub fn byte(square: Option<Square>) -> u8 {
    square.map_or(9, |square| square.index() as u8)
}
