//! `best` and `analyze`, and the conventions that they share with every command.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{piped, ttt};

#[test]
fn best_prints_the_square_alone() {
    let run = ttt(&["best", "XX./.O./..."]);
    assert_eq!((run.code, &*run.out, &*run.err), (0, "2\n", ""));
    assert_eq!(ttt(&["best", "XX./OO./..."]).out, "2\n");
    assert_eq!(ttt(&["best", "XX./OO./...", "--player", "o"]).out, "5\n");
    assert_eq!(piped(&["best", "-"], "...\n...\n...\n").out, "4\n");
}

#[test]
fn a_finished_game_exits_with_1() {
    let run = ttt(&["best", "XXX/OO./..."]);
    assert_eq!((run.code, &*run.out), (1, ""));
    assert!(run.err.contains("X won"));
}

#[test]
fn a_seed_repeats_a_level_and_other_seeds_vary_it() {
    let pick = |seed: u32| {
        ttt(&["best", ".../.X./...", "--level", "difficult", "--seed", &seed.to_string()]).out
    };
    assert_eq!(pick(1), pick(1));
    assert_eq!(
        (0..40).map(pick).collect::<BTreeSet<_>>().into_iter().collect::<String>(),
        "0\n2\n6\n8\n"
    );
    ttt(&["best", ".........", "--level", "101"]).assert_refused("0 to 100");
}

#[test]
fn an_unreachable_board_is_answered_with_a_note_unless_strict() {
    let run = ttt(&["best", "XX......."]);
    assert_eq!((run.code, &*run.out), (0, "2\n"));
    assert!(run.err.contains("X moved twice"));
    assert_eq!(ttt(&["best", "O........"]).err, "");

    ttt(&["best", "--strict", "XX......."]).assert_refused("X moved twice");
    ttt(&["best", "--strict", "O........"]).assert_refused("O began");
    ttt(&["analyze", "--strict", "XXXOO.O.."]).assert_refused("went on after X");
    ttt(&["best", "--strict", "X........", "--player", "X"]).assert_refused("O's turn");
}

#[test]
fn analyze_gives_the_record() {
    let win = |square, plies| json!({"square": square, "result": "win", "plies": plies, "score": 10 - plies});
    let mut record = ttt(&["analyze", "--json", "XOXOXO..."]).json();
    assert!([json!(6), json!(8)].contains(&record["best_move"].take()));
    assert_eq!(record.as_object_mut().unwrap().remove("ranking").unwrap()[2], 7);
    assert_eq!(
        record,
        json!({"board": "XOXOXO...", "player": "X", "status": "in_progress", "reachable": true,
            "result": "win", "plies": 1, "score": 9, "best_move": null, "best_moves": [6, 8],
            "moves": [win(6, 1), win(7, 3), win(8, 1)]})
    );
    assert_eq!(
        ttt(&["analyze", "--json", "XXXOO...."]).json(),
        json!({"board": "XXXOO....", "player": "O", "status": "x_won", "reachable": true,
            "result": "loss", "plies": 0, "score": -10, "best_move": null, "best_moves": [], "moves": [],
            "ranking": []})
    );
}

#[test]
fn analyze_draws_every_move_without_colour_in_a_pipe() {
    let out = ttt(&["analyze", "XOXOXO..."]).out;
    assert!(out.contains("[ 6 ]") && out.contains("[ 8 ]") && !out.contains("[ 7 ]"), "{out}");
    assert!(
        out.contains("win in 3") && out.contains("X to move: win in 1.") && !out.contains('\x1b')
    );
    assert_eq!(ttt(&["analyze", "XXXOO...."]).out.matches("= X =").count(), 3);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(ttt(&["completions", shell]).out.contains("require-perfect"), "{shell}");
    }
}
