use std::{
    collections::{HashMap, HashSet},
    io::Read,
};

use serde_json::Value;

use crate::{piped, start, ttt};

#[test]
fn each_selection_has_its_known_size_and_no_repeats() {
    for (args, total, unfinished, reachable) in [
        (&["export"][..], 5478, 4520, 5478),
        (&["export", "--unique"], 765, 627, 765),
        (&["export", "--all"], 2 * (19_683 - 312), 2 * 11_093, 2 * 5478),
    ] {
        let records = ttt(args).records();
        let count = |name, value: Value| records.iter().filter(|row| row[name] == value).count();
        let distinct: HashSet<_> =
            records.iter().map(|row| (&row["board"], &row["player"])).collect();
        assert_eq!([records.len(), distinct.len()], [total; 2]);
        assert_eq!(
            (count("status", "in_progress".into()), count("reachable", true.into())),
            (unfinished, reachable)
        );
    }
}

#[test]
fn csv_has_the_same_fields_without_moves() {
    let csv = ttt(&["export", "--format", "csv"]).out;
    assert!(csv.starts_with(
        "board,player,status,reachable,result,plies,score,best_move,best_moves,symmetry_class,safe_moves,depth\n\
         .........,X,in_progress,true,draw,9,0,4,0 1 2 3 4 5 6 7 8,.........,0 1 2 3 4 5 6 7 8,\n"
    ));
    assert!(csv.contains("\nXXXOO....,O,x_won,true,loss,0,-10,,,"));
    let relabelled = piped(&["label"], &csv);
    assert_eq!(relabelled.column("score"), relabelled.column("input_score"));
    assert_eq!(relabelled.column("best_move"), ttt(&["export"]).column("best_move"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["export", "--all"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn twins_share_a_symmetry_class_and_safe_moves_keep_the_result() {
    let records = ttt(&["export"]).records();
    let classes: HashMap<&str, &Value> = records
        .iter()
        .map(|row| (row["board"].as_str().unwrap(), &row["symmetry_class"]))
        .collect();
    // A quarter turn and a mirror generate every symmetry.
    for order in [[6, 3, 0, 7, 4, 1, 8, 5, 2], [2, 1, 0, 5, 4, 3, 8, 7, 6]] {
        for (board, class) in &classes {
            let twin: String = order.map(|square| &board[square..=square]).concat();
            assert_eq!(&classes[&*twin], class);
        }
    }
    assert_eq!(classes.values().collect::<HashSet<_>>().len(), 765);
    for record in &records {
        let moves = record["moves"].as_array().unwrap().iter();
        let safe = moves.filter(|entry| entry["result"] == record["result"]);
        assert_eq!(
            record["safe_moves"],
            safe.map(|entry| entry["square"].clone()).collect::<Value>()
        );
    }
}

#[test]
fn other_boards_are_exported_whole() {
    let count = |more: &[&str]| {
        ttt(&[&["export", "--size", "2x2", "--line", "2"], more].concat()).out.lines().count()
    };
    // Any two marks make a line, so a game has 0 to 3 marks.
    assert_eq!(count(&[]), 1 + 4 + 12 + 12);
    assert_eq!(count(&["--unique"]), 1 + 1 + 2 + 2);
    assert_eq!(count(&["--all"]), 2 * (1 + 4 + 12 + 12));
}

#[test]
fn a_sample_is_distinct_allows_mistakes_and_follows_its_seed() {
    let sample = |seed| ttt(&["export", "--size", "4x3", "--sample", "200", "--seed", seed]);
    let run = sample("1");
    assert_eq!(run.column("board").iter().collect::<HashSet<_>>().len(), 200);
    let length = |list: &Value| list.as_array().unwrap().len();
    assert!(run.records().iter().all(|row| length(&row["safe_moves"]) < length(&row["moves"])));
    assert!(run.err.is_empty() && run.out == sample("1").out && run.out != sample("2").out);
}

#[test]
fn a_sample_larger_than_the_game_gives_it_all_and_says_so() {
    let run = ttt(&["export", "--sample", "5000"]);
    assert!(run.out.lines().count() == 3191 && run.err.contains("only 3191 positions"));
    let classes: HashSet<String> = run.column("symmetry_class").into_iter().collect();
    let unique = ttt(&["export", "--sample", "5000", "--unique"]).column("symmetry_class");
    assert!(unique.len() == classes.len() && HashSet::from_iter(unique) == classes);
    ttt(&["export", "--seed", "1"]).assert_refused("--sample");
    ttt(&["export", "--all", "--sample", "1"]).assert_refused("cannot be used with");
}
