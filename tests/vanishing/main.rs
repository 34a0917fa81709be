//! Vanishing marks: every position, against a solver of the tests' own.

#[cfg(feature = "codegen")]
mod generated;
mod reference;

use std::collections::HashSet;

use reference::{POSITIONS, mask};
use serde_json::{Value, json};
use tic_tac_table::{
    Level, MoveError, Player, Square, Symmetry, Verdict,
    vanishing::{
        Position, best_move, best_moves, choose_move, evaluate, evaluate_moves, positions,
    },
};

fn square(index: u8) -> Square {
    Square::new(index.into()).unwrap()
}

fn position(moves: &[u8]) -> Position {
    Position::from_moves(Player::X, moves.iter().copied().map(square)).unwrap()
}

#[test]
fn the_counts_are_the_published_ones() {
    let open =
        || POSITIONS.iter().map(|node| position(&node.moves)).filter(|p| p.winner().is_none());
    let count = |result| open().filter(|&open| evaluate(open).result() == result).count();
    assert_eq!([Verdict::Win, Verdict::Loss, Verdict::Draw].map(count), [45_709, 13_388, 7_585]);
    let wins = open().map(evaluate).filter(|worth| worth.result() == Verdict::Win);
    assert_eq!(wins.min().unwrap().to_string(), "win in 17");
}

#[test]
fn every_position_follows_the_rules() {
    for node in POSITIONS.iter() {
        let (moves, ours) = (&node.moves, position(&node.moves));
        let mut cells = [None; 9];
        for (&square, player) in moves.iter().zip(Player::ALL.into_iter().cycle()) {
            cells[usize::from(square)] = Some(player);
        }
        let (legal, line) = (reference::legal(moves), reference::line(moves));
        assert_eq!(Square::ALL.map(|square| ours.board().get(square)), cells);
        assert_eq!(ours.turn(), Player::ALL[moves.len() % 2]);
        assert_eq!(ours.winner(), line.map(|_| ours.turn().opponent()));
        assert_eq!(ours.fading(), reference::fading(moves).map(square));
        assert_eq!(ours.legal_moves().mask(), mask(&legal));

        for index in 0..9 {
            let square = usize::from(index);
            match ours.play(Square::ALL[square]) {
                Ok(next) => {
                    assert!(legal.contains(&index) && next.turn() != ours.turn());
                    let moves = reference::after(moves, index);
                    assert!(next.history().map(|square| square as u8).eq(moves), "{next:?}");
                }
                Err(error) if line.is_some() => assert_eq!(error, MoveError::GameOver),
                Err(error) if reference::fading(moves) == Some(index) => {
                    assert_eq!(error, MoveError::Fading { square });
                }
                Err(error) => {
                    assert!(error == MoveError::Taken { square } && moves.contains(&index))
                }
            }
        }
    }
}

#[test]
fn every_position_has_its_result_and_its_best_moves() {
    for node in POSITIONS.iter() {
        let ours = position(&node.moves);
        assert_eq!(evaluate(ours).to_string(), reference::words(node.plies), "{ours:?}");
        let moves = evaluate_moves(ours).map(|(square, worth)| (square as u8, worth.plies()));
        assert!(moves.eq(node.each_move()), "{ours:?}");
        assert_eq!(best_moves(ours).mask(), mask(&node.best()), "{ours:?}");
        match best_move(ours) {
            Some(best) => assert!(node.hard().contains(&(best as u8)), "{ours:?}"),
            None => assert_eq!(node.plies, Some(0)),
        }
    }
}

#[test]
fn each_level_picks_evenly_among_its_moves() {
    for node in POSITIONS.iter() {
        let ours = position(&node.moves);
        for (level, squares) in [
            (Level::Easy, reference::legal(&node.moves)),
            (Level::Careful, reference::careful(&node.moves)),
            (Level::Hard, node.hard()),
        ] {
            for random in 0..=squares.len() {
                let picked = choose_move(level, ours, || random as u32).map(|square| square as u8);
                assert_eq!(picked, squares.iter().cycle().nth(random).copied(), "{level} {ours:?}");
            }
        }
    }
}

#[test]
fn medium_plays_half_its_moves_as_hard_does() {
    let is_hard = |&share: &u32| {
        let mut numbers = [share, 0].into_iter();
        choose_move(Level::Medium, position(&[]), || numbers.next().unwrap()) == Some(Square::Top)
    };
    assert_eq!((0..100).filter(is_hard).count(), 50);
}

#[test]
fn recorded_games_have_their_results_whoever_began_and_however_they_are_turned() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/vanishing.json")).unwrap();
    for case in cases {
        let moves: Vec<u8> = serde_json::from_value(case["moves"].clone()).unwrap();
        let ours = position(&moves);
        let (worth, best) = (evaluate(ours), Vec::from_iter(best_moves(ours).map(Square::index)));
        let (result, plies) = (worth.result().to_string(), worth.plies());
        assert_eq!(
            json!({"moves": moves, "result": result, "plies": plies, "best_moves": best}),
            case
        );

        for symmetry in Symmetry::ALL {
            let turned = moves.iter().map(|&index| symmetry.apply(square(index)));
            assert_eq!(
                Position::from_moves(Player::X, turned.clone()),
                Ok(ours.transform(symmetry))
            );
            let swapped = Position::from_moves(Player::O, turned).unwrap();
            assert_eq!((evaluate(swapped), swapped.turn().opponent()), (worth, ours.turn()));
        }
    }
}

#[test]
fn a_drawn_game_goes_on_for_ever() {
    let (mut ours, mut random) = (position(&[4]), fastrand::Rng::with_seed(1));
    for _ in 0..100_000 {
        ours = ours.play(choose_move(Level::Hard, ours, || random.u32(..)).unwrap()).unwrap();
    }
    assert_eq!((evaluate(ours).result(), evaluate(ours).plies()), (Verdict::Draw, None));
}

#[test]
fn a_position_and_its_errors_can_be_read() {
    let ours = position(&[0, 4, 1, 2, 6, 3, 5]);
    assert_eq!(format!("{ours:?}"), "Position(O to move after [4, 1, 2, 6, 3, 5])");
    assert_eq!(format!("{:?}", evaluate(position(&[]))), "Evaluation(win in 13)");
    assert!(ours.play(Square::Center).unwrap_err().to_string().contains("square 4 is fading"));
}

#[test]
fn every_position_is_listed_once_parses_back_and_shares_its_canonical_form() {
    let listed = Vec::from_iter(positions(Player::X));
    let expected = HashSet::from_iter(POSITIONS.iter().map(|node| position(&node.moves)));
    assert!(listed.len() == expected.len() && HashSet::<_>::from_iter(listed) == expected);
    for position in Player::ALL.into_iter().flat_map(positions) {
        assert_eq!(position.to_string().parse(), Ok(position));
        let images = Symmetry::ALL.map(|symmetry| position.transform(symmetry));
        assert!(images.contains(&position.canonical()));
        assert!(images.iter().all(|image| image.canonical() == position.canonical()));
    }
}
