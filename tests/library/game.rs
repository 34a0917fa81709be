use tic_tac_table::{Board, Game, MoveError, Player, Square};

/// Tries every square at every point of every game.
fn explore(game: &mut Game, history: &mut Vec<Square>, mover: Player) {
    assert_eq!((game.history(), game.turn()), (&history[..], mover));
    let before = game.clone();
    for square in Square::ALL {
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
fn every_game_keeps_turns_and_undoes() {
    for first in Player::ALL {
        let mut game = Game::new(first);
        explore(&mut game, &mut Vec::new(), first);
        assert_eq!((game.undo(), game.board(), game.first()), (None, Board::EMPTY, first));
    }
}

#[test]
fn x_begins_by_default() {
    let mut game = Game::default();
    game.play(Square::Center).unwrap();
    assert_eq!(game.board().get(Square::Center), Some(Player::X));
    assert_eq!(game.play(Square::Center), Err(MoveError::Taken { square: 4 }));
}
