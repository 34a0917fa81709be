//! Reads the table, which has a slot for each window of five moves.
//!
//! The sixth mark is about to vanish, so all that it does is to close one square. A slot therefore
//! holds a first choice, and a second for when the first is the square that is closed.

use super::{Evaluation, Position, position::SLOTS};
use crate::rules::Square;

/// The first choice in the low half of a byte and the second in the high, or 9 for none.
static CHOICES: [u8; SLOTS] = *include_bytes!(concat!(env!("OUT_DIR"), "/vanishing_choices"));
/// What the two are worth. They are apart so that a program that only moves does not link them.
static WORTH: [u8; 2 * SLOTS] = *include_bytes!(concat!(env!("OUT_DIR"), "/vanishing_worth"));

/// The best move, in one table read. `None` only when the game is over.
///
/// It is the fastest win, or else a draw, or else the slowest loss. Among those it leaves the
/// opponent the most mistakes to make. A tie that remains is always broken the same way, but a
/// later release may choose another.
#[inline]
#[must_use]
pub const fn best_move(position: Position) -> Option<Square> {
    let choices = choices(position);
    let (first, second) = (choices & 0xf, choices >> 4);
    match Square::new(if first == position.oldest() { second } else { first } as usize) {
        Ok(square) => Some(square),
        Err(_) => None,
    }
}

/// What perfect play gives the side to move. A finished game is a loss in 0.
#[inline]
#[must_use]
pub const fn evaluate(position: Position) -> Evaluation {
    let is_closed = choices(position) & 0xf == position.oldest();
    let index = 2 * position.slot() + is_closed as usize;
    if index < WORTH.len() { Evaluation(WORTH[index]) } else { Evaluation::LOST }
}

#[inline]
const fn choices(position: Position) -> u32 {
    let slot = position.slot();
    // Always in range. Saying so here leaves the compiler no panic to link.
    if slot < SLOTS { CHOICES[slot] as u32 } else { 0x99 }
}

/// A window's first and second choice, with what each is worth.
#[cfg(feature = "codegen")]
pub(crate) fn two_best(window: Position) -> [Option<(Square, Evaluation)>; 2] {
    [0, 1].map(|choice| {
        let square = Square::new(choices(window) as usize >> (4 * choice) & 0xf).ok()?;
        Some((square, Evaluation(WORTH[2 * window.slot() + choice])))
    })
}
