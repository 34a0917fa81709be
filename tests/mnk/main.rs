//! Other boards, through the public API.

mod board;
mod book;
mod file;
mod game;
mod limit;
mod odds;
mod oracles;
mod plain_prover;
mod reference;
mod search;
mod stored;
mod symmetry;
mod table;
mod wide;

use tic_tac_table::{
    Evaluation, Player, Verdict,
    mnk::{Board, Rules},
};

fn rules(width: usize, height: usize, line: usize) -> Rules {
    Rules::new(width, height, line).unwrap()
}

fn board(rules: Rules, text: &str) -> Board {
    Board::parse(rules, text).unwrap()
}

/// Every size up to this many squares, with every line length, normal and misère.
fn every_game(max_squares: usize) -> Vec<(Rules, reference::Minimax)> {
    let mut games = Vec::new();
    for width in 1..=max_squares {
        for height in 1..=max_squares / width {
            for (line, misere) in
                (1..=width.max(height)).flat_map(|line| [(line, false), (line, true)])
            {
                let rules = rules(width, height, line).with_misere(misere);
                games.push((rules, reference::Minimax::new(width, height, line, misere)));
            }
        }
    }
    games
}

/// The reference's cells as a board, with its first player as `first`.
fn from_cells(rules: Rules, cells: &[u8], first: Player) -> Board {
    let mask = |mark| cells.iter().rev().fold(0, |mask, &cell| mask << 1 | u64::from(cell == mark));
    let (x, o) = if first == Player::X { (1, 2) } else { (2, 1) };
    Board::from_masks(rules, mask(x), mask(o)).unwrap()
}

fn assert_means(evaluation: Evaluation, value: i8, board: Board) {
    let expected = match value {
        0 => (Verdict::Draw, board.available_moves().count() as u8),
        1.. => (Verdict::Win, (reference::WIN - value) as u8),
        _ => (Verdict::Loss, (reference::WIN + value) as u8),
    };
    assert_eq!((evaluation.result(), evaluation.plies()), expected, "{board:?}");
    assert_eq!(evaluation.score().partial_cmp(&0.0), value.partial_cmp(&0));
}

/// An unfinished board after this many random moves, if a few tries find one.
fn random_board(rules: Rules, marks: usize, random: &mut fastrand::Rng) -> Option<Board> {
    (0..100).find_map(|_| {
        let mut squares: Vec<usize> = (0..rules.squares()).collect();
        random.shuffle(&mut squares);
        let play = |board: Board, &square: &usize| board.play(square, board.turn(Player::X));
        let board = squares[..marks].iter().try_fold(Board::empty(rules), play).ok()?;
        (!board.is_game_over()).then_some(board)
    })
}
