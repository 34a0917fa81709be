use std::{
    collections::{HashMap, HashSet},
    io::Read,
    sync::LazyLock,
};

use serde_json::Value;

use crate::{piped, start, ttt};

static RECORDS: LazyLock<Vec<Value>> = LazyLock::new(|| ttt(&["export"]).records());

#[test]
fn each_selection_has_its_known_size_and_no_repeats() {
    for (args, total, unfinished, reachable) in [
        (&["export"][..], 5478, 4520, 5478),
        (&["export", "--unique"], 765, 627, 765),
        (&["export", "--all"], 2 * (19_683 - 312), 2 * 11_093, 2 * 5478),
    ] {
        let csv = ttt(&[args, &["--format", "csv"]].concat()).out;
        let rows: Vec<Vec<_>> =
            csv.lines().skip(1).map(|row| row.splitn(5, ',').collect()).collect();
        let count = |column: usize, value| rows.iter().filter(|row| row[column] == value).count();
        let distinct: HashSet<_> = rows.iter().map(|row| &row[..2]).collect();
        assert_eq!([rows.len(), distinct.len()], [total; 2]);
        assert_eq!((count(2, "in_progress"), count(3, "true")), (unfinished, reachable));
    }
}

#[test]
fn csv_has_the_same_fields_without_moves() {
    let csv = ttt(&["export", "--format", "csv"]).out;
    assert!(csv.starts_with(
        "board,player,status,reachable,result,plies,score,best_move,best_moves,symmetry_class,safe_moves,depth,history\n\
         .........,X,in_progress,true,draw,9,0,4,0 1 2 3 4 5 6 7 8,.........,0 1 2 3 4 5 6 7 8,,\n"
    ));
    assert!(csv.contains("\nXXXOO....,O,x_won,true,loss,0,-10,,,"));
    let relabelled = piped(&["label"], &csv).records();
    assert_eq!(relabelled.len(), RECORDS.len());
    for (row, exported) in relabelled.iter().zip(&*RECORDS) {
        assert_eq!(row["score"].to_string(), row["input_score"].to_string().trim_matches('"'));
        assert_eq!(row["best_move"], exported["best_move"]);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["export", "--all"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_history_replays_to_its_board_and_only_an_unreachable_one_has_none() {
    let wide = ttt(&["export", "--size", "5x5", "--line", "4", "--sample", "50"]).records();
    let mut asked =
        ttt(&["grade", "--baseline", "easy", "--games", "3", "--json", "--results", "-"]).records();
    asked.pop();
    for record in [ttt(&["export", "--all"]).records(), wide, asked].concat() {
        assert_eq!(record["history"].is_null(), record["reachable"] == false, "{record}");
        let Some(history) = record["history"].as_array() else { continue };
        let board = record["board"].as_str().unwrap();
        let marks = if record["player"] == "X" { ['O', 'X'] } else { ['X', 'O'] };
        let mut replayed = vec!['.'; board.len()];
        for (square, mark) in history.iter().rev().zip(marks.into_iter().cycle()) {
            replayed[square.as_u64().unwrap() as usize] = mark;
        }
        assert_eq!(String::from_iter(replayed), board);
    }
}

#[test]
fn twins_share_a_symmetry_class_and_safe_moves_keep_the_result() {
    let records = &*RECORDS;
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
    for record in records {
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
    let sample = |seed| {
        ttt(&["export", "--size", "4x3", "--sample", "200", "--min-depth", "1", "--seed", seed])
    };
    let run = sample("1");
    assert_eq!(run.column("board").iter().collect::<HashSet<_>>().len(), 200);
    let length = |list: &Value| list.as_array().unwrap().len();
    assert!(run.records().iter().all(|row| length(&row["safe_moves"]) < length(&row["moves"])));
    assert!(run.err.is_empty() && run.out == sample("1").out && run.out != sample("2").out);
}

#[test]
fn a_sample_larger_than_the_game_gives_it_all_and_says_so() {
    let run = ttt(&["export", "--sample", "5000"]);
    assert!(run.out.lines().count() == 4520 && run.err.contains("only 4520 positions"));
    let classes: HashSet<String> = run.column("symmetry_class").into_iter().collect();
    let unique = ttt(&["export", "--sample", "5000", "--unique"]).column("symmetry_class");
    assert!(unique.len() == classes.len() && HashSet::from_iter(unique) == classes);
    ttt(&["export", "--seed", "1"]).assert_refused("--sample");
    ttt(&["export", "--all", "--sample", "1"]).assert_refused("cannot be used with");
}

#[test]
fn min_depth_chooses_the_positions() {
    let deep: Vec<Value> =
        RECORDS.iter().filter(|row| row["depth"].as_u64() >= Some(3)).cloned().collect();
    assert!(!deep.is_empty() && ttt(&["export", "--min-depth", "3"]).records() == deep);
    let run = ttt(&["export", "--min-depth", "3", "--sample", "5000"]);
    assert!(run.out.lines().count() == deep.len() && run.err.contains("of depth 3 or more"));

    assert!(ttt(&["export", "--sample", "99"]).column("result").contains(&"loss".into()));
    ttt(&["export", "--min-depth", "0"]).assert_refused("--min-depth");
}

#[test]
fn a_wide_board_gives_a_sample_of_proved_positions_and_no_list() {
    let wide = ["export", "--size", "8x8", "--line", "5"];
    ttt(&wide).assert_refused("--sample");
    let run = ttt(&[&wide[..], &["--sample", "70", "--max-nodes", "200"]].concat());
    assert!(run.out.lines().count() == 70 && !run.out.contains("unknown"), "{run:?}");
    assert!(run.err.contains("passed over"), "{}", run.err);
}
