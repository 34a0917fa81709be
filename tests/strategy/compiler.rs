//! The compiler, and what only Rust's reader has.

use rayon::ThreadPoolBuilder;
use tic_tac_table::{
    Level, Player,
    codegen::{CompileError, StrategyBuf},
    mnk::{Board, LookupError, Rules},
};

use crate::compile;

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    for shape in [[4, 3, 3], [6, 3, 3]] {
        let [one, two, five] = [1, 2, 5].map(|threads| {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| compile(shape).rust_source(&"S".parse().unwrap()))
        });
        assert!(one == two && one == five, "{shape:?}");
    }
}

#[test]
fn progress_rises_to_its_total() {
    let mut reports = Vec::new();
    StrategyBuf::compile_with_progress(Rules::STANDARD, |done, total| reports.push((done, total)))
        .unwrap();
    assert_eq!(reports, (1..=10).map(|done| (done, 10)).collect::<Vec<_>>());
}

#[test]
fn misere_has_no_strategy() {
    assert_eq!(StrategyBuf::compile(Rules::STANDARD.with_misere(true)), Err(CompileError::Misere));
    assert!(CompileError::Misere.to_string().contains("needs a table"));
}

#[test]
fn a_board_that_is_too_large_or_too_thin_is_refused() {
    for (rules, error, cause) in [
        ("6x6, line 4", CompileError::TooLarge, "25 squares"),
        ("25x1, line 7", CompileError::TooManyPositions, "2 GB"),
    ] {
        assert_eq!(StrategyBuf::compile(rules.parse().unwrap()), Err(error));
        assert!(error.to_string().contains(cause));
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let (small, large) = (compile([3, 3, 3]), compile([5, 5, 3]));
    let (small, large) = (small.as_strategy(), large.as_strategy());
    let board = |text| Board::parse(Rules::STANDARD, text).unwrap();
    for (board, player, answer) in [
        (board("XXXOO...."), Player::O, Ok(None)),
        (board("X........"), Player::X, Err(LookupError::OutOfTurn { player: Player::X })),
        (board("XX......."), Player::O, Err(LookupError::OutOfTurn { player: Player::O })),
        (Board::empty(large.rules()), Player::X, Err(LookupError::OtherRules)),
        (Board::empty(Rules::STANDARD.with_misere(true)), Player::X, Err(LookupError::OtherRules)),
    ] {
        assert_eq!(small.best_move(board, player), answer);
        assert_eq!(small.choose_move(Level::Easy, board, player, || 0), answer);
    }
    assert_eq!(
        large.best_move(Board::empty(large.rules()), Player::X),
        Err(LookupError::NotCovered)
    );
    assert_eq!(format!("{large:?}"), "Strategy(5x5, line 3)");
}

#[test]
fn a_large_board_opens_on_its_more_central_best_squares() {
    // With a line of 3 only these nine win. With a line of 4, every square draws.
    for line in [3, 4] {
        let compiled = compile([5, 5, line]);
        let strategy = compiled.as_strategy();
        let open = |pick| {
            strategy.choose_move(Level::Hard, Board::empty(strategy.rules()), Player::X, || pick)
        };
        let openings: Vec<_> = (0..10).map(|pick| open(pick).unwrap().unwrap()).collect();
        assert_eq!(openings, [6, 7, 8, 11, 12, 13, 16, 17, 18, 6]);
    }
}
