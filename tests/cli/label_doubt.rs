//! Files that have two readings, or none, and the flags that settle them.

use crate::{
    Run,
    label_layout::{both_ways, is_refused_once, positions},
    piped, ttt,
};

macro_rules! input {
    ($name:literal) => {
        include_str!(concat!("../cases/inputs/", $name))
    };
}

/// Runs a command on a file and on a pipe, which must give the same.
#[track_caller]
fn run(command: &str, file: impl AsRef<[u8]>) -> Run {
    let [named, piped] = both_ways(&Vec::from_iter(command.split(' ')), file);
    assert_eq!((named.code, &named.out, &named.err), (piped.code, &piped.out, &piped.err));
    named
}

#[test]
fn a_doubtful_file_is_refused_with_the_flag_that_then_reads_it() {
    let x_wins = &["XX.OO.... X"][..];
    for (file, flags, rows) in [
        ("id,game\n1,XX.OO....\n", "--board-column game", x_wins),
        ("a,b,c,d,e,f,g,h,i\nX,X,,O,O,,,,\n", "--board-column a-i", x_wins),
        ("q0,q1,q2,q3,q4,q5,q6,q7,q8\nX,X,,O,O,,,,\n", "--board-column q0-q8", x_wins),
        ("c0,c1,c2,c3,c4,c5,c6,c7,c8,c9\n,X,X,,O,O,,,,\n", "--board-column c1-c9", x_wins),
        ("board,state\nXX.OO....,open\n", "--board-column board", x_wins),
        ("board,board\nX........,XX.OO....\n", "--board-column 2", x_wins),
        ("at,0,1,2,3,4,5,6,7,8\nXX.OO....,,,,,,,,,\n", "--board-column at", x_wins),
        ("| obs |\n|---|\n| XX.OO.... |\n", "--board-column obs", x_wins),
        ("{\"obs\":\"XX.OO....\"}\n", "--board-column obs", x_wins),
        (
            input!("previous.csv"),
            "--board-column current",
            &["......... X", "....X.... O", "O...X.... X"],
        ),
        ("board,player,turn\nXX.OO....,X,O\n", "--player-column turn", &["XX.OO.... O"]),
        ("XX.OO....,O\n", "--player-column 2", &["XX.OO.... O"]),
        ("1,2,3,4,5,6,7,8,9\nX,X,3,O,O,6,7,8,9\n", "--no-header", &["......... X", "XX.OO.... X"]),
        ("1,2,3,4,5,6,7,8,9\n", "--no-header", &["......... X"]),
        ("1,,,,,,,,,\n2,X,X,,O,O,,,,\n", "--no-header", &["......... X", "XX.OO.... X"]),
    ] {
        let (refused, flag) = (run("label", file), flags.split(' ').next().unwrap());
        assert!(is_refused_once(&refused) && refused.err.contains(flag), "{file} {refused:?}");
        let read = run(&format!("label {flags}"), file);
        assert!(read.code == 0 && positions(&read) == rows, "{file} {read:?}");
    }
}

#[test]
fn a_refusal_shows_the_columns_and_recommends_none() {
    for (command, file, flag) in [
        ("label", input!("bad-rows-first.csv"), "--no-header"),
        ("label", input!("pending.csv"), "--no-header"),
        ("label", "X........,XO.......\n", "--board-column"),
        ("label", "id,log\n1,4 0 8\n2,b2 a1\n", "--game-column"),
        ("label --game-column 1", "moves\n4 0 8\n", "--no-header"),
        ("label --game-column 1-9", "0,1,2,3,4,5,6,7,8\n4,0,8\n", "--no-header"),
        ("label --move-column move", input!("blank-first.csv"), "--board-column"),
        ("grade --answers", input!("two-sides.csv"), "--player-column"),
        ("grade --answers", input!("latency.csv"), "--move-column"),
        ("grade --answers", input!("truth.csv"), "--move-column"),
        ("grade --answers", "board,best_move\nXX.OO....,2\n", "--move-column"),
        ("grade --answers", "board,move,Move\nXX.OO....,2,5\n", "--move-column"),
        ("label --cells=0,1,2", input!("keys.json"), "must be converted"),
    ] {
        let refused = run(command, file);
        assert!(is_refused_once(&refused) && refused.err.contains(flag), "{file} {refused:?}");
        let mut after_flags = refused.err.split("-column ").skip(1);
        assert!(!after_flags.any(|rest| rest.starts_with(char::is_numeric)), "{refused:?}");
        assert!(refused.err.contains("The columns are 1") || flag == "--no-header", "{refused:?}");
    }
}

#[test]
fn no_row_is_dropped_or_made_up() {
    let (good, bad) = ("in_progress", "error");
    for (command, file, statuses) in [
        ("label --no-header", input!("pending.csv"), &[bad, good][..]),
        ("label", input!("total.csv"), &[good, bad]),
        ("label", "x,o,x,x,o,o,o,x,x\nx,b,b,b,b,b,b,b,b\n,,,,,,,,\n", &["draw", good]),
        ("label", input!("missing.arff"), &[good, bad]),
        ("label", "X........\n```\nXO.......\n", &[good, bad, good]),
        ("label", "X........\n```\n", &[good, bad]),
        ("label", "```\nX........\n```\nXO.......\n```\n\n", &[good, bad, good]),
        ("label", "position,X........\nposition,XO.......\n", &[good, good]),
        ("label", "kind,board\nstate,XQ.......\nstate,XO.......\n", &[bad, good]),
        ("label", ",X........,0\nX........,X...O....,4\n", &[good, bad]),
        ("label", "board,turn\nXX.OO....,O\nXX.OO....,5\n", &[good, bad]),
        ("label", "board,turn\nXX.OO....,5\nXX.OO....,O\n", &[good, bad]),
        (
            "label",
            "{\"board\":\".........\",\"turn\":1}\n{\"board\":\".........\",\"turn\":\"O\"}",
            &[good, bad],
        ),
        ("label", "{\"board\":\".........\"}\n{\"board\":null}\n{}\n", &[good, bad, bad]),
    ] {
        let labelled = run(command, file);
        assert_eq!(labelled.column("status"), statuses, "{file} {labelled:?}");
        assert_eq!(labelled.code, if statuses.contains(&bad) { 2 } else { 0 });
    }
    let arff = input!("missing.arff");
    assert_eq!(run("label", arff).records()[0]["note"], "it's");
    let last_missing = arff.replace("x,x,?,o,o,b,b,b,b", "x,o,x,x,o,o,o,x,?");
    assert!(run("label", last_missing).err.contains("is missing"));

    let flags = "--size 4x4 --move-column reply --require-perfect --answers";
    assert_eq!(run(&format!("grade {flags}"), input!("fenced-reply.csv")).code, 1);
    let coded = run("label --cells=0,1,2 --move-column move", input!("turn-code.csv")).json();
    assert_eq!([&coded["player"], &coded["verdict"]], ["O", "best"]);
}

#[test]
fn the_names_of_a_larger_board_are_not_taken_for_a_smaller_one() {
    let lettered = (0..16).map(|at| format!("{}{}", char::from(b'a' + at % 4), at / 4 + 1));
    let numbered = (0..16).map(|at| format!("c{at}"));
    for names in [Vec::from_iter(lettered), Vec::from_iter(numbered)] {
        let file = format!("{}\nX{}\n", names.join(","), ",.".repeat(15));
        assert_eq!(run("label --size 4x4", &file).code, 0);
        assert!(run("label", &file).code == 2 && run("label", &file).err.contains("--size"));
    }
}

#[test]
fn a_letter_is_a_blank_only_beside_its_own_kind() {
    piped(&["best", "--size=5x5", "--line=4", "-"], input!("black.txt")).assert_refused("--cells");
    for board in ["X.b......", "x,?,o,b,b,b,b,b,b", "x,e,,,,,,,o"] {
        ttt(&["best", board]).assert_refused("--cells");
    }
    let coded = piped(
        &["analyze", "--json", "--size=5x5", "--line=4", "--cells=,b,w", "-"],
        input!("black.txt"),
    );
    assert_eq!(coded.json()["board"], "............X............");
    assert_eq!(ttt(&["best", "XXbBObbbb"]).out, "2\n");
}

#[test]
fn a_board_of_another_size_is_blamed_on_that() {
    ttt(&["best", "--moves", input!("wide-moves.txt").trim()]).assert_refused("--size");
    let zeros = piped(&["best", "-"], input!("zeros.txt"));
    assert!(zeros.err.contains("--size") && !zeros.err.contains("labels"), "{zeros:?}");
    ttt(&["best", &".".repeat(36)]).assert_refused("--size 6x6 or 9x4");
}

#[test]
fn a_file_that_is_no_text_is_called_so() {
    let pickle = &include_bytes!("../stored/python-0.2.pickle")[..];
    for file in [pickle, b"\x1f\x8b\x08\x08 \n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        for command in ["label", "label --encoding windows-1252", "label --input-format csv"] {
            let refused = run(command, file);
            assert!(is_refused_once(&refused) && refused.err.contains("not text"), "{refused:?}");
            assert!(!refused.err.contains("--encoding"));
        }
    }
    #[cfg(unix)]
    for format in ["lines", "json", "csv"] {
        ttt(&["label", "/dev/zero", "--input-format", format]).assert_refused("not text");
    }
}

/// Each of these would take hours if its time grew with the square of its size.
#[test]
fn large_odd_files_come_to_an_end() {
    assert_eq!(run("label", ",".repeat(800_000)).out, "");
    let stray_quotes = "board,a,b\n".to_owned() + &"X........,x\",\"y\n".repeat(50_000);
    assert_eq!(piped(&["label", "--format=csv"], stray_quotes).out.lines().count(), 50_001);
    let names = String::from_iter((0..80_000).map(|number| format!("n{number}a1,")));
    run("label", format!("{names}board\nX........\n")).assert_refused("limit of 10000 columns");
}

#[test]
fn a_side_is_read_through_its_decoration_or_is_a_bad_row() {
    for (side, player) in [("**O**", "O"), ("Player.O", "O"), ("O (AI)", "null")] {
        assert_eq!(
            run("label", format!("board,turn\nXO.......,{side}\n")).column("player"),
            [player]
        );
    }
}

#[test]
fn rows_above_a_header_are_no_title() {
    let file = "X...O....,1\nboard,move\nX........,4\n";
    run("label --move-column move", file).assert_refused("line 1 holds a board");
}

#[test]
fn a_range_goes_by_names_where_both_its_ends_are_names() {
    let file = "0,1,2,3,4,5,6,7,8,9\n7,X,,,,O,,,,\n";
    assert_eq!(positions(&run("label --header --board-column 1-9", file)), ["X...O.... X"]);
}
