use std::ops::RangeInclusive;

use rayon::prelude::*;
use tic_tac_table::{
    Player, Verdict,
    mnk::{Board, LookupError, Oracle, Rules, SolveError, TableBuf},
};

use crate::{assert_means, board, every_game, from_cells, random_board, reference, rules, search};

#[test]
fn every_position_up_to_9_squares_matches_plain_minimax() {
    assert_every_position_matches(1..=9);
}

#[test]
#[ignore = "millions of positions"]
fn every_position_up_to_12_squares_matches_plain_minimax() {
    assert_every_position_matches(10..=12);
}

fn assert_every_position_matches(squares: RangeInclusive<usize>) {
    let games = every_game(*squares.end()).into_par_iter();
    // On a single row or column, lines over 4 add nothing but time.
    let is_dull = |rules: Rules| {
        rules.squares() > 9 && rules.width().min(rules.height()) == 1 && rules.line() > 4
    };
    games.filter(|game| squares.contains(&game.0.squares()) && !is_dull(game.0)).for_each(
        |(rules, game)| {
            let solved = TableBuf::solve(rules).unwrap();
            let table = solved.as_table();
            let mut count = 0;
            game.walk(|cells, mover, value| {
                // Each side begins by turns, since the table sees only the mover and the opponent.
                let first = Player::ALL[count as usize % 2];
                let player = if mover == 1 { first } else { first.opponent() };
                let board = from_cells(rules, cells, first);
                assert_means(table.evaluate(board, player).unwrap(), value, board);
                count += 1;
            });
            assert_eq!(table.positions(), count, "{rules}");
        },
    );
}

#[test]
#[ignore = "solves 5×4"]
fn sampled_positions_on_larger_boards_match_plain_minimax() {
    let mut random = fastrand::Rng::with_seed(3);
    for (width, height, line, misere) in [
        (13, 1, 3, false),
        (2, 7, 3, true),
        (5, 3, 4, false),
        (3, 5, 3, true),
        (4, 4, 3, true),
        (4, 4, 4, false),
        (6, 3, 4, true),
        (5, 4, 4, false),
    ] {
        let rules = rules(width, height, line).with_misere(misere);
        let game = reference::Minimax::new(width, height, line, misere);
        let solved = TableBuf::solve(rules).unwrap();
        let table = solved.as_table();
        for _ in 0..100 {
            let mut order: Vec<usize> = (0..game.squares).collect();
            random.shuffle(&mut order);
            let (mut cells, mut mover) = (vec![0; game.squares], 1);
            for (played, square) in order.into_iter().enumerate() {
                let board = from_cells(rules, &cells, Player::X);
                let player = board.turn(Player::X);
                let evaluation = table.evaluate(board, player).unwrap();
                // Near the end the reference can search. Before that, each value must follow from the next.
                if game.squares - played <= 7 || board.is_game_over() {
                    assert_means(evaluation, game.minimax(&mut cells, mover), board);
                }
                if board.is_game_over() {
                    break;
                }
                assert_eq!(
                    table.evaluate_moves(board, player).unwrap().map(|m| m.1).max(),
                    Some(evaluation)
                );
                (cells[square], mover) = (mover, 3 - mover);
            }
        }
        if (width, height) == (5, 4) {
            assert_eq!(
                table.evaluate(Board::empty(rules), Player::X).unwrap().result(),
                Verdict::Draw
            );
            // This table takes seconds to solve, so the search is checked against it here too.
            for words in [8, 1 << 16] {
                let mut search = search::with_words(rules, words);
                let marks = (0..20).cycle().take(400);
                for board in marks.filter_map(|marks| random_board(rules, marks, &mut random)) {
                    let player = board.turn(Player::X);
                    assert_eq!(search.analyze(board, player), { table }.analyze(board, player));
                }
            }
        }
    }
}

#[test]
fn known_counts_and_values() {
    for (rules, positions, values) in [
        (rules(3, 3, 3), 5478, ["draw in 9", "draw in 9"]),
        (rules(4, 3, 3), 111_973, ["win in 7", "loss in 11"]),
        (rules(4, 4, 3), 6_036_001, ["win in 5", "loss in 15"]),
        (rules(4, 4, 4), 9_722_011, ["draw in 16", "draw in 16"]),
    ] {
        for (rules, value) in [rules, rules.with_misere(true)].into_iter().zip(values) {
            let solved = TableBuf::solve(rules).unwrap();
            let table = solved.as_table();
            assert_eq!((table.rules(), table.positions()), (rules, positions));
            assert_eq!(table.evaluate(Board::empty(rules), Player::O).unwrap().to_string(), value);
        }
    }
    assert!(TableBuf::solve(rules(4, 4, 4)).unwrap().as_table().as_bytes().len() <= 500_000);
}

#[test]
fn three_by_three_agrees_with_the_built_in_table_or_refuses() {
    let rules = rules(3, 3, 3);
    let solved = TableBuf::solve(rules).unwrap();
    for (x, o) in (0..512u16).flat_map(|x| (0..512).map(move |o| (x, o))) {
        let Ok(standard) = tic_tac_table::Board::from_masks(x, o) else { continue };
        let board = Board::from_masks(rules, x.into(), o.into()).unwrap();
        for (player, mine, theirs) in [(Player::X, x, o), (Player::O, o, x)] {
            let in_turn = [mine.count_ones(), mine.count_ones() + 1].contains(&theirs.count_ones());
            let expected = in_turn.then(|| tic_tac_table::evaluate(standard, player));
            assert_eq!(
                solved.as_table().evaluate(board, player),
                expected.ok_or(LookupError::OutOfTurn { player })
            );
            assert_eq!(solved.as_table().best_move(board, player).is_ok(), in_turn);
        }
    }
}

#[test]
fn a_board_from_other_rules_is_refused() {
    let solved = TableBuf::solve(rules(4, 3, 3)).unwrap();
    for other in [rules(3, 4, 3), rules(4, 3, 4), rules(4, 3, 3).with_misere(true)] {
        let board = board(other, "X...........");
        assert_eq!(solved.as_table().evaluate(board, Player::O), Err(LookupError::OtherRules));
        assert_eq!(solved.as_table().best_move(board, Player::O), Err(LookupError::OtherRules));
    }
}

#[test]
fn any_number_of_threads_writes_the_same_bytes() {
    let solve = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| TableBuf::solve(rules(4, 4, 3)).unwrap()).as_table().as_bytes().to_vec()
    };
    assert!(solve(1) == solve(2) && solve(1) == solve(7));
}

#[test]
fn progress_rises_to_its_total() {
    let mut reports = Vec::new();
    TableBuf::solve_with_progress(rules(4, 3, 3), |done, total| reports.push((done, total)))
        .unwrap();
    assert!(reports.len() > 10 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&(reports[0].1, reports[0].1)));
}

#[test]
fn a_table_over_20_squares_is_refused() {
    assert_eq!(TableBuf::solve(rules(7, 3, 3)).unwrap_err(), SolveError::TooLargeForTable);
    assert!(rules(5, 4, 3).fits_table() && !rules(21, 1, 3).fits_table());
}
