//! The least firmware that plays a strategy. It prints nothing, so it shares no code with the
//! player, and all that the `strategy` feature adds to its size is the player's.
#![no_std]
#![no_main]

use core::hint::black_box as any;

use cortex_m_rt::entry;

#[cfg(feature = "strategy")]
include!("../../strategy.rs");

/// One move at any level from raw masks, checks included.
#[cfg(feature = "strategy")]
fn one_move() -> Option<usize> {
    use tic_tac_table::{Level, Player, mnk::Board};

    let board = Board::from_masks(STRATEGY.rules(), any(0), any(0)).ok()?;
    STRATEGY.choose_move(any(Level::Hard), board, any(Player::X), || any(0)).ok()?
}

#[entry]
fn main() -> ! {
    #[cfg(feature = "strategy")]
    any(one_move());
    firmware::exit(any(true))
}
