//! `--vanishing`, in each command that takes it.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{Run, piped, ttt};

/// X's oldest mark is on 0, and O threatens 5.
const GAME: &str = "0 2 1 4 6 3";

fn ask(command: &str, moves: &str, flags: &[&str]) -> Run {
    ttt(&[&[command, "--vanishing", "--moves", moves], flags].concat())
}

#[test]
fn recorded_games_get_their_results() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/vanishing.json")).unwrap();
    for case in cases {
        let (moves, text) = (case["moves"].as_array().unwrap(), case["moves"].to_string());
        let text = text.trim_matches(['[', ']']).replace(',', " ");
        let record = ask("analyze", &text, &["--json"]).json();
        for field in ["result", "plies", "best_moves"] {
            assert_eq!(record[field], case[field], "{record}");
        }
        assert_eq!(record["history"], json!(moves[moves.len().saturating_sub(6)..]));
        assert_eq!(record["player"], ["X", "O"][moves.len() % 2]);
        assert_eq!(ask("best", &text, &[]).json(), record["best_move"]);
    }
}

#[test]
fn a_drawing_shows_the_fading_mark_and_careful_blocks() {
    let drawing = ask("analyze", GAME, &[]).out;
    let first_cells: Vec<&str> =
        drawing.lines().map(|line| line.split('│').next().unwrap().trim()).collect();
    assert_eq!(first_cells[..2], ["(X)", "fading"], "{drawing}");
    assert!(ask("analyze", GAME, &["--player", "O"]).out.contains("(O)"));
    for seed in ["1", "2", "3", "4"] {
        assert_eq!(ask("best", GAME, &["--level", "careful", "--seed", seed]).out, "5\n");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    ask("best", "0 4 1 2 6 3 0", &[]).assert_refused("move 7 is illegal: square 0 is fading");
    ask("best", "0 4 1 2 6 3 1", &[]).assert_refused("move 7 is illegal: square 1 is taken");
    ask("analyze", "0 3 1 4 2 5", &[]).assert_refused("move 6 is illegal: the game is over");
    ask("best", "9", &[]).assert_refused("off the board");
    ttt(&["best", "--vanishing", "XO......."]).assert_refused("give --moves");
    ttt(&["analyze", "--vanishing"]).assert_refused("give --moves");
    ask("best", "4", &["--misere"]).assert_refused("--misere");
    ttt(&["play", "--vanishing", "--size", "4x4"]).assert_refused("--size");
    ttt(&["export", "--vanishing", "--sample", "5"]).assert_refused("--sample");
    ttt(&["generate", "--vanishing", "--lang", "c", "--direct"]).assert_refused("--direct");
    ttt(&["generate", "--vanishing", "--lang", "rust"]).assert_refused("tic_tac_table::vanishing");

    let over = ask("best", "0 3 1 4 2", &[]);
    assert!(over.code == 1 && over.err.contains("X won"), "{over:?}");
}

#[test]
fn export_writes_every_position_once_or_one_of_each_class() {
    let csv = ttt(&["export", "--vanishing", "--format", "csv"]).out;
    let mut rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
    assert_eq!(rows.next().unwrap()[9..], ["history", "symmetry_class", "safe_moves"]);
    let rows: Vec<Vec<&str>> = rows.collect();
    let distinct = |column: usize| rows.iter().map(|row| row[column]).collect::<HashSet<_>>().len();
    let count =
        |result| rows.iter().filter(|row| row[2] == "in_progress" && row[4] == result).count();
    assert_eq!(["win", "loss", "draw"].map(count), [45_709, 13_388, 7_585]);
    assert!(
        distinct(9) == rows.len() && rows.iter().all(|row| (row[4] == "draw") == row[5].is_empty())
    );

    let unique = ttt(&["export", "--vanishing", "--unique"]).out;
    assert_eq!(unique.lines().count(), distinct(10));
    let centre: Value = serde_json::from_str(unique.lines().nth(3).unwrap()).unwrap();
    assert_eq!([&centre["history"], &centre["safe_moves"]], [&json!([4]), &json!([0, 2, 6, 8])]);
}

#[test]
fn hard_beats_whoever_lets_it_begin() {
    for seed in ["1", "2", "3"] {
        let keys = "5\n1\n9\n3\n7\n2\n4\n6\n8\n".repeat(7);
        let run =
            piped(&["play", "--vanishing", "--level", "hard", "--as", "O", "--seed", seed], keys);
        assert!(
            run.out.contains("Vanishing marks") && run.out.contains("You 0 · Computer 1"),
            "{run:?}"
        );
    }
}

#[test]
fn the_third_time_is_a_draw_and_undo_brings_a_vanished_mark_back() {
    let play =
        |keys: &str| piped(&["play", "--vanishing", "--two-players"], keys.replace(' ', "\n"));
    let last_frame = |run: &Run| run.out.rsplit("\n\n").next().unwrap().to_owned();
    let before = play("1 5 2 3 7 4 1");
    assert!(before.err.contains("Square 1 is fading") && last_frame(&before).contains("(X)"));
    assert_eq!(last_frame(&play("1 5 2 3 7 4 6 u")), last_frame(&before));

    // No three of these squares that one side holds at once are a line.
    let round = "1 2 3 4 6 5 8 9 ";
    let moves = |count: usize| round.repeat(3)[..2 * count].to_owned();
    // The position after six moves comes back every eight.
    assert!(last_frame(&play(&moves(21))).ends_with("Draws 0\nO to move.\n"));
    let drawn = play(&moves(23));
    assert!(last_frame(&drawn).contains("Draws 1\nA draw, by repetition."), "{drawn:?}");
    assert!(drawn.err.contains("The game is over"));
    let repeating = "1 2 3 4 5 7 6 8 ".repeat(3);
    let draws = |count: usize| {
        last_frame(&play(&(repeating[..2 * count].to_owned() + "h"))).matches("draw").count()
    };
    assert_eq!(draws(21), draws(13) + 1, "the hint for a third time is a draw");
    assert_eq!(last_frame(&play(&(moves(22) + "u"))), last_frame(&play(&moves(21))));
}

#[test]
fn other_commands_name_those_that_take_the_flag() {
    for command in ["label", "grade", "solve"] {
        ttt(&[command, "--vanishing"])
            .assert_refused("--vanishing: best, analyze, play, export, generate");
    }
}
