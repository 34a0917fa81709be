//! `label` beyond 3×3.

use serde_json::{Value, json};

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
        let expected = expected.map(|mut record| {
            record.as_object_mut().unwrap().remove("ranking");
            record
        });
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

fn on_8x8(x: &[usize], o: &[usize]) -> String {
    let mark = |square| {
        if x.contains(&square) {
            'X'
        } else if o.contains(&square) {
            'O'
        } else {
            '.'
        }
    };
    (0..64).map(mark).collect()
}

#[test]
fn what_the_limit_leaves_unproved_is_unknown() {
    // The boards differ only past square 31.
    let (open, won) = (on_8x8(&[28], &[35]), on_8x8(&[60, 61, 62, 63], &[40, 42, 44, 46]));
    let args = ["label", "--size=8x8", "--line=5", "--max-nodes=100", "--move-column=2"];
    let file = format!("{open},d4\n{won},59\n{won},h8\n");
    let run = piped(&args, &file);
    let records = run.records();
    let head = |record: &Value| {
        json!([record["result"], record["plies"], record["best_move"], record["best_moves"]])
    };
    assert_eq!(head(&records[0]), json!(["unknown", null, null, []]));
    assert_eq!(records[0]["moves"][61], json!({"square": 63, "result": "unknown", "plies": null}));
    assert_eq!(head(&records[1]), json!(["win", 1, 59, [59]]));
    assert_eq!(run.column("verdict"), ["unknown", "best", "illegal"]);
    assert!(run.code == 0 && run.err.contains("unknown for 1 of the positions"), "{}", run.err);

    let csv = piped(&[&args[..], &["--format=csv"]].concat(), &file).out;
    assert!(csv.contains(",in_progress,true,unknown,,,,,27,unknown,"), "{csv}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_gives_the_same_records_on_any_number_of_cores() {
    let mut random = fastrand::Rng::with_seed(1);
    let file = tempfile::NamedTempFile::new().unwrap();
    let board = |_| {
        let mut cells = Vec::from_iter("XXXOOO".chars().chain(['.'; 30]));
        random.shuffle(&mut cells);
        String::from_iter(cells) + "\n"
    };
    std::fs::write(&file, String::from_iter((0..40).map(board))).unwrap();
    let path = file.path().to_str().unwrap();
    let label = || ttt(&["label", "--size=6x6", "--line=4", "--max-nodes=300", path]).out;
    let on_all = label();
    // A child has the cores of the thread that starts it.
    let on_one = std::thread::scope(|scope| {
        let pinned = scope.spawn(|| {
            let mut cores = rustix::thread::CpuSet::new();
            cores.set(rustix::thread::sched_getcpu());
            rustix::thread::sched_setaffinity(None, &cores).unwrap();
            label()
        });
        pinned.join().unwrap()
    });
    assert!(on_one == on_all && on_one.contains("unknown") && on_one.contains("win"));
}
