//! What programs can count on while they compile.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    str::FromStr,
};

use tic_tac_table::{
    Board, BoardError, Evaluation, Game, Level, LevelError, MoveError, Outcome, ParseBoardError,
    ParsePlayerError, ParseValueError, Player, ReachError, Square, Squares, Symmetry, Verdict,
    evaluate, mnk, vanishing,
};

/// Compiles only if each type has all of the traits.
macro_rules! implements {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+ + Clone + Debug + Send + Sync>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Player, Square, Board, Evaluation, Verdict, mnk::Rules: Copy + Display + FromStr + Ord + Hash);
implements!(Outcome, Level, Game, mnk::Game, vanishing::Position: Display + FromStr + Eq + Hash);
implements!(mnk::Board, mnk::Position, vanishing::Evaluation: Copy + Display + Ord + Hash);
implements!(Squares, mnk::Squares: Default + Eq + Hash + ExactSizeIterator + FusedIterator);
implements!(mnk::Table<'static>, mnk::Strategy<'static>, Symmetry: Copy);
implements!(BoardError, MoveError, ReachError, ParseBoardError, ParsePlayerError: Copy + Eq + Error);
implements!(ParseValueError, LevelError, mnk::GameError, mnk::RulesError: Copy + Eq + Error);
implements!(mnk::LookupError, mnk::SolveError, mnk::TableError: Copy + Eq + Error);

#[test]
fn boards_and_results_can_be_constants() {
    const BOARD: Board = match Board::EMPTY.play(Square::TopRight, Player::X) {
        Ok(board) => board.canonical(),
        Err(_) => Board::EMPTY,
    };
    assert_eq!(const { (BOARD.mask(Player::X), BOARD.turn(Player::X)) }, (1, Player::O));
    assert!(const { BOARD.check_reachable(Player::X).is_ok() && BOARD.outcome().is_none() });
    assert_eq!(const { evaluate(BOARD, Player::O).plies() }, 8);

    const WIDE: mnk::Board = match mnk::Rules::new(8, 8, 5) {
        Ok(rules) => mnk::Board::empty(rules),
        Err(_) => unreachable!(),
    };
    let played = const { WIDE.play(63, Player::X) };
    assert_eq!(
        played,
        const { mnk::Board::from_masks(WIDE.rules(), 1 << 63, 0) }.map_err(|_| MoveError::GameOver)
    );
}
