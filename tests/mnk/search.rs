use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering},
};

use rayon::prelude::*;
use tic_tac_table::{
    Player,
    mnk::{Board, LookupError, Oracle, Rules, Search, SolveError, Solver, TableBuf},
};

use crate::{assert_means, board, every_game, random_board, reference::Minimax, rules};

pub fn with_words(rules: Rules, words: usize) -> Search<Vec<u64>> {
    // Lent memory may hold anything.
    Search::new(rules, vec![0x0123_4567_89ab_cdef; words]).unwrap()
}

/// Compares the search with the table on every position with X to move, or one of each that a
/// symmetry makes equal. Searches with little memory and with much take turns.
fn assert_equals_the_table(rules: Rules, takes_images: bool) {
    let solved = TableBuf::solve(rules).unwrap();
    let is_wanted = |occupied| {
        // Any line of 1 would do, since only the squares matter.
        let shape = crate::rules(rules.width(), rules.height(), 1);
        let squares = Board::from_masks(shape, occupied, 0).unwrap();
        takes_images || squares == squares.canonical()
    };
    let searches = || [3, 1 << 12].map(|words| with_words(rules, words));
    let masks = (0..1u64 << rules.squares()).into_par_iter().filter(|&mask| is_wanted(mask));
    masks.for_each_init(searches, |searches, occupied| {
        let subsets = std::iter::successors(Some(occupied), |x| Some(x.checked_sub(1)? & occupied));
        for (turn, x) in subsets.filter(|x| x.count_ones() == occupied.count_ones() / 2).enumerate()
        {
            let Ok(board) = Board::from_masks(rules, x, occupied ^ x) else { continue };
            let expected = solved.as_table().evaluate(board, Player::X);
            assert_eq!(searches[turn % 2].evaluate(board, Player::X), expected, "{board:?}");
        }
    });
}

fn normal_games(max_squares: usize) -> impl Iterator<Item = Rules> {
    every_game(max_squares).into_iter().map(|(rules, _)| rules).filter(|rules| !rules.is_misere())
}

#[test]
fn every_position_up_to_9_squares_and_on_4x3_equals_the_table() {
    normal_games(9).chain([rules(4, 3, 3)]).for_each(|rules| assert_equals_the_table(rules, true));
}

#[test]
#[ignore = "millions of searches"]
fn every_position_up_to_12_squares_and_on_4x4_equals_the_table() {
    for rules in normal_games(12).chain([rules(4, 4, 3), rules(4, 4, 4)]) {
        assert_equals_the_table(rules, false);
    }
}

#[test]
fn late_positions_on_21_to_25_squares_equal_plain_minimax() {
    let large = every_game(25).into_par_iter();
    large.filter(|(rules, _)| rules.squares() > 20 && !rules.is_misere()).for_each(
        |(rules, game)| {
            let mut random = fastrand::Rng::with_seed(5);
            let mut search = with_words(rules, 256);
            // Longer lines are nearly always dead by then.
            let count = if (3..=5).contains(&rules.line()) { 12 } else { 1 };
            for empty in [2, 5, 6, 7].into_iter().cycle().take(count) {
                if let Some(board) = random_board(rules, rules.squares() - empty, &mut random) {
                    assert_equals_minimax(&mut search, &game, board);
                }
            }
        },
    );
}

/// Random play leaves few late positions undecided, so these come from play that blocks threats.
#[test]
fn close_games_on_5x5_equal_plain_minimax() {
    (0..60).into_par_iter().for_each(|seed| {
        let (rules, mut random) = (rules(5, 5, 4), fastrand::Rng::with_seed(seed));
        let (mut search, mut board) = (with_words(rules, 0), Board::empty(rules));
        while board.available_moves().count() > 8 && !board.is_game_over() {
            let (level, player) = (tic_tac_table::Level::Careful, board.turn(Player::X));
            let square = search.choose_move(level, board, player, || random.u32(..));
            board = board.play(square.unwrap().unwrap(), player).unwrap();
        }
        assert_equals_minimax(&mut search, &Minimax::new(5, 5, 4, false), board);
    });
}

fn assert_equals_minimax(search: &mut impl Oracle, game: &Minimax, board: Board) {
    let mark = |square| board.get(square).map_or(0, |player| player as u8 + 1);
    let mut cells: Vec<u8> = (0..game.squares).map(mark).collect();
    let player = board.turn(Player::X);
    let value = game.minimax(&mut cells, player as u8 + 1);
    assert_means(search.evaluate(board, player).unwrap(), value, board);
}

#[test]
fn early_positions_on_5x5_follow_from_their_moves_in_any_memory() {
    let (rules, mut random) = (rules(5, 5, 4), fastrand::Rng::with_seed(7));
    let (mut roomy, mut cramped) = (with_words(rules, 1 << 16), with_words(rules, 3));
    for marks in (5..16).cycle().take(66) {
        let board = random_board(rules, marks, &mut random).unwrap();
        let player = board.turn(Player::X);
        let analysis = roomy.analyze(board, player).unwrap();
        assert_eq!(cramped.evaluate(board, player), Ok(analysis.evaluation()), "{board}");
        assert_eq!(cramped.best_moves(board, player), Ok(analysis.best_moves()), "{board}");
    }
}

#[test]
fn known_values_take_few_nodes() {
    for (rules, value, most_nodes) in [
        (rules(4, 4, 4), "draw in 16", 40),
        (rules(5, 4, 4), "draw in 20", 700),
        (rules(5, 5, 2), "win in 3", 10),
        (rules(5, 5, 3), "win in 5", 10),
        (rules(5, 5, 4), "draw in 25", 2000),
        (rules(5, 5, 5), "draw in 25", 10),
        (rules(6, 4, 4), "draw in 24", 5000),
        (rules(12, 2, 3), "draw in 24", 10),
        (rules(25, 1, 3), "draw in 25", 10),
        (rules(1, 25, 25), "draw in 25", 10),
    ] {
        let mut search = with_words(rules, 1 << 16);
        let mut solve = || {
            assert_eq!(search.evaluate(Board::empty(rules), Player::X).unwrap().to_string(), value);
            let nodes = search.nodes();
            search.clear();
            nodes
        };
        let nodes = solve();
        assert!((1..=most_nodes).contains(&nodes), "{rules}: {nodes} nodes");
        assert_eq!(solve(), nodes, "clearing forgets everything");
    }
}

#[test]
fn misere_is_refused() {
    assert_eq!(Search::new(rules(3, 3, 3).with_misere(true), []).unwrap_err(), SolveError::Misere);
}

#[test]
fn a_stopped_search_goes_on_to_the_right_answer() {
    static IS_STOPPING: AtomicBool = AtomicBool::new(true);
    let rules = rules(5, 5, 4);
    let board = board(rules, "X..../...../...../...../.....");
    let mut solver = Solver::new(rules).unwrap().watch_search(|nodes| {
        assert!(nodes > 0);
        let is_stopping = IS_STOPPING.swap(false, Ordering::Relaxed);
        if is_stopping { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(solver.analyze(board, Player::O), Err(LookupError::Stopped));
    let expected = with_words(rules, 1 << 16).analyze(board, Player::O).unwrap();
    assert_eq!(solver.analyze(board, Player::O), Ok(expected));
}
