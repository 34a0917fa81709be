//! Compares all three tables with the host's answers, on every board and for both players.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tic_tac_table::{
    Board, Player,
    tables::{direct, hashed, tiny},
};

/// For each position in turn: the move or 9, the score, and the mask of best moves.
static ANSWERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/answers"));

#[entry]
fn main() -> ! {
    let mut answers = ANSWERS.chunks(4);
    for board in (0..512).flat_map(|x| (0..512).filter_map(move |o| Board::from_masks(x, o).ok())) {
        for player in Player::ALL {
            let Some(&[square, score, low, high]) = answers.next() else {
                panic!("too few answers")
            };
            let moves = [direct::best_move, hashed::best_move, tiny::best_move]
                .map(|best_move| best_move(board, player).map_or(9, |square| square as u8));
            let scores = [direct::evaluate, hashed::evaluate]
                .map(|evaluate| evaluate(board, player).score() as i8 as u8);
            assert_eq!((moves, scores), ([square; 3], [score; 2]), "{board} {player}");
            assert_eq!(
                hashed::best_moves(board, player).mask().to_le_bytes(),
                [low, high],
                "{board} {player}"
            );
        }
    }
    assert!(answers.next().is_none(), "too many answers");
    hprintln!("all three tables agree with the host on {} positions", ANSWERS.len() / 4);
    firmware::exit(true)
}
