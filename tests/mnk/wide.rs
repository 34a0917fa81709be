//! The search on more than 25 squares, where there is no table to compare it with.

use rayon::prelude::*;
use serde_json::{Value, json};
use tic_tac_table::{
    Player, Verdict,
    mnk::{Board, Oracle, Rules, Solver},
};

use crate::{board, plain_prover::PlainProver, rules, search::with_words};

/// Each width of line set and of memory, lines too long to count, and shapes where shifts wrap.
const SHAPES: [(usize, usize, usize); 22] = [
    (6, 5, 4),
    (8, 4, 4),
    (4, 8, 3),
    (11, 3, 3),
    (6, 6, 4),
    (6, 6, 5),
    (7, 7, 4),
    (7, 7, 5),
    (9, 7, 4),
    (8, 8, 2),
    (8, 8, 3),
    (8, 8, 4),
    (8, 8, 5),
    (8, 8, 7),
    (16, 4, 4),
    (4, 16, 4),
    (21, 3, 3),
    (32, 2, 3),
    (2, 32, 8),
    (64, 1, 3),
    (64, 1, 9),
    (1, 64, 4),
];

/// A position with no threats. The marks lie close together, so that the empty squares do too. For
/// some seeds each side has its own end of the board, so that long lines come near.
fn quiet_position(rules: Rules, plain: &PlainProver, empty: usize, seed: u64) -> Board {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut squares: Vec<usize> = (0..rules.squares()).collect();
    let spread = 1 + random.usize(..2 * rules.squares());
    squares.sort_by_cached_key(|square| square + random.usize(..spread));
    let mut marks = [0u64; 2];
    for turn in 0..rules.squares() - empty {
        let (own, other) = (marks[turn % 2], marks[1 - turn % 2]);
        let Some(place) = squares.iter().position(|i| plain.threats(own | 1 << i, other) == 0)
        else {
            break;
        };
        marks[turn % 2] |= 1 << squares.remove(place);
        if seed % 3 == 0 {
            squares.reverse();
        }
    }
    Board::from_masks(rules, marks[0], marks[1]).unwrap()
}

/// The position, and those after a few moves by the side to move, so that losses arise too.
fn with_replies(board: Board) -> impl Iterator<Item = Board> {
    let moves = board.available_moves().step_by(board.available_moves().count().div_ceil(3));
    std::iter::once(board)
        .chain(moves.map(move |square| board.play(square, board.turn(Player::X)).unwrap()))
}

/// Compares whole games where few squares are left, and otherwise the first `horizon` plies.
fn assert_equals_the_plain_prover(seeds: u64, horizon: u32, few: usize) {
    let compare = |(width, height, line)| {
        let rules = rules(width, height, line);
        let (mut search, mut results) = (with_words(rules, 600).with_max_nodes(Some(3000)), vec![]);
        for seed in 0..seeds {
            let mut plain = PlainProver::new(width, height, line);
            let wanted =
                if seed % 2 == 0 { few } else { rules.squares() * (3 + seed as usize % 7) / 10 };
            let board = quiet_position(rules, &plain, wanted, seed);
            for board in with_replies(board) {
                let (player, empty) = (board.turn(Player::X), board.available_moves().count());
                let Ok(value) = search.evaluate(board, player) else { continue };
                let horizon = if empty <= few { empty as u32 } else { horizon };
                let expected =
                    plain.plies(board.mask(player), board.mask(player.opponent()), horizon);
                let plies = (value.result() != Verdict::Draw).then_some(u32::from(value.plies()));
                assert_eq!(plies.filter(|&plies| plies <= horizon), expected, "{board:?}");
                results.push(expected);
            }
        }
        assert!(results.len() as u64 > 2 * seeds, "{rules}: too few were proved");
        results
    };
    let results: Vec<_> = SHAPES.into_par_iter().flat_map(compare).collect();
    for plies in [None, Some(3), Some(4), Some(5)] {
        assert!(results.contains(&plies), "no position took {plies:?} plies");
    }
}

#[test]
fn every_shape_equals_a_plain_prover() {
    assert_equals_the_plain_prover(24, 5, 9);
}

#[test]
#[ignore = "the plain prover takes seconds"]
fn every_shape_equals_a_plain_prover_further_ahead() {
    assert_equals_the_plain_prover(16, 7, 12);
}

/// These come from another prover.
#[test]
fn the_example_positions_hold() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/wide.json")).unwrap();
    cases.into_par_iter().for_each(|case| {
        let text = |name: &str| case[name].as_str().unwrap();
        let mut solver = Solver::new(text("rules").parse().unwrap()).unwrap();
        let (board, player) =
            (board(solver.rules(), text("board")), text("player").parse().unwrap());
        let value = solver.evaluate(board, player).unwrap();
        let best_moves: Vec<usize> = solver.best_moves(board, player).unwrap().collect();
        assert_eq!(
            json!([value.result().to_string(), value.plies(), best_moves]),
            json!([case["result"], case["plies"], case["best_moves"]]),
            "{case}"
        );
    });
}

fn assert_first_player_gets(cases: &[(&str, &str, u64)]) {
    cases.par_iter().for_each(|&(rules, value, most_nodes)| {
        let rules = rules.parse().unwrap();
        let mut search = with_words(rules, 1 << 20).with_max_nodes(Some(most_nodes));
        let found = search.evaluate(Board::empty(rules), Player::X).map(|value| value.to_string());
        assert_eq!(found.as_deref(), Ok(value), "{rules}");
    });
}

#[test]
fn published_results_take_few_nodes() {
    assert_first_player_gets(&[
        ("6x5, line 4", "win in 11", 5000),
        ("6x6, line 4", "win in 11", 5000),
        ("7x7, line 4", "win in 11", 10_000),
        ("8x8, line 4", "win in 11", 20_000),
        ("7x4, line 4", "draw in 28", 100_000),
        ("6x6, line 5", "draw in 36", 1000),
        ("7x6, line 5", "draw in 42", 3000),
        ("7x7, line 5", "draw in 49", 20_000),
        ("8x8, line 6", "draw in 64", 1000),
        ("32x2, line 3", "draw in 64", 1000),
        ("64x1, line 2", "win in 3", 10),
        ("64x1, line 3", "draw in 64", 1000),
        ("1x64, line 64", "draw in 64", 1000),
    ]);
}

#[test]
#[ignore = "millions of nodes"]
fn the_hardest_results_in_the_manual_hold() {
    assert_first_player_gets(&[
        ("8x4, line 4", "draw in 32", rules(8, 4, 4).default_max_nodes().unwrap()),
        ("8x8, line 5", "draw in 64", 3_000_000),
        ("9x7, line 5", "draw in 63", 4_000_000),
        ("9x4, line 4", "win in 23", 16_000_000),
    ]);
}

/// A row pairs from one end or the other, as its marks dictate.
#[test]
fn long_rows_with_marks_take_few_nodes() {
    for rules in [rules(64, 1, 3), rules(32, 2, 3)] {
        let mut search = with_words(rules, 600).with_max_nodes(Some(5000));
        let board = board(rules, &format!("{:.<39}{:.<25}", "......................XO", "XO"));
        assert_eq!(search.analyze(board, Player::X).err(), None, "{rules}");
    }
}

fn positions(rules: Rules, text: &str) -> Vec<(Board, Player)> {
    let position = |(cells, player): (&str, &str)| (board(rules, cells), player.parse().unwrap());
    text.lines().filter_map(|line| line.split_once(' ')).map(position).collect()
}

const SIX_BY_SIX: &str = include_str!("../cases/wide-benchmark/6x6-line-4.txt");

/// A zone that is too small skips a move that matters, and the position then differs from its moves.
#[test]
fn positions_follow_from_their_moves_in_any_memory_and_orientation() {
    let rules = rules(6, 6, 4);
    let mut positions = positions(rules, SIX_BY_SIX);
    positions.retain(|(board, _)| board.available_moves().count() <= 29);
    let searches = || (with_words(rules, 1 << 14), with_words(rules, 12));
    positions.par_iter().enumerate().for_each_init(
        searches,
        |(roomy, cramped), (index, &(board, player))| {
            let analysis = roomy.analyze(board, player).unwrap();
            assert_eq!(
                analysis.moves().map(|(_, value)| value).max(),
                Some(analysis.evaluation()),
                "{board}"
            );
            let image = board.transform(rules.symmetries()[index % 8]).unwrap();
            assert_eq!(cramped.evaluate(image, player), Ok(analysis.evaluation()), "{board}");
        },
    );
}

#[test]
#[ignore = "millions of nodes"]
fn the_benchmark_positions_take_few_nodes() {
    let seven = include_str!("../cases/wide-benchmark/7x7-line-5.txt");
    for (rules, text, mean, worst) in
        [(rules(6, 6, 4), SIX_BY_SIX, 3500, 150_000), (rules(7, 7, 5), seven, 6000, 200_000)]
    {
        let mut search = with_words(rules, 1 << 20).with_max_nodes(Some(worst));
        let positions = positions(rules, text);
        for &(board, player) in &positions {
            assert!(search.evaluate(board, player).is_ok(), "{board}");
        }
        assert!(search.nodes() <= mean * positions.len() as u64, "{search:?}");
    }
}
