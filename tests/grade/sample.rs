//! Which positions there are, and which are drawn.

use std::collections::HashSet;

use tic_tac_table::{
    Player,
    grade::{history, positions},
    mnk::{Board, Rules, Solver},
};

use crate::{benchmark, lowest, marks, minimax::Truth, rules};

const SMALL_GAMES: [&str; 7] = [
    "3x3, line 3",
    "3x3, line 3, misère",
    "3x3, line 2",
    "5x2, line 3",
    "7x1, line 2",
    "2x2, line 1",
    "1x1, line 1",
];

fn draw(solver: &Solver, seed: u64, size: usize) -> Vec<Board> {
    crate::draw(solver, seed, Some(1), size).0.iter().map(|(game, _)| game.board()).collect()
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
        let drawn = draw(&Solver::new(rules).unwrap().for_batches(), 3, usize::MAX);
        assert_eq!(drawn.len(), wanted.len(), "{rules}");
        assert!(HashSet::from_iter(drawn) == wanted, "{rules}");
    }
}

#[test]
fn move_numbers_take_turns_and_the_oracle_makes_no_difference() {
    let search = Solver::new(rules("4x3, line 3")).unwrap();
    let drawn = draw(&search, 1, 110);
    for number in 0..11 {
        let count = drawn.iter().filter(|&&board| marks(board) == number).count();
        assert!(count <= 15 && (number < 2 || count >= 10), "{count} with {number} marks");
    }
    assert_eq!(draw(&search.clone().for_batches(), 1, 110), drawn);
    assert_ne!(draw(&search, 2, 110), drawn);
}

#[test]
fn each_position_of_a_move_is_as_likely_as_the_next() {
    let solver = Solver::new(Rules::STANDARD).unwrap();
    let mut first_marks = [0; 9];
    for seed in 0..1800 {
        first_marks[draw(&solver, seed, 1)[0].mask(Player::X).ilog2() as usize] += 1;
    }
    // 200 each, with a standard deviation of 13.
    assert!(first_marks.iter().all(|count| (150..250).contains(count)), "{first_marks:?}");
}

/// People publish seeds, so this order is a promise.
#[test]
fn a_seed_always_gives_the_same_positions() {
    let drawn = draw(&Solver::new(rules("4x4, line 4")).unwrap(), 7, 4);
    assert_eq!(
        drawn.iter().map(Board::to_string).collect::<Vec<_>>(),
        ["....XX.XO.O.....", "..O..XXX...O...O", "..X..XX..OOOX...", "..X.....XXO.XOOO"]
    );
}

#[test]
fn a_huge_game_without_mistakes_is_given_up() {
    let (drawn, sample) = crate::draw(&Solver::new(rules("25x1, line 25")).unwrap(), 0, Some(1), 1);
    assert!(drawn.is_empty() && !sample.is_exhausted);
}

#[test]
fn a_position_has_a_history_exactly_if_a_game_reaches_it() {
    for rules in ["3x3, line 3", "4x2, line 2, misère"].map(rules) {
        let masks =
            (0..1 << rules.squares()).flat_map(|x| (0..1 << rules.squares()).map(move |o| (x, o)));
        let reached = Truth::of(rules).0;
        for (x, o) in masks.filter(|(x, o)| x & o == 0) {
            let Ok(board) = Board::from_masks(rules, x, o) else { continue };
            let game = history(board, board.turn(Player::X)).filter(|it| it.first() == Player::X);
            assert_eq!(game.map(|it| it.board()), reached.contains_key(&board).then_some(board));
        }
    }
}

#[test]
fn half_of_a_benchmarks_sample_is_deep() {
    for (game, size, least_deep) in
        [("4x4", 101, 51), ("5x5, line 4", 200, 100), ("3x3", 2000, 467)]
    {
        let report = benchmark(rules(game), |plan| plan.sample = Some(size)).run(lowest).unwrap();
        assert!(report.accuracy.positions == size && report.by_depth[1].positions > 0, "{game}");
        assert!(report.deep_accuracy.positions >= least_deep, "{game}");
        assert!(report.to_string().starts_with("Accuracy at depth 3 and up"));
    }
}

#[test]
fn a_wide_boards_sample_comes_from_plausible_games_and_is_mostly_proved() {
    let rules = rules("8x8, line 5");
    let (drawn, sample) = crate::draw(&Solver::new(rules).unwrap(), 0, None, 100);
    let mut lengths: Vec<usize> = drawn.iter().map(|(game, _)| game.history().len()).collect();
    lengths.sort_unstable();
    assert!((15..=25).contains(&lengths[50]) && sample.passed_over < 20, "{lengths:?} {sample:?}");
    for (mut game, _) in drawn {
        while let Some(square) = game.undo() {
            let completes = |player: Player| {
                let lacking = rules.lines().map(|line| line & !game.board().mask(player));
                let free = lacking.filter(|lack| lack & game.board().mask(player.opponent()) == 0);
                free.filter(|lack| lack.count_ones() == 1).fold(0, |all, lack| all | lack)
            };
            let threats = completes(game.turn().opponent());
            assert!(completes(game.turn()) == 0 && (threats == 0 || threats >> square & 1 == 1));
        }
    }
}
