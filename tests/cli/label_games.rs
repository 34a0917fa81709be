//! Moves and games as people log them.

use serde_json::{Value, json};

use crate::{Run, label_layout::both_ways, piped, ttt};

fn label(flags: &str, file: &str) -> [Run; 2] {
    both_ways(&Vec::from_iter(["label"].into_iter().chain(flags.split_whitespace())), file)
}

#[test]
fn every_move_of_every_position_gets_its_verdict() {
    let (mut file, mut expected) = (String::from("board,player,pick\n"), Vec::new());
    for record in ttt(&["export", "--unique"]).records() {
        for square in 0..9 {
            let moves = record["moves"].as_array().unwrap();
            expected.push(match moves.iter().find(|option| option["square"] == square) {
                None => "illegal",
                Some(option) if option["score"] == record["score"] => "best",
                Some(option) if option["result"] == record["result"] => "slower",
                Some(_) => "mistake",
            });
            file += &format!("{},{},{square}\n", record["board"], record["player"]);
        }
    }
    let run = piped(&["label", "--move-column", "pick"], file);
    assert_eq!(run.column("verdict"), expected);
    assert_eq!(run.column("played"), run.column("pick"));
}

#[test]
fn a_move_is_read_in_every_notation() {
    for (flags, text, played, verdict) in [
        ("", "5", json!(5), "best"),
        ("", "5.00", json!(5), "best"),
        ("", "np.int64(5)", json!(5), "best"),
        ("", "(1, 2)", json!(5), "best"),
        ("", "[1,2]", json!(5), "best"),
        ("", "I play C2.", json!(5), "best"),
        ("--count-from 1", "6", json!(5), "best"),
        ("--count-from 1", "(2, 3)", json!(5), "best"),
        ("--count-from 1", "c2", json!(5), "best"),
        ("--count-from 1", "0", json!(null), "illegal"),
        ("", "(0, 3)", json!(null), "illegal"),
        ("", "a4", json!(null), "illegal"),
        ("", "a1", json!(0), "illegal"),
        ("", "2,0", json!(null), "unreadable"),
        ("", "", json!(null), "unreadable"),
        ("", "O5", json!(5), "best"),
        ("", "X5", json!(null), "unreadable"),
        ("", "I would not play 5", json!(null), "unreadable"),
        ("", "not 2: <answer>middle right</answer>", json!(5), "best"),
    ] {
        let row = json!({"board": "XX.OO...X", "player": "O", "pick": text}).to_string();
        let run = piped(
            &Vec::from_iter("label --move-column pick".split(' ').chain(flags.split_whitespace())),
            row,
        );
        assert_eq!(
            (run.code, &run.json()["played"], &run.json()["verdict"]),
            (if verdict == "unreadable" && text != "X5" { 2 } else { 0 }, &played, &json!(verdict)),
            "{text}"
        );
    }
}

#[test]
fn a_game_is_read_however_it_is_listed() {
    for (flags, file) in [
        ("--game-column moves", "id,moves\n1,\"[4, 1, 8]\"\n2,[0]\n"),
        ("--game-column moves", "moves\n4,1,8\n0\n"),
        ("--game-column 1 --header", "moves\n4 1 8\n0\n"),
        ("--game-column 1", "[4, 1, 8]\n[0]\n"),
        ("--game-column 1", "4,1,8\n0\n"),
        ("--game-column 1", "4 1 8,1\n0,0\n"),
        ("--game-column 2 --player-column none", "X;418\nO;0\n"),
        ("--game-column g", "g\tw\nb2-b1-c3\tX\na1\tO\n"),
        ("--game-column g", "g\tw\n4 -> 1 -> 8\tX\n(0, 0)\tO\n"),
        ("--game-column g", "g\tw\n[(1, 1), (0, 1), (2, 2)]\tX\n[(0, 0)]\tO\n"),
        ("--game-column g", "{\"g\": [[1,1],[0,1],[2,2]]}\n{\"g\": [0, null]}\n"),
        ("--game-column g", "g\tw\n1. b2 b1 2. c3\tX\na1 - -\tO\n"),
        ("--game-column g", "g\tw\n4 - 1 - 8\tX\n[0. nan]\tO\n"),
        ("--game-column g", "g\tw\nX4 O1 X8\tX\ntop-left\tO\n"),
        ("--game-column g", "g\tw\ncentre, top middle, bottom right\tX\nx(0,0)\tO\n"),
        ("--game-column 1-9", "4,1,8\n0\n"),
        (
            "--game-column 1-4 --header",
            "Move 1,Move 2,Move 3,Move 4,class\n4,1,8,?,win\n0,?,?,?,loss\n",
        ),
        ("--game-column m1-m4 --count-from 1", "id,m1,m2,m3,m4\n1,5,2.0,9.0,\n2,1,,,\n"),
        ("--game-column 1 --input-format json", "[[4,1,8],[0]]"),
    ] {
        for run in label(flags, file) {
            assert_eq!(
                run.column("board"),
                [".........", "....X....", ".O..X....", "........."],
                "{file} {run:?}"
            );
            assert_eq!(run.column("played"), ["4", "1", "8", "0"], "{file}");
            assert!(run.code == 0 && run.column("verdict")[1] == "mistake");
        }
    }
}

#[test]
fn an_illegal_move_ends_its_game_and_not_the_file() {
    let file = "game,first,moves\na,X,4 4 0\nb,O,0 3 1 4 2 5 8\nc,X,\nd,X,4 resign 0\ne,X,9 0\n";
    let [run, _] = label("--game-column moves --player-column first --format csv", file);
    let mut rows = csv::Reader::from_reader(run.out.as_bytes());
    assert!(rows.headers().unwrap().iter().skip(9).eq([
        "played",
        "verdict",
        "game",
        "first",
        "input_moves"
    ]));
    let rows = rows
        .records()
        .map(|row| [11, 1, 9, 10].map(|column| row.as_ref().unwrap()[column].to_owned()).join(" "));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "a X 4 best",
            "a O 4 illegal",
            "b O 0 best",
            "b X 3 mistake",
            "b O 1 best",
            "b X 4 slower",
            "b O 2 best",
            "b X 5 illegal",
            "c   ",
            "d X 4 best",
            "d O  unreadable",
            "e X  illegal"
        ]
    );
    assert!(
        run.code == 2
            && run.err.contains("line 4: the game has no moves")
            && run.err.contains("--count-from")
    );
}

#[test]
fn recorded_games_can_be_graded() {
    let run = piped(&["grade", "--json", "--answers", "-", "--game-column", "1"], "4 1 8\n");
    assert_eq!((&run.json()["positions"], &run.json()["mistakes"]), (&json!(3), &json!(1)));
}

#[test]
fn moves_stand_in_for_a_board() {
    for (args, board, player) in [
        (&["--moves", "4 0 8"][..], "O...X...X", "O"),
        (&["--moves", "[5, 1, 9]", "--count-from", "1"], "O...X...X", "O"),
        (&["--moves", "b2,a1,c3", "--player", "X"], "X...O...O", "X"),
        (&["--moves", ""], ".........", "X"),
        (&["--moves", "11", "--size", "4x3"], "...........X", "O"),
    ] {
        let record = ttt(&[&["analyze", "--json"], args].concat()).json();
        assert_eq!((&record["board"], &record["player"]), (&json!(board), &json!(player)));
    }
    assert_eq!(ttt(&["best", "--moves", "0 4 1"]).out, "2\n");
    ttt(&["best", "--moves", "4 4"]).assert_refused("move 2 is illegal");
    ttt(&["best", "--moves", "4 9"]).assert_refused("--count-from");
    ttt(&["best", "--moves", "4 what"]).assert_refused("move 2 is not");
    ttt(&["best", "--moves", "4", "X........"]).assert_refused("cannot be used with");
}

#[test]
fn a_list_is_read_whole_or_refused() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/move-lists.json")).unwrap();
    for case in cases {
        let run = ttt(&["analyze", "--json", "--moves", case["moves"].as_str().unwrap()]);
        if case["or_refused"] != true || run.code != 2 {
            let record = run.json();
            assert_eq!((&record["board"], &record["player"]), (&case["board"], &case["player"]));
        }
    }
    ttt(&["best", "--moves", "0 4 - 1"]).assert_refused("move 3 is blank");
    ttt(&["best", "--moves", "O4 X0", "--player", "X"]).assert_refused("--player");

    let file = "player,moves\n,4 X0\nX,O4 X0\n,X4 X0\n,4 ? 0\n";
    let run = piped(&["label", "--game-column", "moves"], file);
    assert_eq!(run.column("player"), ["O", "X", "null", "null", "null"]);
    assert_eq!(run.column("line")[2..], ["3", "4", "5"]);
}

#[test]
fn a_note_says_how_the_moves_were_read() {
    for run in label("--game-column 2-5", include_str!("../cases/inputs/dashes.csv")) {
        assert!(run.code == 2 && run.err.contains("a square's number such as 4"), "{run:?}");
    }

    let grade = |flag| {
        let args = ["grade", "--json", "--answers", "-", "--cells=-1,1,0", flag];
        piped(&args, include_str!("../cases/inputs/from-one.csv"))
    };
    let unsaid = grade("--player-column=none");
    assert!(unsaid.code == 2 && unsaid.err.contains("error: the moves seem to count from 1"));
    assert_eq!(grade("--count-from=0").code, 0);
    for run in label("--game-column 1", "5 1 9\n1 2\n") {
        assert!(run.code == 2 && run.err.contains("--count-from 1"), "{run:?}");
    }
    let run = grade("--count-from=1");
    assert!(run.code == 0 && run.json()["mistakes"] == 0 && !run.err.contains("--count-from"));
}
