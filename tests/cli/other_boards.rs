//! `solve`, `generate`, and the options for other rules.

use std::fs;

use serde_json::json;

use crate::ttt;

#[test]
fn solve_gives_the_count_and_the_value() {
    for (flags, expected) in [
        (&[][..], json!([5478, "draw", 9])),
        (&["--size", "4x3"], json!([111_973, "win", 7])),
        (&["--size", "3x4", "--misere"], json!([111_973, "loss", 11])),
        (&["--size", "4x4", "--line", "3"], json!([6_036_001, "win", 5])),
    ] {
        let report = ttt(&[&["solve", "--json"], flags].concat()).json();
        assert_eq!(json!([report["positions"], report["result"], report["plies"]]), expected);
    }
    assert!(ttt(&["solve", "--size", "4x3"]).out.contains("first player  win in 7"));
}

#[test]
fn senseless_rules_and_impossible_counts_are_refused() {
    for (args, cause) in [
        (&["solve", "--size", "13x5"][..], "at most 64"),
        (&["solve", "--size", "6x6", "--line=4", "--output", "unwritten.ttt"], "at most 20"),
        (&["solve", "--size", "6x6", "--max-nodes", "0"], "from 1 up, or none"),
        (&["solve", "--size", "7x7", "--line", "5", "--max-nodes", "100"], "--max-nodes none"),
        (&["solve", "--size", "5x5", "--line", "4", "--max-nodes", "100"], "--max-nodes none"),
        (&["solve", "--size", "5x5", "--line=4", "--output", "unwritten.ttt"], "at most 20"),
        (&["solve", "--size", "7x3", "--misere"], "misère cannot be searched"),
        (&["play", "--size", "5x5", "--line=4", "--misere"], "misère cannot be searched"),
        (&["solve", "--size", "0x3"], "at least 1"),
        (&["solve", "--size", "4"], "such as 4x3"),
        (&["solve", "--size", "5x2"], "needs --line"),
        (&["best", "--size", "5x5", "O..../.XXX./...../...../O...O"], "needs --line"),
        (&["label", "--size", "8x8"], "needs --line"),
        (&["solve", "--line", "4"], "longer than both"),
        (&["best", "--misere", "XX......."], "impossible"),
        (&["best", "--size", "5x4", "X...................", "--player", "X"], "impossible"),
        (&["best", "--size", "4x3", "........."], "9 squares, not 12"),
    ] {
        ttt(args).assert_refused(cause);
    }
}

#[test]
fn best_and_analyze_take_other_rules() {
    assert_eq!(ttt(&["best", "--misere", "........."]).out, "4\n");
    assert_eq!(ttt(&["best", "--size", "4x4", "XXX./OO../O.../...."]).out, "3\n");
    assert_eq!(ttt(&["best", "--size", "3x3", "--line", "3", "XX......."]).out, "2\n");
    let record = ttt(&[
        "analyze",
        "--json",
        "--size",
        "4x3",
        "[['X','X','',''],['O','O','',''],['','','','']]",
    ]);
    assert!(record.json()["best_moves"] == json!([2]) && !record.out.contains("score"));
    assert_eq!(ttt(&["analyze", "--json", "--misere", "XXXOO...."]).json()["status"], "o_won");
}

#[test]
fn a_saved_table_brings_its_rules_and_a_bad_one_is_refused() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("t.ttt");
    let file = path.to_str().unwrap();
    assert_eq!(ttt(&["solve", "--size", "4x3", "--output", file]).code, 0);
    assert_eq!(ttt(&["best", "--table", file, "XX../OO../...."]).out, "2\n");
    ttt(&["solve", "--table", file, "--misere"]).assert_refused("other rules");

    let good = fs::read(&path).unwrap();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (good[..999].into(), "cut short"),
        (changed(999), "altered"),
        (changed(8), "newer"),
        (changed(0), "magic"),
    ] {
        fs::write(&path, bytes).unwrap();
        ttt(&["solve", "--table", file]).assert_refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_table_whole() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("t.ttt");
    ttt(&["solve", "--output", path.to_str().unwrap()]);
    let old = fs::read(&path).unwrap();
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" solve --size 4x3 --output \"$1\"";
    let run = std::process::Command::new("sh")
        .args(["-c", script, crate::TTT])
        .arg(&path)
        .output()
        .unwrap();
    assert_eq!((run.status.code(), fs::read(&path).unwrap()), (Some(2), old));
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn generated_source_opens_with_the_command_that_makes_it_again() {
    for args in [
        "--lang c",
        "--lang c --direct --name Game",
        "--lang js",
        "--lang rust --size 4x3 --misere",
    ] {
        let generate =
            |args: &str| ttt(&[vec!["generate"], args.split(' ').collect()].concat()).out;
        let source = generate(args);
        assert_eq!(
            generate(source.lines().next().unwrap().split_once("ttt generate ").unwrap().1),
            source
        );
    }
}

#[test]
fn a_large_rust_table_goes_beside_its_source() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a \"b\".rs");
    let generate = |size| {
        ttt(&[
            "generate",
            "--lang=rust",
            "--name=four",
            "--size",
            size,
            "-o",
            path.to_str().unwrap(),
        ])
    };
    assert_eq!((generate("3x3").code, fs::read_dir(directory.path()).unwrap().count()), (0, 1));
    generate("4x4");
    let source = fs::read_to_string(&path).unwrap();
    assert!(
        source.contains("pub static FOUR")
            && source.contains(r#"include_bytes!("a \"b\".rs.ttt")"#)
    );
    assert_eq!(
        ttt(&["solve", "--json", "--table", &format!("{}.ttt", path.display())]).json()["positions"],
        9_722_011
    );
}

#[test]
fn generate_refuses_what_it_cannot_write() {
    for name in ["", "9lives", "a-b", "a b", "é", "x;y", "_x"] {
        ttt(&["generate", "--lang", "c", "--name", name]).assert_refused("identifier");
    }
    ttt(&["generate", "--lang", "js", "--direct"]).assert_refused("only C and Rust");
    ttt(&["generate", "--lang", "rust", "--size", "5x4"]).assert_refused("--output");
}

#[test]
fn five_by_five_is_searched() {
    let five = |args: &[&str]| ttt(&[args, &["--size", "5x5", "--line", "4"]].concat());
    let mut report = five(&["solve", "--json"]).json();
    report.as_object_mut().unwrap().remove("seconds").unwrap();
    let expected =
        json!({"width": 5, "height": 5, "line": 4, "misere": false, "result": "draw", "plies": 25});
    assert_eq!(report, expected);
    assert!(!five(&["solve"]).out.contains("positions"));

    let open_pair = "O..../.XX../...../...../....O";
    assert_eq!(five(&["best", open_pair]).out, "8\n");
    let record = five(&["analyze", "--json", open_pair]).json();
    assert_eq!(
        json!([record["result"], record["plies"], record["best_moves"]]),
        json!(["win", 3, [8]])
    );
    assert_eq!(record["moves"].as_array().unwrap().len(), 21);
    assert_eq!(five(&["best", "--level", "careful", "XXX../OO.../...../...../....."]).out, "3\n");
}

#[test]
fn solve_takes_up_to_64_squares() {
    for (flags, expected) in [
        ("--size 6x6 --line 4", json!(["win", 11])),
        ("--size 8x8 --line 6 --max-nodes none", json!(["draw", 64])),
        ("--size 64x1 --line 2 --max-nodes 50", json!(["win", 3])),
    ] {
        let report = ttt(&[vec!["solve", "--json"], flags.split(' ').collect()].concat()).json();
        assert_eq!(json!([report["result"], report["plies"]]), expected);
    }
}

#[test]
fn a_drawing_names_its_rules_beyond_3x3() {
    for format in [&[][..], &["--svg"]] {
        let analyze =
            |flags: &[&str]| ttt(&[&["analyze", "--moves=0"], flags, format].concat()).out;
        assert!(analyze(&["--size=4x4"]).contains("4x4, line 4"));
        assert!(analyze(&["--misere"]).contains("3x3, line 3, misère"));
        assert!(!analyze(&[]).contains("line 3"));
    }
}

#[test]
fn a_time_that_solving_a_table_would_overrun_is_refused() {
    for command in [&["best", "--moves="][..], &["analyze", "--moves="], &["play"]] {
        let run = |size| ttt(&[command, &["--misere", "--max-time=1", size]].concat());
        run("--size=5x4").assert_refused("--table");
        assert_eq!(run("--size=4x3").code, 0);
    }
}

#[test]
fn an_export_of_no_position_is_an_error() {
    for (flags, cause) in [
        ("--sample 10 --size 8x8 --line 2", "end too soon"),
        ("--sample 10 --min-depth 9", "there are none"),
        ("--size 8x8 --line 5 --sample 5 --min-depth 65", "of depth 65"),
        ("--min-depth 9 --format csv", "no position of depth 9"),
    ] {
        ttt(&Vec::from_iter(["export"].into_iter().chain(flags.split(' ')))).assert_refused(cause);
    }
}
