//! Published figures, reproduced through the public API.

use std::collections::HashSet;

use num_rational::Rational64;
use tic_tac_table::{Board, Outcome, Player, Square, best_move, evaluate, evaluate_moves};

use crate::every_board;

fn positions() -> impl Iterator<Item = Board> {
    every_board().map(|(_, board)| board).filter(|board| board.check_reachable(Player::X).is_ok())
}

fn classes(boards: impl Iterator<Item = Board>) -> usize {
    boards.map(Board::canonical).collect::<HashSet<_>>().len()
}

#[test]
fn positions_and_classes() {
    assert_eq!(positions().count(), 5478);
    assert_eq!(positions().filter(|board| !board.is_game_over()).count(), 4520);
    assert_eq!(positions().filter(|board| board.has_won(Player::X)).count(), 626);
    assert_eq!(classes(positions()), 765);

    let keys = || every_board().map(|(_, board)| board).filter(|board| !board.is_game_over());
    assert_eq!((keys().count(), classes(keys())), (11_093, 1582));
}

#[test]
fn moves_that_keep_the_result() {
    let (mut several, mut critical) = (0, 0);
    for board in positions() {
        let player = board.turn(Player::X);
        let result = evaluate(board, player).result();
        let keeping = evaluate_moves(board, player).filter(|m| m.1.result() == result).count();
        several += usize::from(keeping > 1);
        critical += usize::from(keeping < evaluate_moves(board, player).count());
    }
    assert_eq!((several, critical), (2114, 3191));
}

#[test]
fn games_and_tree_nodes() {
    fn walk(board: Board, player: Player, tally: &mut [u32; 4]) {
        tally[3] += 1;
        match board.outcome() {
            Some(Outcome::Won(winner)) => tally[winner as usize] += 1,
            Some(Outcome::Draw) => tally[2] += 1,
            None => board.available_moves().for_each(|square| {
                walk(board.play(square, player).unwrap(), player.opponent(), tally);
            }),
        }
    }
    let mut tally = [0; 4];
    walk(Board::EMPTY, Player::X, &mut tally);
    assert_eq!(tally, [131_184, 77_904, 46_080, 549_946]);
}

/// The chance that `winner` wins. The side named `perfect` plays `best_move`; any other, at random.
fn chance(board: Board, mover: Player, winner: Player, perfect: Option<Player>) -> Rational64 {
    if board.is_game_over() {
        return i64::from(board.has_won(winner)).into();
    }
    let moves: Vec<Square> = if perfect == Some(mover) {
        best_move(board, mover).into_iter().collect()
    } else {
        board.available_moves().collect()
    };
    let after =
        |&square| chance(board.play(square, mover).unwrap(), mover.opponent(), winner, perfect);
    moves.iter().map(after).sum::<Rational64>() / moves.len() as i64
}

#[test]
fn odds_against_random_play() {
    let (x, o) = (Player::X, Player::O);
    assert_eq!(chance(Board::EMPTY, x, x, None), Rational64::new(737, 1260));
    assert_eq!(chance(Board::EMPTY, x, o, None), Rational64::new(121, 420));
    for (first, second) in [(x, o), (o, x)] {
        assert_eq!(chance(Board::EMPTY, first, first, Some(first)), Rational64::new(95, 96));
        assert_eq!(chance(Board::EMPTY, first, second, Some(second)), Rational64::new(866, 945));
    }
}
