//! The strategy plays both sides of a game, and then the tables say what perfect play gives.

use std::error::Error;

use four_by_four::{FOUR, MISERE, PLAYER};
use tic_tac_table::{
    Outcome, Player, Verdict,
    mnk::{Board, Game},
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(PLAYER.rules(), Player::X);
    while let Some(square) = PLAYER.best_move(game.board(), game.turn())? {
        game.play(square)?;
    }
    println!("{game}\n{:#}", game.board());
    assert_eq!(game.board().outcome(), Some(Outcome::Draw));

    for table in [FOUR, MISERE] {
        let evaluation = table.evaluate(Board::empty(table.rules()), Player::X)?;
        println!("{}: {evaluation}", table.rules());
        assert_eq!(evaluation.result(), Verdict::Draw);
    }
    Ok(())
}
