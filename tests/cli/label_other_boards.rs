//! `label` beyond 3×3.

use serde_json::Value;

use crate::{piped, ttt};

#[test]
fn each_record_is_the_one_that_analyze_gives() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("4x3.ttt");
    let table = table.to_str().unwrap();
    assert_eq!(ttt(&["solve", "--size", "4x3", "--output", table]).code, 0);
    for (rules, boards) in [
        (&["--size", "4x4"][..], ["X....O..........", "XXX.OOO........."]),
        (
            &["--size", "5x5", "--line", "4"],
            ["XO.OX.XO.O.XX.OO.X.......", "XXX..OOO................."],
        ),
        (&["--misere"], ["X........", "XX.OO...."]),
        (&["--table", table], ["X...........", "XX..OO......"]),
    ] {
        let run = piped(&[&["label"], rules].concat(), boards.join("\n"));
        let expected =
            boards.map(|board| ttt(&[&["analyze", "--json", board], rules].concat()).json());
        assert_eq!((run.code, run.records()), (0, Vec::<Value>::from(expected)));
    }
}

#[test]
fn columns_and_arrays_follow_the_size() {
    let cells = "X,,,,,O,,,,,,X";
    let header = |name: fn(usize) -> String| Vec::from_iter((0..12).rev().map(name)).join(",");
    let reversed = Vec::from_iter(cells.split(',').rev()).join(",");
    for file in [
        format!("7,{cells},draw\n"),
        format!("{}\n{reversed}\n", header(|square| format!("c{square}"))),
        format!("{}\n{reversed}\n", header(|square| format!("r{}c{}", square / 4, square % 4))),
        "[\"X...\", \".O..\", \"...X\"]".into(),
        "[[\"X...\", \".O..\", \"...X\"]]".into(),
        "[\"X....O.....X\"]".into(),
    ] {
        assert_eq!(
            piped(&["label", "--size=4x3"], &file).column("board"),
            ["X....O.....X"],
            "{file}"
        );
    }
    let game = piped(&["label", "--size=4x3", "--game-column=1"], "d3 (1, 3) 10\n");
    assert_eq!(game.column("played"), ["11", "7", "10"]);
}

/// More positions than are remembered, with bad rows among them.
#[test]
fn a_long_file_keeps_its_order() {
    let exported = ttt(&["export", "--size=4x3", "--unique", "--format=csv"]).out;
    let records: Vec<&str> = exported.lines().skip(1).take(15_000).collect();
    let is_bad = |index: usize| index % 1000 == 999;
    let line = |(index, record): (usize, &&str)| {
        if is_bad(index) { "XXX.........".into() } else { record[..12].to_owned() }
    };
    let file = Vec::from_iter(records.iter().enumerate().map(line)).join("\n");
    let run = piped(&["label", "--size=4x3", "--format=csv"], file);
    assert_eq!((run.code, run.out.lines().count()), (2, 15_001));
    for (index, (found, expected)) in run.out.lines().skip(1).zip(records).enumerate() {
        assert!(
            if is_bad(index) { found.contains("error") } else { expected.starts_with(found) },
            "{found}"
        );
    }
}
