use tic_tac_table::{
    MoveError, Player, ReachError,
    mnk::{Board, Game, GameError, LookupError, Position, Rules},
};

use crate::{board, rules};

/// Tries every square at every point of every game.
fn explore(game: &mut Game, history: &mut Vec<usize>, mover: Player) {
    assert!(game.history().eq(history.iter().copied()) && game.turn() == mover);
    assert_eq!(game.to_string().parse().as_ref(), Ok(&*game));
    let before = game.clone();
    for square in 0..=before.rules().squares() {
        let expected = before.board().play(square, mover);
        assert_eq!(game.play(square).map(|()| game.board()), expected);
        if expected.is_ok() {
            history.push(square);
            explore(game, history, mover.opponent());
            assert_eq!(game.undo(), history.pop());
        }
        assert_eq!(*game, before, "an undo or an error must restore the game");
    }
}

#[test]
fn every_small_game_keeps_turns_and_undoes() {
    for rules in [rules(3, 2, 3), rules(2, 3, 2).with_misere(true)] {
        for first in Player::ALL {
            let mut game = Game::new(rules, first);
            explore(&mut game, &mut Vec::new(), first);
            assert_eq!(
                (game.undo(), game.board(), game.first()),
                (None, Board::empty(rules), first)
            );
        }
    }
}

#[test]
fn a_game_holds_64_moves() {
    let mut game = Game::from_moves(rules(64, 1, 3), Player::O, (0..64).rev()).unwrap();
    assert!(game.history().eq((0..64).rev()) && game.history().rev().eq(0..64));
    assert_eq!((game.history().len(), game.play(0)), (64, Err(MoveError::GameOver)));
    assert!(std::iter::from_fn(|| game.undo()).eq(0..64));
}

#[test]
fn a_bad_move_is_named() {
    let error = Game::from_moves(Rules::STANDARD, Player::X, [4, 0, 4, 1]).unwrap_err();
    assert_eq!(error, GameError::Move { index: 2, error: MoveError::Taken { square: 4 } });
    assert_eq!(error.to_string(), "move 3: square 4 is taken");
}

#[test]
fn a_position_knows_its_turn_and_whether_games_reach_it() {
    use Player::{O, X};
    let position = |rules, text, player| Position::new(board(rules, text), player);
    let wide = rules(4, 2, 3);
    assert_eq!(position(wide, "........", None).unwrap().player(), X);
    assert_eq!(position(wide, "O.......", None).unwrap().player(), X);
    assert_eq!(position(wide, "X.......", None).unwrap().player(), O);
    assert_eq!(position(wide, "XX......", None), Err(LookupError::OutOfTurn { player: O }));

    let standard = |text, player| position(Rules::STANDARD, text, Some(player)).unwrap();
    assert_eq!(standard("XO.......", O).check_reachable(), Ok(()));
    assert_eq!(standard("O........", X).check_reachable(), Ok(()));
    assert_eq!(
        standard("XO.......", O).check_begun_by(X),
        Err(ReachError::OutOfTurn { player: O })
    );
    assert_eq!(
        standard("X........", X).check_reachable(),
        Err(ReachError::OutOfTurn { player: X })
    );
    assert_eq!(
        standard("XX.......", O).check_reachable(),
        Err(ReachError::MovedTwice { player: X })
    );
}
