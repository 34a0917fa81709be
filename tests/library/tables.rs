use serde_json::{Value, json};
use tic_tac_table::{
    Board, Evaluation, Outcome, Player, Square, Symmetry, Verdict, best_line, best_move,
    best_moves, evaluate, evaluate_moves,
    tables::{direct, hashed, tiny},
};

use crate::{board, every_position, oracle};

fn assert_means(evaluation: Evaluation, score: i8, empty: usize) {
    let (result, plies) = match score {
        0 => (Verdict::Draw, empty as u8),
        1.. => (Verdict::Win, (10 - score) as u8),
        _ => (Verdict::Loss, (10 + score) as u8),
    };
    assert_eq!(
        (evaluation.result(), evaluation.plies(), evaluation.score() as i8),
        (result, plies, score)
    );
}

#[test]
fn evaluations_match_plain_minimax_on_every_board() {
    for (cells, mark, board, player) in every_position() {
        let empty = oracle::empty(&cells).len();
        let score = oracle::score(&cells, mark, 0);
        assert_means(direct::evaluate(board, player), score, empty);
        assert_means(hashed::evaluate(board, player), score, empty);

        let expected = oracle::move_scores(&cells, mark);
        assert_eq!(evaluate_moves(board, player).count(), expected.len());
        for ((square, evaluation), (index, score)) in evaluate_moves(board, player).zip(expected) {
            assert_eq!(square.index(), index);
            assert_means(evaluation, score, empty);
        }

        let best = oracle::best_moves(&cells, mark);
        assert!(best_moves(board, player).map(Square::index).eq(best.clone()), "{board} {player}");
        assert!(hashed::best_moves(board, player).map(Square::index).eq(best), "{board} {player}");
    }
}

#[test]
fn every_table_follows_the_rule_on_every_board() {
    let mut rule = oracle::Rule::default();
    for (cells, mark, board, player) in every_position() {
        let allowed = if board.is_empty() { vec![4] } else { rule.apply(&cells, mark).0 };
        let answer = best_move(board, player);
        match answer {
            Some(square) => assert!(allowed.contains(&square.index()), "{board} {player}"),
            None => assert!(allowed.is_empty(), "{board} {player}"),
        }
        assert_eq!(hashed::best_move(board, player), answer, "{board} {player}");
        assert_eq!(tiny::best_move(board, player), answer, "{board} {player}");
    }
}

#[test]
fn the_last_tie_goes_to_the_lowest_canonical_square() {
    let mut rule = oracle::Rule::default();
    for (cells, _, board, _) in every_position().filter(|p| p.3 == Player::X && !p.2.is_empty()) {
        let symmetry = board.canonical_symmetry();
        let allowed = rule.apply(&cells, 'X').0;
        let lowest = allowed.into_iter().map(|i| Square::ALL[i]).min_by_key(|&s| symmetry.apply(s));
        assert_eq!(best_move(board, Player::X), lowest, "{board}");
    }
}

#[test]
fn the_best_line_lasts_as_long_as_promised_and_ends_as_promised() {
    for (_, _, start, player) in every_position() {
        let (mut board, mut mover, mut plies) = (start, player, 0);
        for square in best_line(start, player) {
            assert_eq!(best_move(board, mover), Some(square));
            (board, mover, plies) =
                (board.play(square, mover).unwrap(), mover.opponent(), plies + 1);
        }
        let evaluation = evaluate(start, player);
        let outcome = match evaluation.result() {
            Verdict::Win => Outcome::Won(player),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Won(player.opponent()),
        };
        assert_eq!((board.outcome(), plies), (Some(outcome), evaluation.plies()));
    }
}

#[test]
fn symmetries_commute_with_evaluation() {
    for (_, _, board, player) in every_position() {
        for symmetry in Symmetry::ALL {
            let image = board.transform(symmetry);
            assert_eq!(evaluate(image, player), evaluate(board, player));
            let moves = best_moves(board, player).map(|square| symmetry.apply(square));
            assert_eq!(best_moves(image, player), moves.collect());
        }
    }
}

#[test]
fn evaluations_order_as_their_scores_do() {
    let all: std::collections::HashSet<_> = every_position().map(|p| evaluate(p.2, p.3)).collect();
    for a in &all {
        for b in all.iter().filter(|b| b.score() != a.score()) {
            assert_eq!(a.partial_cmp(b), a.score().partial_cmp(&b.score()), "{a} and {b}");
        }
    }
}

#[test]
fn the_example_positions_hold() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/positions.json")).unwrap();
    for case in cases {
        let board = board(case["board"].as_str().unwrap());
        let player = case["player"].as_str().unwrap().parse().unwrap();
        let status = match board.outcome() {
            None => "in_progress",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Won(Player::X)) => "x_won",
            Some(Outcome::Won(Player::O)) => "o_won",
        };
        assert_eq!(case["status"], status, "{case}");
        if status == "in_progress" {
            let evaluation = evaluate(board, player);
            let best: Vec<_> = best_moves(board, player).map(Square::index).collect();
            assert_eq!(case["result"], evaluation.result().to_string(), "{case}");
            assert_eq!(case["plies"], evaluation.plies(), "{case}");
            assert_eq!(case["best_moves"], json!(best), "{case}");
        }
    }
}

#[test]
fn a_move_can_be_looked_up_while_compiling() {
    const OPENING: Option<Square> = best_move(Board::EMPTY, Player::O);
    assert_eq!(OPENING, Some(Square::Center));
}

#[test]
fn a_better_move_scores_higher_however_long_the_game() {
    let wins = (0..=64).map(|plies| format!("win in {plies}"));
    let losses = (0..=64).rev().map(|plies| format!("loss in {plies}"));
    let falling = wins.chain(["draw in 30".into()]).chain(losses);
    let scores = falling.map(|text| text.parse::<Evaluation>().unwrap().score());
    assert!(scores.is_sorted_by(|better, worse| better > worse));
}
