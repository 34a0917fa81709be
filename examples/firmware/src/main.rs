//! A game on a Cortex-M0, over the tiny table: medium plays X, and hard plays O.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tic_tac_table::{Game, Level, Player, tables::tiny};

#[entry]
fn main() -> ! {
    let mut random = firmware::xorshift(2026);
    let mut game = Game::new(Player::X);
    loop {
        // Read X's move from your buttons instead, with `Square::new`.
        let level = if game.turn() == Player::X { Level::Medium } else { Level::Hard };
        let square =
            level.choose_move_with(tiny::best_move, game.board(), game.turn(), &mut random);
        if let Some(Ok(())) = square.map(|square| game.play(square)) {
            hprintln!("{}", game.board());
        }
        if let Some(outcome) = game.board().outcome() {
            hprintln!("{}", outcome);
            firmware::exit(!game.board().has_won(Player::X));
        }
    }
}
