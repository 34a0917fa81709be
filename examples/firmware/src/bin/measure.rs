//! Prints the most instructions and stack bytes that one move takes, over every board.
//!
//! A feature picks the table. With none, this is the same firmware without the library.
#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use firmware::cost::Worst;
use tic_tac_table::{
    Board, Player, Square,
    tables::{direct, hashed, tiny},
};

/// One move from raw masks, checks included.
#[inline(never)]
fn one_move(x: u16, o: u16, player: Player) -> Option<Square> {
    let board = || Board::from_masks(x, o).ok();
    if cfg!(feature = "direct") {
        direct::best_move(board()?, player)
    } else if cfg!(feature = "hashed") {
        hashed::best_move(board()?, player)
    } else if cfg!(feature = "tiny") {
        tiny::best_move(board()?, player)
    } else {
        None
    }
}

#[entry]
fn main() -> ! {
    let call: fn(u16, u16, Player) -> Option<Square> = black_box(one_move);
    let mut worst = Worst::start();
    for (x, o) in (0..512).flat_map(|x| (0..512).map(move |o| (x, o))).filter(|(x, o)| x & o == 0) {
        for player in Player::ALL {
            worst.measure(|| call(x, o, player));
        }
    }
    hprintln!("{} {}", worst.instructions, worst.stack);
    firmware::exit(true)
}
