//! Other boards, through the public API.

mod board;
mod file;
mod moves;
mod oracle;
mod solver;

use tic_tac_table::{
    Player,
    mnk::{Board, Rules},
};

fn rules(width: usize, height: usize, line: usize) -> Rules {
    Rules::new(width, height, line).unwrap()
}

fn board(rules: Rules, text: &str) -> Board {
    Board::parse(rules, text).unwrap()
}

/// Every size up to this many squares, with every line length, normal and misère.
fn every_game(max_squares: usize) -> Vec<(Rules, oracle::Game)> {
    let mut games = Vec::new();
    for width in 1..=max_squares {
        for height in 1..=max_squares / width {
            for (line, misere) in
                (1..=width.max(height)).flat_map(|line| [(line, false), (line, true)])
            {
                let rules = rules(width, height, line).with_misere(misere);
                games.push((rules, oracle::Game::new(width, height, line, misere)));
            }
        }
    }
    games
}

/// The oracle's cells as a board, with its first player as `first`.
fn from_cells(rules: Rules, cells: &[u8], first: Player) -> Board {
    let mask = |mark| cells.iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(cell == mark));
    let (x, o) = if first == Player::X { (1, 2) } else { (2, 1) };
    Board::from_masks(rules, mask(x), mask(o)).unwrap()
}
