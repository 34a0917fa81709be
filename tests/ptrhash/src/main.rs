use tic_tac_table::{Board, Player, Square, tables::hashed};

fn main() {
    assert_eq!(hashed::best_move(Board::EMPTY, Player::X), Some(Square::Center));
}
