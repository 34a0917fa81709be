//! Which positions there are, and which are drawn.

use std::collections::HashSet;

use tic_tac_table::{
    Player,
    grade::{Sample, positions},
    mnk::{Board, Oracle, Rules, Solver},
};

use crate::{marks, minimax::Truth, rules};

const SMALL_GAMES: [&str; 7] = [
    "3x3, line 3",
    "3x3, line 3, misère",
    "3x3, line 2",
    "5x2, line 3",
    "7x1, line 2",
    "2x2, line 1",
    "1x1, line 1",
];

fn draw(oracle: &mut impl Oracle, seed: u64, size: usize) -> Vec<Board> {
    Sample::new(oracle, seed).take(size).map(|found| found.unwrap().0).collect()
}

#[test]
fn positions_come_in_the_order_of_a_breadth_first_walk() {
    for rules in SMALL_GAMES.map(rules) {
        let (mut walk, mut seen) = (vec![(Board::empty(rules), Player::X)], HashSet::new());
        let mut visited = 0;
        while let Some(&(board, mover)) = walk.get(visited) {
            let children = board.available_moves().filter_map(|s| board.play(s, mover).ok());
            walk.extend(children.filter(|&next| seen.insert(next)).map(|b| (b, mover.opponent())));
            visited += 1;
        }
        assert!(positions(rules).eq(walk), "{rules}");
    }
    assert_eq!(positions(rules("4x3, line 3")).count(), 111_973);
}

#[test]
fn a_large_enough_sample_is_every_position_that_allows_a_mistake_once() {
    for rules in SMALL_GAMES.map(rules) {
        let truth = Truth::of(rules);
        let wanted: HashSet<Board> =
            truth.0.keys().copied().filter(|&board| truth.allows_mistake(board)).collect();
        let mut solver = Solver::new(rules).unwrap().for_batches();
        let mut sample = Sample::new(&mut solver, 3);
        let drawn: Vec<Board> = sample.by_ref().map(|found| found.unwrap().0).collect();
        assert!(sample.is_exhausted(), "{rules}");
        assert_eq!(drawn.len(), wanted.len(), "{rules}");
        assert!(HashSet::from_iter(drawn) == wanted, "{rules}");
    }
}

#[test]
fn move_numbers_take_turns_and_the_oracle_makes_no_difference() {
    let mut search = Solver::new(rules("4x3, line 3")).unwrap();
    let drawn = draw(&mut search, 1, 110);
    for number in 0..11 {
        let count = drawn.iter().filter(|&&board| marks(board) == number).count();
        assert!(count <= 15 && (number < 2 || count >= 10), "{count} with {number} marks");
    }
    assert_eq!(draw(&mut search.clone().for_batches(), 1, 110), drawn);
    assert_ne!(draw(&mut search, 2, 110), drawn);
}

#[test]
fn each_position_of_a_move_is_as_likely_as_the_next() {
    let mut solver = Solver::new(Rules::STANDARD).unwrap();
    let mut first_marks = [0; 9];
    for seed in 0..1800 {
        first_marks[draw(&mut solver, seed, 1)[0].mask(Player::X).ilog2() as usize] += 1;
    }
    // 200 each, with a standard deviation of 13.
    assert!(first_marks.iter().all(|count| (150..250).contains(count)), "{first_marks:?}");
}

/// People publish seeds, so this order is a promise.
#[test]
fn a_seed_always_gives_the_same_positions() {
    let drawn = draw(&mut Solver::new(rules("4x4, line 4")).unwrap(), 7, 4);
    assert_eq!(
        drawn.iter().map(Board::to_string).collect::<Vec<_>>(),
        ["....XX.XO.O.....", "..O..XXX...O...O", "..X..XX..OOOX...", "..X.....XXO.XOOO"]
    );
}

#[test]
#[ignore = "tries many positions"]
fn a_huge_game_without_mistakes_is_given_up() {
    let mut solver = Solver::new(rules("25x1, line 25")).unwrap();
    let mut sample = Sample::new(&mut solver, 0);
    assert!(sample.next().is_none() && !sample.is_exhausted());
}
