//! Prints the most instructions and stack bytes that a hard move with vanishing marks takes, over
//! every position. Without the `vanishing` feature, this is the same firmware without the library.
#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use firmware::cost::Worst;
use tic_tac_table::{
    Level, Player, Square,
    vanishing::{Position, choose_move},
};

/// One move at any level from a game's squares, checks included.
#[inline(never)]
fn one_move(moves: &[u8], random: u32) -> Option<Square> {
    if !cfg!(feature = "vanishing") {
        return None;
    }
    let mut position = Position::new(Player::X);
    for &square in moves {
        position = position.play(Square::new(square.into()).ok()?).ok()?;
    }
    choose_move(black_box(Level::Hard), position, || random)
}

/// Asks after this game, and after each longer one of up to six different squares.
fn walk(moves: &mut [u8; 6], count: usize, worst: &mut Worst) {
    let call: fn(&[u8], u32) -> Option<Square> = black_box(one_move);
    worst.measure(|| call(&moves[..count], u32::MAX));
    for square in 0..9 {
        if count < 6 && !moves[..count].contains(&square) {
            moves[count] = square;
            walk(moves, count + 1, worst);
        }
    }
}

#[entry]
fn main() -> ! {
    let mut worst = Worst::start();
    walk(&mut [0; 6], 0, &mut worst);
    hprintln!("{} {}", worst.instructions, worst.stack);
    firmware::exit(true)
}
