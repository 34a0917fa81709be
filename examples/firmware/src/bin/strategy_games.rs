//! A strategy plays X at hard, against careful. This prints X's moves in the first games, for the
//! host to judge, and then the most instructions and stack bytes that one of its moves took.
#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use firmware::cost::Worst;
use tic_tac_table::{Level, Player, mnk::Board};

include!("../../strategy.rs");

const GAMES: u32 = 3000;
const PRINTED_GAMES: u32 = 100;
/// Where the strategy covers every position, each game first has up to this many careful moves.
const MAX_HEAD_START: u32 = 10;

/// One move from raw masks, checks included.
fn one_move(x: u64, o: u64, random: u32) -> Option<usize> {
    let board = Board::from_masks(STRATEGY.rules(), x, o).ok()?;
    STRATEGY.choose_move(Level::Hard, board, Player::X, || random).ok()?
}

#[entry]
fn main() -> ! {
    let mut random = firmware::xorshift(2026);
    let call: fn(u64, u64, u32) -> Option<usize> = black_box(one_move);
    let mut worst = Worst::start();
    for game in 0..GAMES {
        let (mut board, mut player) =
            (Board::empty(STRATEGY.rules()), Player::ALL[game as usize % 2]);
        let mut head_start =
            u32::from(STRATEGY.covers_every_position()) * (random() % MAX_HEAD_START);
        while !board.is_game_over() {
            let square = if player == Player::X && head_start == 0 {
                let (x, o, number) = (board.mask(Player::X), board.mask(Player::O), random());
                let square = worst.measure(|| call(x, o, number)).unwrap();
                if game < PRINTED_GAMES {
                    hprintln!("move {} {} {}", x, o, square);
                }
                square
            } else {
                STRATEGY.choose_move(Level::Careful, board, player, &mut random).unwrap().unwrap()
            };
            (board, player) = (board.play(square, player).unwrap(), player.opponent());
            head_start = head_start.saturating_sub(1);
        }
    }
    hprintln!("worst {} {}", worst.instructions, worst.stack);
    firmware::exit(true)
}
