use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use tic_tac_table::{
    Evaluation, Game, Level, Outcome, ParseValueError, Player, Square, Verdict,
    mnk::{self, GameError, RulesError},
};

use super::FIVE;
use crate::rust::{Transcript, all, positions, random};

#[test]
fn text_forms_and_careful() {
    implements!(Square, Verdict, Evaluation, Outcome: Display + FromStr<Err = ParseValueError>);
    implements!(Game, mnk::Game: Clone + Debug + Display + Eq + Hash + FromStr<Err = GameError>);
    implements!(mnk::Rules: Ord + FromStr<Err = RulesError>);
    implements!(ParseValueError, GameError: Copy + Eq + Error);

    let mut game = mnk::Game::from_moves(FIVE, Player::O, [12, 6, 24]).unwrap();
    let mut out = Transcript::default();
    show!(
        out,
        ("4".parse::<Square>(), "loss".parse::<Verdict>(), "O won".parse::<Outcome>()),
        "win in 5".parse::<Evaluation>().map(|value| (value.result(), value.plies())),
        "O: 4 0 8".parse::<Game>().map(|game| game.to_string()),
        ["X: 4 4", "v2 X: 4", "4 0"].map(|text| text.parse::<Game>().err()),
        ["4x3, line 3, misère", "5×5, line 4", "3x3, line 4", "big"].map(mnk::Rules::from_str),
        "0x3, line 3; X:".parse::<mnk::Game>().err(),
        (game.to_string(), game.first(), game.turn(), game.board(), game.history().len()),
        (game.play(6), game.play(25), game.play(0), game.undo(), all(game.history().rev())),
        "5x5, line 4; O: 12 6 24".parse() == Ok(game.clone()),
        const { mnk::Game::new(FIVE, Player::X) }.undo(),
        ("careful".parse::<Level>(), Level::Careful.percent(), Level::Careful.to_string()),
    );
    let mut random = random();
    out.digest("careful", positions().map(|(b, p)| Level::Careful.choose_move(b, p, &mut random)));
    out.compare("second/values");
}

#[cfg(feature = "serde")]
#[test]
fn stored_values() {
    use serde_json::{Value, from_value, to_value};

    let stored: Value =
        serde_json::from_str(include_str!("../../../cases/stored-values-v1.json")).unwrap();
    macro_rules! assert_reopened {
        ($($name:literal: $type:ty),+) => {$(
            let values: Vec<$type> = from_value(stored[$name].clone()).unwrap();
            assert_eq!(to_value(values).unwrap(), stored[$name]);
        )+};
    }
    assert_reopened!(
        "players": Player, "squares": Square, "verdicts": Verdict, "outcomes": Outcome,
        "evaluations": Evaluation, "levels": Level, "boards": tic_tac_table::Board, "games": Game,
        "rules": mnk::Rules, "mnk boards": mnk::Board, "mnk games": mnk::Game
    );
}
