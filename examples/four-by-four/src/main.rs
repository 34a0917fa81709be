//! Lets the table play both sides.

use std::error::Error;

use four_by_four::FOUR;
use tic_tac_table::{Outcome, Player, mnk::Board};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut board, mut player) = (Board::empty(FOUR.rules()), Player::X);
    while let Some(square) = FOUR.best_move(board, player)? {
        print!("{square} ");
        board = board.play(square, player)?;
        player = player.opponent();
    }
    println!("\n{board:#}");
    assert_eq!(board.outcome(), Some(Outcome::Draw));
    Ok(())
}
