//! The files that `label` reads.

use serde_json::json;

use crate::{Run, piped, ttt};

const BOARDS: [&str; 2] = ["X.X.O....", ".X..O...."];

fn label(input: impl AsRef<[u8]>) -> Run {
    piped(&["label"], input)
}

fn csv_rows(run: &Run) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(run.out.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn every_kind_of_file_gives_the_same_boards() {
    for file in [
        "X.X.O....\n-X--O----",
        "\n\nX.X.O....\r\n  \r\n-X--O----\r\n",
        "X.X.O....\r-X--O----\r",
        "board\nX.X.O....\nb,x,b,b,o,b,b,b,b\n",
        "id,Board\n1,X.X.O....\n2,\"b,x,b,b,o,b,b,b,b\"\n",
        "id\tposition\n1\tX X O    \n2\t X  O    \n",
        "1,X.X.O....,first\n2,.X..O....,second\n",
        "board\n\"X.X\n.O.\n...\"\n\"['', 'X', '', '', 'O', '', '', '', '']\"\n",
        "x,b,x,b,o,b,b,b,b\nb,x,b,b,o,b,b,b,b\n",
        "\"x\",\"b\",\"x\",\"b\",\"o\",\"b\",\"b\",\"b\",\"b\"\n\"b\",\"x\",\"b\",\"b\",\"o\",\"b\",\"b\",\"b\",\"b\"\n",
        "x,b,x,b,o,b,b,b,b,positive\nb,x,b,b,o,b,b,b,b,negative\n",
        "1;X;;X;;O;;;;\n2;;X;;;O;;;;\n",
        "TL,TM,TR,ML,MM,MR,BL,BM,BR,winner\nx,b,x,b,o,b,b,b,b,x\nb,x,b,b,o,b,b,b,b,o\n",
        "BL,BM,BR,ML,MM,MR,TL,TM,TR\nb,b,b,b,o,b,x,b,x\nb,b,b,b,o,b,b,x,b\n",
        "c8,c7,c6,c5,c4,c3,c2,c1,c0\n,,,,O,,X,,X\n,,,,O,,,X,\n",
        "0,1,2,3,4,5,6,7,8\nX,,X,,O,,,,\n,X,,,O,,,,\n",
        ",0,1,2,3,4,5,6,7,8\n0,X,,X,,O,,,,\n1,,X,,,O,,,,\n",
        "Tuesday's games;;\n;;\nid;board;\n1;X.X.O....;\n;;\n2;.X..O....;\n",
        "Games,,,,,,,,,\n,,,,,,,,,\nTL,TM,TR,ML,MM,MR,BL,BM,BR,id\nx,b,x,b,o,b,b,b,b,1\nb,x,b,b,o,b,b,b,b,2\n",
        "Board,,,,,,,,\nc1,c2,c3,c4,c5,c6,c7,c8,c9\nx,b,x,b,o,b,b,b,b\nb,x,b,b,o,b,b,b,b\n",
        "sep=;\nboard;note\nX.X.O....;1,5\n.X..O....;2,5\n",
        "{\"board\":\"X.X.O....\"}\n{\"board\":[null,\"x\",null,null,\"o\",null,null,null,null]}\n",
        "{\n  \"board\": \"X.X.O....\"\n}\n{\n  \"board\": \".X..O....\"\n}\n",
        "[\"X.X.O....\", \".X..O....\"]",
        "[\n  {\"board\": \"X.X.O....\", \"note\": \"],\\\"\"},\n  {\"board\": \".X..O....\"}\n]\n",
        "[[\"X\",\"\",\"X\",\"\",\"O\",\"\",\"\",\"\",\"\"],[\"\",\"X\",\"\",\"\",\"O\",\"\",\"\",\"\",\"\"]]",
        "[[\"X X\",\" O \",\"   \"],[\" X \",\" O \",\"   \"]]",
    ] {
        let run = label(file);
        assert_eq!(
            (run.code, run.column("board")),
            (0, BOARDS.map(String::from).to_vec()),
            "{file:?} {run:?}"
        );
    }
    for empty in ["", "\n", "[]", "id,board\n"] {
        assert_eq!((label(empty).code, label(empty).out), (0, String::new()));
    }
}

#[test]
fn every_encoding_gives_the_same_records() {
    let text = "board,note\r\nX.X.O....,café\r\n";
    let clean = label(text).out;
    assert!(clean.contains("\"note\":\"café\""));
    let marked = format!("\u{feff}{text}");
    assert_eq!(label(&marked).out, clean);
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(label(marked.encode_utf16().flat_map(encode).collect::<Vec<_>>()).out, clean);
    }
    let unmarked = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (encoding, file) in [("utf-16le", &*unmarked), ("latin1", b"board,note\nX.X.O....,caf\xe9")]
    {
        assert_eq!(piped(&["label", "--encoding", encoding], file).out, clean);
        let run = label(file);
        assert!(
            run.code == 2 && run.err.contains("--encoding") && !run.out.contains("draw"),
            "{run:?}"
        );
    }
    let run = label(b"board,name\nX........,\xef\xbf\xbd\nX........,\xa3\n");
    assert_eq!(run.column("status"), ["in_progress", "error"]);
    label(b"board,\xe8\xec\xff\nX........,a\n").assert_refused("--encoding");
}

#[test]
fn a_player_column_is_honoured_over_the_flag() {
    let file = "board,To Move\n.........,x\n.........,O\n.........,\n";
    assert_eq!(label(file).column("player"), ["X", "O", "X"]);
    assert_eq!(piped(&["label", "--player=O"], file).column("player"), ["X", "O", "O"]);
    for (cells, turn, side) in [("--cells=0,1,-1", "-1", "O"), ("--cells=0,1,2", "0", "X")] {
        let run = piped(&["label", cells], format!("board,turn\n000000000,{turn}\n"));
        assert_eq!(run.column("player"), [side]);
    }
    assert_eq!(
        piped(&["label", "--cells=0,1,-1"], "board,player\n000000000,-1\n").column("player"),
        ["O"]
    );

    assert!(label("board,player\n.........,both\n").err.contains("line 2: the player is \"both\""));
}

#[test]
fn other_columns_are_kept_exactly() {
    let record =
        label("score,board,input_score,note,note\n007,X........,b,\"c, \"\"d\"\"\ne\",f\n").json();
    for (name, value) in [
        ("input_input_score", "007"),
        ("input_score", "b"),
        ("note", "c, \"d\"\ne"),
        ("note_4", "f"),
    ] {
        assert_eq!(record[name], value, "{record}");
    }
    let run = label(
        "[{\"id\": 123456789012345678901234567890, \"tags\": [\n 1.50,\n null], \"board\": \"X........\"}]",
    );
    assert!(run.out.ends_with(",\"id\":123456789012345678901234567890,\"tags\":[1.50,null]}\n"));
}

#[test]
fn padding_columns_add_nothing() {
    assert_eq!(label("X........,a,,\n").out, label("X........,a\n").out);
    assert_eq!(label("X........,\nX........,late\n").column("column_2"), ["null", "late"]);
}

#[test]
fn csv_text_never_becomes_a_formula() {
    let notes =
        ["=1+1", "+A1", "-A1", "@x", " =1", "\t1", "-inf", "-1+1", "-5", "+1.5e3", "-", "a;=1"];
    let rows = notes.map(|note| json!({"board": "-X--O----", "=name": note}).to_string() + "\n");
    let run = piped(&["label", "--format=csv"], rows.concat() + "=cmd()\n");
    let rows = csv_rows(&run);
    let column: Vec<&str> = rows.iter().map(|row| &*row[9]).collect();
    assert_eq!(
        column,
        [
            "'=name", "'=1+1", "'+A1", "'-A1", "'@x", "' =1", "'\t1", "-inf", "'-1+1", "-5",
            "+1.5e3", "-", "a;=1", ""
        ]
    );
    assert_eq!(rows[13][..3], ["'=cmd()", "", "error"]);
}

#[test]
fn json_fields_that_come_late_are_never_dropped_from_csv() {
    let rows = "{\"board\":\"X........\",\"a\":1}\n{\"board\":\"X........\",\"b\":2}\n";
    let stream = piped(&["label", "--format=csv"], rows);
    assert!(
        stream.code == 2 && stream.err.contains("line 2: the CSV header has no column for \"b\"")
    );
}

#[test]
fn empty_cells_are_the_empty_board_or_a_blank_row() {
    let header = "c1,c2,c3,c4,c5,c6,c7,c8,c9";
    for (file, boards) in [
        ("         \n   \n".into(), &["........."][..]),
        ("id,board\n1,         \n,\n".into(), &["........."]),
        ("X,,,,,,,,\n,,,,,,,,\n".into(), &["X........", "........."]),
        ("x,b,b,b,b,b,b,b,b\n,,,,,,,,\n".into(), &["X........"]),
        (format!("{header}\n,,,,,,,,\n"), &["........."]),
        (format!("{header},id\n,,,,,,,,,1\n,,,,,,,,,\n"), &["........."]),
        (format!("{header}\n,,,,,,,,\nx,b,b,b,b,b,b,b,b\n"), &["X........"]),
    ] {
        let run = label(&file);
        assert!(run.code == 0 && run.column("board") == boards, "{file:?} {run:?}");
    }
}

#[test]
fn a_bad_row_is_reported_by_line_and_the_rest_are_labelled() {
    let long = "X".repeat(2_000_000);
    for (file, line, cause) in [
        ("A title\nX.X.O....\n.X..O....\n".into(), 1, "square 0 holds 'A'"),
        ("X.X.O....\r\n\r\nX.X.O...\r\n.X..O....".into(), 3, "8 squares"),
        ("Games\nx,b,x,b,o,b,b,b,b,1\nb,x,b,b,o,b,b,b,b,2\n".into(), 1, "before its board"),
        ("id,board\n1,X.X.Q....\n2,X.X.O....\n3,.X..O....\n".into(), 2, "square"),
        ("X.X.O....\nx,b,x,b,o,b,b,b,b,b\n.X..O....".into(), 2, "10 squares"),
        ("board,note\nX.X.O....,\"a\nb\"\n,lost\n.X..O....,\n".into(), 4, "no board"),
        ("board,note\nX.X.O....,a\nX........,b,c\n.X..O....,d\n".into(), 3, "3 columns, not 2"),
        ("board,note\nX........,\"open\nX.X.O....,\"b\"\n.X..O....,c\n".into(), 2, "quote"),
        (
            "{\"board\":\"X.X.O....\"}\n{\"board\":\n{\"board\":\".X..O....\"}\n".into(),
            2,
            "not valid JSON",
        ),
        (r#"["X.X.O....", ".X..O....", {"a": NaN}]"#.into(), 1, "JSON has no NaN"),
        ("{\"a\":NaN}\n{\"board\":\"X.X.O....\"}\n.X..O....".into(), 1, "JSON has no NaN"),
        ("[\"X.X.O....\",\n17,\n\".X..O....\"]".into(), 2, "number"),
        ("[\"X.X.O....\",\n\".X..O....\",\n".into(), 3, "ends before its array"),
        (format!("X.X.O....\n{long}\n.X..O....\n"), 2, "1048576 bytes"),
        (format!("[\"X.X.O....\",\".X..O....\",\n{{\"a\":\"{long},\"}}]"), 2, "1048576 bytes"),
    ] {
        let run = label(&file as &String);
        let (errors, good): (Vec<_>, Vec<_>) =
            run.records().into_iter().partition(|r| r["status"] == "error");
        assert!(
            run.code == 2 && run.err.contains(&format!("line {line}: ")) && run.err.contains(cause),
            "{run:?}"
        );
        assert!(errors.len() == 1 && errors[0]["line"] == line, "{run:?}");
        assert!(good.iter().map(|record| &record["board"]).eq(&BOARDS), "{run:?}");
    }
    ttt(&["label", "no such file"]).assert_refused("no such file");
}

#[test]
fn unreachable_rows_get_one_note_unless_strict() {
    let file = "X........\nXX.......\nXXX......\n";
    let run = label(file);
    assert!(run.code == 0 && run.err.lines().count() == 1 && run.err.contains("line 2"));
    assert_eq!(
        piped(&["label", "--strict"], file).column("status"),
        ["in_progress", "error", "error"]
    );
}

/// Without a limit, a file with no board would be held in memory whole.
#[test]
fn the_search_for_the_first_row_ends() {
    let run = |bad_row: &str, count| {
        label(format!("{bad_row}\n").repeat(count) + "id,board\n7,XX..O....\n")
    };
    assert_eq!(run("a,a", 250).column("status"), ["in_progress"]);
    run("a,a", 300).assert_refused("no row can be read");
    run(&"a".repeat(100_000), 50).assert_refused("no row can be read");
}

#[test]
fn a_repeated_line_gets_the_same_record() {
    let lines = "XX..O....\nXX..O.... X\nXX..O...\n{\"board\":\".........\",\"id\":1}\n";
    let mut records = piped(&["label"], lines.repeat(2)).records();
    records.iter_mut().for_each(|record| record["line"] = 0.into());
    assert_eq!(records[..4], records[4..]);
    assert_eq!(
        [&records[4]["player"], &records[5]["player"], &records[7]["id"]].map(|v| v.to_string()),
        ["\"O\"", "\"X\"", "1"]
    );
}

#[test]
fn control_characters_are_kept_in_a_pipe_and_spelled_out_on_a_terminal() {
    let file = "board,note\nX........,a\x1b[2Jb\n";
    assert!(piped(&["label", "--format=csv"], file).out.ends_with(",a\x1b[2Jb\n"));
    #[cfg(target_os = "linux")]
    crate::pty::Pty::run(&format!("printf '{file}' | $ttt label --format=csv"), 200, 10)
        .wait_until(|screen| screen.contains(",a\\u001b[2Jb"));
}

#[test]
fn csv_keeps_infinite_numbers_and_reads_back_the_boards_that_it_guards() {
    let file = "board,next,value\n-X-------,-X--O----,-inf\n";
    let csv = piped(&["label", "--format", "csv", "--board-column", "board"], file).out;
    assert!(csv.ends_with(",'-X--O----,-inf\n"), "{csv}");
    let again = piped(&["label", "--board-column", "next", "--player-column", "none"], csv);
    assert_eq!(again.column("board"), [".X..O...."]);
}
