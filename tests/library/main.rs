//! The 3×3 library, through its public API.

mod api;
mod board;
mod counts;
mod game;
mod levels;
mod oracle;
mod tables;
mod text;

use oracle::Cells;
use tic_tac_table::{Board, Player};

/// Every board that `Board` can hold, beside the oracle's form of it.
fn every_board() -> impl Iterator<Item = (Cells, Board)> {
    oracle::arrangements()
        .filter(|cells| !(oracle::has_line(cells, 'X') && oracle::has_line(cells, 'O')))
        .map(|cells| (cells, Board::from_cells(cells.map(player)).unwrap()))
}

/// Every board with each player to move.
fn every_position() -> impl Iterator<Item = (Cells, char, Board, Player)> {
    every_board()
        .flat_map(|(cells, board)| [(cells, 'X', board, Player::X), (cells, 'O', board, Player::O)])
}

fn player(mark: char) -> Option<Player> {
    match mark {
        'X' => Some(Player::X),
        'O' => Some(Player::O),
        _ => None,
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}
