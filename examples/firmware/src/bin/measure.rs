//! Prints the most instructions and stack bytes that one move takes, over every board.
//!
//! A feature picks the table. With none, this is the same firmware without the library.
#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m::{
    Peripherals,
    peripheral::{SYST, syst::SystClkSource},
    register::msp,
};
use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tic_tac_table::{
    Board, Player, Square,
    tables::{direct, hashed, tiny},
};

/// SysTick counts down through 24 bits.
const TICK_MASK: u32 = 0xff_ffff;
/// At 16 MHz and 1,024 ns an instruction, 1,000 instructions take this many ticks.
const TICKS_PER_1000: u32 = 16_384;
const PAINT: u32 = 0xdead_beef;
const PAINTED_WORDS: usize = 256;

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

/// The instructions between the two readings of the clock, and the stack that the call used.
#[inline(never)]
fn measure(x: u16, o: u16, player: Player) -> (u32, usize) {
    let call: fn(u16, u16, Player) -> Option<Square> = black_box(one_move);
    let top = msp::read() as *mut u32;
    for depth in 1..=PAINTED_WORDS {
        // SAFETY: this is RAM below the stack pointer, and no interrupt is enabled that could use it.
        unsafe { top.sub(depth).write_volatile(PAINT) };
    }
    let before = SYST::get_current();
    call(x, o, player);
    let ticks = before.wrapping_sub(SYST::get_current()) & TICK_MASK;

    let mut depth = PAINTED_WORDS;
    // SAFETY: as above.
    while depth > 0 && unsafe { top.sub(depth).read_volatile() } == PAINT {
        depth -= 1;
    }
    ((ticks * 1000 + TICKS_PER_1000 / 2) / TICKS_PER_1000, 4 * depth)
}

#[entry]
fn main() -> ! {
    // SAFETY: nothing else takes the peripherals.
    let mut clock = unsafe { Peripherals::steal() }.SYST;
    clock.set_clock_source(SystClkSource::Core);
    clock.set_reload(TICK_MASK);
    clock.clear_current();
    clock.enable_counter();

    let (mut instructions, mut stack) = (0, 0);
    for (x, o) in (0..512).flat_map(|x| (0..512).map(move |o| (x, o))).filter(|(x, o)| x & o == 0) {
        for player in Player::ALL {
            let cost = measure(x, o, player);
            (instructions, stack) = (instructions.max(cost.0), stack.max(cost.1));
        }
    }
    hprintln!("{} {}", instructions, stack);
    firmware::exit(true)
}
