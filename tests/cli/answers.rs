//! `grade --answers`.

use serde_json::json;

use crate::{Run, piped, ttt};

fn grade(file: &str, flags: &[&str]) -> Run {
    piped(&[&["grade", "--json", "--answers", "-"], flags].concat(), file)
}

#[test]
fn our_own_export_is_perfect() {
    for format in ["jsonl", "csv"] {
        let run = grade(
            &ttt(&["export", "--format", format]).out,
            &["--require-perfect", "--move-column=best_move"],
        );
        let report = run.json();
        assert_eq!(
            (run.code, &report["positions"], &report["complete"]),
            (0, &json!(4520), &json!(true))
        );
        assert_eq!(report["shortest_loss"], json!({"first": null, "second": null}));
        assert_eq!(
            (&report["accuracy"]["positions"], &report["accuracy"]["rate"]),
            (&json!(3191), &json!(1.0))
        );
    }
}

#[test]
fn a_subset_is_graded_in_any_form() {
    let rows = [
        ("X........", "O", "1"),
        ("XOXOXO...", "X", "7"),
        ("X...O....", "X", "4"),
        (".........", "X", "0"),
    ];
    let file = |header: &str, row: fn(&str, &str, &str) -> String| {
        header.to_owned()
            + &rows.map(|(board, player, square)| row(board, player, square) + "\n").concat()
    };
    for file in [
        file("", |board, player, square| format!("{board} {player} {square}")),
        file("", |board, _, square| format!("{board} {square}")),
        file("Move;board\n", |board, _, square| format!("I play {square}.;{board}")),
        file("", |board, _, square| {
            format!("{{\"board\":\"{board}\",\"best_move\":8,\"move\":{square}}}")
        }),
    ] {
        let run = grade(&file, &[]);
        let report = run.json();
        let counts = ["positions", "mistakes", "slower", "illegal"]
            .map(|name| report[name].as_u64().unwrap());
        assert_eq!(
            (run.code, counts, &report["complete"]),
            (0, [4, 1, 1, 1], &json!(false)),
            "{file}"
        );
        assert_eq!(report["worst_mistakes"][0]["best_moves"], json!([4]));
    }
}

#[test]
fn only_a_reply_with_one_square_in_it_is_legal() {
    for (replies, illegal) in [
        (
            &[
                "4",
                " 4 ",
                "4.0",
                "move: 4",
                "(4)",
                "4.00",
                "4e+00",
                "b2",
                "(1, 1)",
                "row 1, column 1",
            ][..],
            0,
        ),
        (&["", "9", "-4", "4.5", "d2", "(3, 0)", "1 or 4", "1,1"], 1),
    ] {
        for reply in replies {
            let row = json!({"board": ".........", "move": reply}).to_string();
            assert_eq!(grade(&row, &["--count-from=0"]).json()["illegal"], illegal, "{reply:?}");
        }
    }
}

#[test]
fn missing_answers_fail_require_perfect_and_bad_rows_are_named() {
    assert_eq!(grade("......... 4\n", &["--require-perfect"]).code, 1);
    let run = grade("board,move\n.........,4\nXQ.......,4\n", &[]);
    assert!(run.code == 2 && run.err.contains("line 3") && run.json()["positions"] == 1);
    assert!(grade("board,note\n.........,4\n", &[]).err.contains("no \"move\" column"));
}

#[test]
fn a_bad_row_fails_require_perfect_on_a_board_too_large_to_ask_whole() {
    let (good, flags) = ("board,move\nXX..OO..........,2\n", ["--size", "4x4", "--line", "3"]);
    let code = |file: &str, more: &[&str]| grade(file, &[&flags, more].concat()).code;
    let bad = format!("{good}XQ..............,3\n");
    assert_eq!(code(good, &["--require-perfect"]), 0);
    assert_eq!([code(&bad, &["--require-perfect"]), code(&bad, &[])], [1, 2]);
}

#[test]
fn three_right_of_four_shows_in_the_accuracy_and_each_is_in_the_results() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results");
    let file =
        "board,move\nX........,4\nX........,b2\nX........,I play 1\nX........,4\nXX.OO....,2\n";
    let run = grade(file, &["--min-depth", "3", "--results", path.to_str().unwrap()]);
    let report = run.json();
    assert_eq!([&report["accuracy"]["rate"], &report["mean_accuracy"]["rate"]], [0.75, 0.75]);
    assert!(run.err.contains("skipped: 1"), "{run:?}");

    let results = Run { out: std::fs::read_to_string(&path).unwrap(), ..run };
    assert_eq!(results.column("verdict"), ["best", "best", "mistake", "best"]);
    assert_eq!(results.column("reply"), ["4", "b2", "I play 1", "4"]);
    let third = &results.records()[2];
    assert_eq!(["depth", "played", "pass"].map(|name| &third[name]), [6, 1, 3]);
    assert_eq!([&third["value"]["result"], &third["best"]["result"]], ["loss", "draw"]);
}

#[test]
fn a_move_past_the_limit_is_unknown_and_never_perfect() {
    let file = format!("board,move\n{},0\n", ".".repeat(63));
    let run =
        grade(&file, &["--size", "9x7", "--line", "5", "--max-nodes", "1000", "--require-perfect"]);
    assert_eq!(["unknown", "mistakes"].map(|name| run.json()[name].clone()), [1, 0]);
    assert!(run.code == 1 && run.err.contains("--max-nodes"), "{run:?}");
}

#[test]
fn min_depth_excuses_no_missing_answer_and_no_illegal_move() {
    let flags = ["--min-depth", "3", "--require-perfect"];
    let one = grade("X........ O 4\n", &flags);
    assert!(one.code == 1 && one.json()["expected"] == 467, "{one:?}");
    assert_eq!(
        grade(
            &ttt(&["export", "--min-depth", "3"]).out.replace("\"best_move\"", "\"move\""),
            &flags
        )
        .code,
        0
    );

    let wide = ["--size", "8x8", "--line", "5", "--max-nodes", "2000"];
    let deep = ttt(&[&["export", "--sample", "1", "--min-depth", "3"], &wide[..]].concat()).json();
    let good = format!("board,move\n{},{}\n", deep["board"], deep["best_move"]);
    let flags = [&flags[..], &wide].concat();
    assert_eq!(grade(&good, &flags).code, 0);
    let run = grade(&format!("{good}X{},0\n", ".".repeat(63)), &flags);
    assert!(run.code == 1 && run.json()["illegal"] == 1, "{run:?}");
}

#[test]
fn label_and_grade_read_each_example_reply_alike() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../cases/replies.json")).unwrap();
    let rows = cases.iter().map(|case| json!({"board": "XX.OO....", "move": case["reply"]}));
    let file: String = rows.map(|row| format!("{row}\n")).collect();
    let runs =
        [piped(&["label", "--move-column", "move"], &file), grade(&file, &["--results", "-"])];
    let [labelled, graded] = runs.each_ref().map(|run| run.column("verdict"));
    assert!(labelled.len() == cases.len() && labelled == graded[..cases.len()]);
    for (case, record) in runs.iter().flat_map(|run| cases.iter().zip(run.records())) {
        assert!(case["played"].as_array().unwrap().contains(&record["played"]), "{case}");
    }
}

#[test]
fn the_report_spells_out_a_replys_control_characters() {
    let run = grade("......... 4\nX........ \u{9b}2J\n", &[]);
    assert!(!run.out.contains('\u{9b}') && run.json()["first_unreadable"]["reply"] == "\u{9b}2J");
}

#[test]
fn each_recorded_answer_counts_once_in_every_figure() {
    let file = include_str!("../cases/inputs/repeated-answers.txt");
    let report = grade(file, &[]).json();
    let counts =
        |row: &serde_json::Value| ["positions", "correct", "readable"].map(|it| row[it].clone());
    assert_eq!(counts(&report["accuracy"]), [6, 4, 5]);
    assert_eq!(counts(&report["deep_accuracy"]), [4, 3, 4]);
    assert_eq!(counts(&report["by_depth"][1]), [4, 3, 4]);
    assert_eq!(report["mean_accuracy"]["rate"], report["accuracy"]["rate"]);
    assert_eq!(["positions", "answers", "mistakes", "illegal"].map(|it| &report[it]), [2, 6, 1, 1]);
    let page = piped(&["grade", "--answers", "-"], file).out;
    assert!(page.contains("and up: 75.0%") && page.contains("4          4     75.0%"), "{page}");

    // The same answers again tell nothing new.
    let again = grade(&file.repeat(100), &[]).json();
    assert_eq!([&again["mistakes"], &again["accuracy"]["correct"]], [100, 400]);
    assert_eq!(again["worst_mistakes"], report["worst_mistakes"]);
    let low = |report: &serde_json::Value| report["mean_accuracy"]["low"].as_f64().unwrap();
    assert!((low(&again) - low(&report)).abs() < 1e-9);
    let lopsided = grade(&("X........ O 4\n".repeat(1000) + "X...O...X O 2\n"), &[]).json();
    assert!(low(&lopsided) < 0.3, "{lopsided}");
}

#[test]
fn a_pattern_and_chat_messages_are_read_by_label_and_grade() {
    let chat = |content| json!([{"role": "assistant", "content": content}, {"role": "user", "content": "8"}]);
    for (reply, flags, verdict) in [
        (json!("Not 5. submit_move(2)"), &[r"--answer-pattern=submit_move\((\d)\)"][..], "best"),
        (json!("Not 5. submit_move(2)"), &[], "unreadable"),
        (chat(json!("<move>2</move>")), &[], "best"),
        (
            chat(json!([{"type": "text", "text": "2"}, {"type": "reasoning", "text": "8"}])),
            &[],
            "best",
        ),
        (chat(json!([{"type": "reasoning", "text": "2"}])), &[], "unreadable"),
    ] {
        let row = json!({"board": "XX.OO....", "move": reply}).to_string();
        let label = piped(&[&["label", "--move-column=move"], flags].concat(), &row);
        for run in [label, grade(&row, &[flags, &["--results=-"]].concat())] {
            assert_eq!(run.records()[0]["verdict"], verdict, "{row}");
            assert_eq!(run.err.contains("--answer-pattern"), verdict == "unreadable");
            assert_eq!(run.code, if verdict == "best" { 0 } else { 2 });
        }
    }
    let example =
        piped(&["label", "--move-column=move"], include_str!("../cases/inputs/chat.jsonl"));
    assert_eq!(example.json()["verdict"], "best");
    ttt(&["grade", r"--answer-pattern=\d", "--", "no such program"]).assert_refused("no group");
    ttt(&["label", "--move-column=m", "--answer-pattern=("]).assert_refused("pattern");
}

#[test]
fn a_played_move_has_a_limit_of_its_own() {
    let rows = (2..49).step_by(6).map(|square| format!("XO{},{square}\n", ".".repeat(47)));
    let file = "board,move\n".to_owned() + &String::from_iter(rows);
    let flags = ["--size=7x7", "--line=5", "--max-nodes=8000", "--move-column=move"];
    let labelled = piped(&[&["label"], &flags[..]].concat(), &file);
    let moves = labelled.records()[0]["moves"].as_array().unwrap().clone();
    assert_eq!(moves[0]["result"], "unknown");
    assert_eq!(labelled.column("verdict"), ["best"; 8]);
    assert_eq!(grade(&file, &flags).json()["unknown"], 0);
}
