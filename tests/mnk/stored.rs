//! Values as serde stores them. The fixture is version 1, and is never edited.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tic_tac_table::{
    Board, Game, Level, Outcome, Player, Square, Verdict, evaluate, mnk, vanishing,
};

use crate::{board, rules};

fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, values: &[T]) {
    let fixture: Value =
        serde_json::from_str(include_str!("../stored/rust-values-v1.json")).unwrap();
    assert_eq!(serde_json::from_value::<Vec<T>>(fixture[name].clone()).unwrap(), values);
    assert_eq!(json!(values), fixture[name]);
}

fn assert_refused<T: DeserializeOwned + Debug>(value: impl Serialize, cause: &str) {
    let error = serde_json::from_value::<T>(json!(value)).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn version_1_is_read_and_written() {
    use Player::{O, X};
    assert_stored("players", &[X, O]);
    assert_stored("squares", &[Square::TopLeft, Square::BottomRight]);
    assert_stored("verdicts", &[Verdict::Win, Verdict::Draw, Verdict::Loss]);
    assert_stored("outcomes", &[Outcome::Won(X), Outcome::Won(O), Outcome::Draw]);
    let boards = [Board::from_masks(1, 2).unwrap(), Board::EMPTY];
    assert_stored("evaluations", &boards.map(|board| evaluate(board, X)));
    let levels = [Level::Easy, Level::Careful, Level::Medium, Level::LADDER[3], Level::Hard];
    assert_stored("levels", &levels);
    assert_stored("boards", &[Board::EMPTY, Board::from_masks(0o420, 1).unwrap()]);

    let mut game = Game::new(O);
    for square in [Square::Center, Square::TopLeft, Square::BottomRight] {
        game.play(square).unwrap();
    }
    assert_stored("games", &[Game::new(X), game]);

    let (five, misere) = (rules(5, 5, 4), rules(4, 3, 3).with_misere(true));
    assert_stored("rules", &[five, misere]);
    assert_stored("mnk boards", &[board(misere, "X.../.O../....")]);
    let games = [mnk::Game::new(five, X), mnk::Game::from_moves(misere, X, [0, 5]).unwrap()];
    assert_stored("mnk games", &games);
}

#[test]
fn impossible_values_are_refused_with_the_cause() {
    assert_refused::<Square>("9", "0 to 8");
    assert_refused::<Square>(4, "a string");
    assert_refused::<Verdict>("won", "win, draw or loss");
    assert_refused::<Outcome>("draw", "a draw");
    assert_refused::<tic_tac_table::Evaluation>("win in 65", "at most 64");
    assert_refused::<Level>("101", "0 to 100");
    assert_refused::<Board>("XXXOOO...", "both players");
    assert_refused::<Game>("X: 4 4", "move 2: square 4 is taken");
    assert_refused::<Game>("X: 0 3 1 4 2 5", "move 6: the game is over");
    assert_refused::<Game>("X: 9", "off the board");
    assert_refused::<Game>("4 0 8", "X: 4 0 8");
    assert_refused::<Game>("Z: 4", "X: 4 0 8");
    assert_refused::<mnk::Rules>("13x5, line 4", "at most 64");
    assert_refused::<mnk::Board>("X........", "with its rules");
    assert_refused::<mnk::Board>("4x3, line 3; X........", "9 squares, not 12");
    assert_refused::<mnk::Board>("4x2, line 3; XXX.OOO.", "both players");
    assert_refused::<mnk::Game>("4x3, line 5; X: 0", "longer than both");
    assert_refused::<mnk::Game>("4x3, line 3; X: 0 12", "off the board");
    assert_refused::<mnk::Game>("4x3, line 3; X: 0 one", "is written as");
}

#[test]
fn both_kinds_of_game_read_ordinary_text() {
    for text in ["X: 4 0", "3x3, line 3; X: 4 0", "3x3; X: 4 0"] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "X: 4 0");
        let game: mnk::Game = serde_json::from_value(json!(text)).unwrap();
        assert_eq!(
            (game.rules(), game.to_string()),
            (mnk::Rules::STANDARD, "3x3, line 3; X: 4 0".into())
        );
    }
    assert_refused::<Game>("3x3, line 3, misère; X: 4 0", "other rules");
}

#[test]
fn wide_values_are_read_back() {
    let game = mnk::Game::from_moves(rules(8, 8, 5), Player::O, [63, 0, 32]).unwrap();
    assert_eq!(json!(game), "8x8, line 5; O: 63 0 32");
    assert_eq!(serde_json::from_value(json!(game.board())).ok(), Some(game.board()));
    assert_eq!(serde_json::from_value(json!(game)).ok(), Some(game));
}

#[test]
fn a_later_version_is_refused_as_such() {
    assert_refused::<mnk::Board>("v2 anything", "newer");
    assert_eq!("v2 X: 4".parse::<Game>(), Err(mnk::GameError::Newer));
    assert_eq!("v10 anything".parse::<mnk::Game>(), Err(mnk::GameError::Newer));
}

#[test]
fn a_position_with_vanishing_marks_has_a_version_1_too() {
    let stored: Value =
        serde_json::from_str(include_str!("../stored/rust-vanishing-v1.json")).unwrap();
    let after = |first, moves: &[usize]| {
        vanishing::Position::from_moves(first, moves.iter().map(|&at| Square::ALL[at])).unwrap()
    };
    let positions = [
        after(Player::X, &[]),
        after(Player::O, &[4, 0, 8]),
        after(Player::X, &[0, 4, 1, 2, 6, 3, 5]),
    ];
    assert_eq!(json!(positions), stored);
    assert_eq!(serde_json::from_value(stored).ok(), Some(positions));
    assert_eq!("vanishing; X: 0 4 1 2 6 3 5".parse(), Ok(positions[2]));
    for (text, cause) in [
        ("v2 vanishing; X:", "newer"),
        ("X: 4 0", "vanishing; X: 4 0 8"),
        ("vanishing; X: 4 4", "move 2: square 4 is taken"),
        ("vanishing; X: 9", "off the board"),
    ] {
        assert_refused::<vanishing::Position>(text, cause);
    }
    assert_refused::<mnk::Game>("vanishing; X: 4", "are written as");
}
