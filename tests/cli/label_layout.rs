//! How a file's layout is found, told, given by flags or refused.

use serde_json::Value;

use crate::{Run, piped, ttt};

/// Runs a command on a named file, and on the same bytes through a pipe.
pub fn both_ways(args: &[&str], file: impl AsRef<[u8]>) -> [Run; 2] {
    let named = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&named, &file).unwrap();
    [
        ttt(&[args, &[named.path().to_str().unwrap()]].concat()),
        piped(&[args, &["-"]].concat(), file),
    ]
}

pub fn positions(run: &Run) -> Vec<String> {
    let good = run.records().into_iter().filter(|record| record["status"] != "error");
    good.map(|record| format!("{} {}", record["board"], record["player"]).replace('"', ""))
        .collect()
}

pub fn is_refused_once(run: &Run) -> bool {
    run.code == 2 && run.out.is_empty() && run.err.lines().count() == 1
}

#[test]
fn the_example_files_are_read_or_refused() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/files.json")).unwrap();
    for case in cases {
        let texts = |name| case[name].as_array().into_iter().flatten().flat_map(Value::as_str);
        let is_grade = case["command"] == "grade";
        let mut args = vec![if is_grade { "grade" } else { "label" }];
        args.extend(texts("flags"));
        args.extend(["--json", "--answers"].iter().filter(|_| is_grade));
        for run in both_ways(&args, case["text"].as_str().unwrap()) {
            let is_right = if case["or_refused"] == true && run.code == 2 && run.err.contains(" --")
            {
                true
            } else if is_grade {
                run.code == 0
                    && run.json()["mistakes"] == case["mistakes"]
                    && run.json()["illegal"] == 0
            } else {
                let bad = run.records().len() - positions(&run).len();
                case["rows"].is_array()
                    && positions(&run).iter().eq(texts("rows"))
                    && bad as u64 <= case["bad_rows_allowed"].as_u64().unwrap_or(0)
                    && run.code == if bad == 0 { 0 } else { 2 }
            };
            assert!(is_right, "{case} {run:?}");
        }
    }
}

fn label(flags: &str, file: impl AsRef<[u8]>) -> [Run; 2] {
    both_ways(&Vec::from_iter(["label"].into_iter().chain(flags.split_whitespace())), file)
}

#[test]
fn what_peoples_tools_save_is_read() {
    let arff = "% a comment\n".repeat(300)
        + "@RELATION r\n@attribute 'the note' string\n@attribute board string\n@attribute turn {X,O}\n\
           @DATA\n'a, b', XX.OO...., O\n%\nc, X........, X\n";
    for (flags, file) in [
        ("", "\"board\" \"player\"\n\"1\" \"XX.OO....\" \"O\"\n\"2\" \"X........\" \"X\"\n"),
        ("", "       board player\n0  XX.OO....      O\n1  X........      X"),
        ("", "XX.OO.... O 5\nX........ X 4\n"),
        (
            "",
            "Here:\n```md\n| | board | turn |\n|--:|:--|:--|\n| 0 | `XX.OO....` | O's turn |\n| 1 | X........ | X |\n```\n",
        ),
        ("", "board|side\n---|---\nX\\|X\\|.\\|O\\|O\\|.\\|.\\|.\\|.|O\nX........|X\n"),
        ("", &arff),
        ("", "🇽\u{fe0f}🇽⬜🅾️🅾️⬜⬜⬜⬜ O\n🇽⬜⬜⬜⬜⬜⬜⬜⬜ X\n"),
        ("", "state,player,next_state\nXX.OO....,O,XX.OOO...\nX........,X,XX.......\n"),
        (
            "--board-column obs",
            "{\"obs\":\"XX.OO....\",\"who\":1,\"turn\":\"O\"}\n{\"obs\":\"X........\",\"turn\":\"X\"}",
        ),
        (
            "--cells=0,1,2",
            "# c0 c1 c2 c3 c4 c5 c6 c7 c8 player\n1 1 0 2 2 0 0 0 0 2\n1 0 0 0 0 0 0 0 0 1\n",
        ),
        ("--board-column b --player-column 1", "p,b,board\nO,XX.OO....,?\nX,X........,?\n"),
        ("--board-column 1 --player-column p", "p,1\nO,XX.OO....\nX,X........\n"),
        (
            "--board-column a-c,5-10 --player-column 4",
            "a,b,c,s,d,e,f,g,h,i\nX,X,,O,O,O,,,,\nX,,,X,,,,,,\n",
        ),
        (
            "--board-column at --player-column by",
            "[{\"at\":\"XX.OO....\",\"by\":\"O\"},{\"by\":\"x\",\"at\":\"X........\"}]",
        ),
        (
            "--separator : --no-header --board-column 2 --player-column 1",
            "O:XX.OO....\nX:X........\n",
        ),
        ("--input-format markdown --board-column 1", "at|side\n-:|-:\nXX.OO....|O\nX........|X\n"),
        ("--input-format json", "[\"XX.OO.... O\",\n\"X........ X\"]"),
    ] {
        for run in label(flags, file) {
            assert!(
                run.code == 0 && positions(&run) == ["XX.OO.... O", "X........ X"],
                "{file} {run:?}"
            );
        }
    }
    let [fenced, _] = label("", "```json\n[\n  {\"board\": \"X........\"}\n]\n```\n");
    assert_eq!((fenced.code, positions(&fenced)), (0, vec!["X........ O".into()]));
}

#[test]
fn one_line_tells_what_was_taken() {
    for run in label("", "My games\n\nid,state,turn,who,later,pick\n7,X........,O,X,XO.......,1\n")
    {
        assert_eq!(
            run.err,
            "note: reading the board from column \"state\", the side to move from column \"turn\"; \
             not used: column \"id\", column \"who\", column \"later\", column \"pick\"; \
             line 1 is skipped as a title\n"
        );
    }
    for run in label("", "{\"squares\":\"X........\",\"xIsNext\":false}\n".repeat(3)) {
        assert_eq!(
            run.err,
            "note: reading the board from field \"squares\", the side to move from the counts of \
             marks; not used: field \"xIsNext\"\n"
        );
    }
    for (flags, file) in [
        ("", "X........\nx,o,b,b,b,b,b,b,b\n"),
        ("--separator , --header --board-column b --player-column p", "b,p\nX........,O\n"),
    ] {
        for run in label(flags, file) {
            assert!(run.code == 0 && run.err.is_empty() && !run.out.is_empty(), "{run:?}");
        }
    }
    for run in label("--player-column none", "board,player\nX........,X\n") {
        assert!(run.json()["player"] == "O" && run.json()["input_player"] == "X");
    }
}

#[test]
fn a_refusal_comes_once_with_the_flags_that_settle_it() {
    for (flags, file, advice) in [
        ("", "a,b\nX........,XO.......\n", "--board-column"),
        ("", "x,b,b,b,b,b,b,b,b,o\nx,o,b,b,b,b,b,b,b,x\n", "--board-column"),
        ("", "x0y0,x1y0,x2y0,x0y1,x1y1,x2y1,x0y2,x1y2,x2y2\n,X,,,,,,,\n", "--board-column"),
        ("", "0,1,2,3,4,5,6,7,8\n1,0,0,0,0,0,0,0,0\n1,2,0,0,0,0,0,0,0\n", "--cells"),
        ("", "id,board\n1,100000000\n2,120000000\n", "--cells"),
        ("", "0,4,8,2,6,3,7\n4,0,8,2,1,7,6,3,5\n", "--game-column"),
        ("", "id,board\n1,X...............\n2,XO..............\n", "--size 4x4"),
        ("", &"x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,win\n".repeat(2), "--size"),
        ("", "id,log\n1,4 0 8\n2,b2 a1\n", "--game-column"),
        ("", "X........,X\nXOX......,draw\n", "--player-column"),
        ("", "XO.......,Player O\n", "--player-column"),
        ("", "model,output,player\ngpt,timeout,X\ngpt,XO.......,O\n", "--no-header"),
        ("", "Board games\nX........ X\n", "--player-column"),
        ("", "state,position\n.........,.........\nX........,.........\n", "--board-column"),
        ("", "0,1,2,3,4,5,6,7,8\nX,1,2,3,4,5,6,7,8\n", "--no-header"),
        ("--cells=0,1,2", include_str!("../cases/inputs/planes.csv"), "--board-column"),
        (
            "--board-column grid",
            "id,board\n1,X........\n",
            r#""grid". The columns are 1 "id": "1", 2"#,
        ),
        ("--move-column 5", "id,board\n1,X........\n", "no column 5"),
        ("", "PK\x03\x04\x14\0", "sheet as CSV"),
    ] {
        for run in label(flags, file) {
            assert!(is_refused_once(&run) && run.err.contains(advice), "{file} {run:?}");
            assert_eq!(run.err.contains("--cells"), advice == "--cells", "{run:?}");
        }
    }
}

#[test]
fn lines_that_are_no_table_get_a_record_each() {
    for run in label("", "100000000\nhello\n4,0,8,2,1,7,6,3,5\n") {
        assert_eq!(run.column("line"), ["1", "2", "3"]);
    }
}

#[test]
fn the_first_row_settles_the_layout_and_no_row_is_dropped() {
    let lettered = "a1,a2,a3,b1,b2,b3,c1,c2,c3,move\nX,X,.,O,O,.,.,.,.,a3\n";
    for (flags, file, rows) in [
        ("--move-column move", lettered, &["XO.XO.... X"][..]),
        ("--board-column a1-c3", lettered, &["XO.XO.... X"]),
        ("--board-column 1,2,3,4-9", lettered, &["XX.OO.... X"]),
        (
            "--board-column at_a1-at_c3",
            "at_a1,at_a2,at_a3,at_b1,at_b2,at_b3,at_c1,at_c2,at_c3\nX,X,,O,O,,,,\n",
            &["XO.XO.... X"],
        ),
        (
            "",
            "c0,c1,c2,c3,c4,c5,c6,c7,c8,m\n,,,,,,,,,4\n,,,,X,,,,NA,0\n",
            &["......... X", "....X.... O"],
        ),
        ("", "Board games\nid,state\n1,X........\n", &["X........ O"]),
    ] {
        for run in label(flags, file) {
            assert!(run.code == 0 && positions(&run) == rows, "{file} {run:?}");
            assert_eq!(run.err.lines().count(), 1, "{run:?}");
        }
    }
    for run in
        label("--format csv", "// saved by hand\n{\"model\":\"a\",\"board\":\"X........\"}\n")
    {
        assert!(run.code == 2 && run.out.ends_with(",4,4,a\n"), "{run:?}");
    }
    for (file, cause) in [
        ("xobbbbbb,positive\nxobbbbbbb,negative\n", "line 1 may be a header or a bad row"),
        ("board,move\nx,b,b,b,b,b,b,b,b,4\n", "--no-header"),
        ("board\nXXXOO...O\nOX.......\n", "--first"),
        (r#"{"state": {"board": "XO......."}}"#, "nested"),
    ] {
        for run in label("", file) {
            assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
        }
    }
}

#[test]
fn input_that_shows_both_sides_beginning_needs_first() {
    for file in ["O........\nO...X....\n", "O...X....\nO........\n"] {
        for run in label("", file) {
            assert!(run.code == 2 && run.err.contains("--first O"), "{run:?}");
        }
        for first in ["X", "O"] {
            let [run, _] = label(&format!("--first {first}"), file);
            assert!(run.code == 0 && positions(&run).contains(&format!("O...X.... {first}")));
        }
    }
    assert_eq!(label("", "O........\nO...X.... O\n")[0].code, 0);
    assert_eq!(label("--first O --game-column 1", "4 0\n")[0].column("player"), ["O", "X"]);
    assert_eq!(ttt(&["best", "--first", "O", "--strict", "XX.OO...."]).out, "5\n");
}

#[test]
fn the_move_that_is_graded_is_the_players() {
    let grade = |file: &str| both_ways(&["grade", "--json", "--answers"], file);
    for file in [
        "board,best_move,move\nXX.OO....,2,8\n",
        "| board | Move |\n|---|---|\n| XX.OO.... | (2, 2) |\n",
        "XX.OO.... X (2, 2)\n",
    ] {
        for run in grade(file) {
            assert!(run.json()["mistakes"] == 1 && run.err.contains("the move from"), "{run:?}");
        }
    }
    for file in [
        "board,best_move,gpt\nXX.OO....,2,8\n",
        "board,answer,prediction\nXX.OO....,2,8\n",
        "{\"board\":\"XX.OO....\",\"best_move\":2,\"gpt\":8}\n",
        "XX.OO....\nX........\n",
    ] {
        for run in grade(file) {
            assert!(is_refused_once(&run) && run.err.contains("--move-column"), "{file} {run:?}");
        }
    }
}

#[test]
fn input_without_a_row_is_a_failure() {
    for run in label("", include_str!("../cases/inputs/tokens.jsonl")) {
        assert!(is_refused_once(&run) && run.err.contains(r#"2 "good": "<|move|>"#), "{run:?}");
    }
}

#[test]
fn no_message_is_long_or_commands_a_terminal() {
    let long = "q\x1b\u{9b}".repeat(5000);
    let many = Vec::from_iter((0..2000).map(|number| format!("name_{number}_x"))).join(",");
    for (flags, file) in [
        ("", format!("board,player\nX........,{long}\n")),
        ("", format!("board,{long}\nX........,1\n")),
        ("", format!("board,{many}\nX........\n")),
        ("--board-column b", format!("{many}\n")),
        ("", format!("c0,c1,c2,c3,c4,c5,c6,c7,c8\nX,{long},,,,,,,\n")),
        ("", serde_json::json!({ &long: 1 }).to_string()),
    ] {
        for run in label(flags, file) {
            let is_tame = |line: &str| line.len() < 600 && !line.contains(char::is_control);
            assert!(!run.err.is_empty() && run.err.lines().all(is_tame), "{}", run.err);
        }
    }
}
