//! Boards as people write them.

use serde_json::Value;

use crate::{piped, ttt};

#[test]
fn the_example_forms_are_read_or_refused() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../cases/written-boards.json")).unwrap();
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let flags =
            case["flags"].as_array().into_iter().flatten().map(|flag| flag.as_str().unwrap());
        let with =
            |args: &[&'static str]| args.iter().copied().chain(flags.clone()).collect::<Vec<_>>();
        let mut runs = vec![
            ttt(&[with(&["analyze", "--json"]), vec![text]].concat()),
            piped(&with(&["analyze", "--json", "-"]), text),
        ];
        if !text.contains('\n') && !text.is_empty() {
            runs.push(piped(&with(&["label"]), text));
        }
        for run in runs {
            if case["refused"].is_string() {
                assert!(run.code == 2 && run.err.starts_with("error: "), "{case} {run:?}");
            } else {
                assert_eq!(run.json()["board"], case["board"], "{case}");
                assert!(case["player"].is_null() || run.json()["player"] == case["player"]);
            }
        }
    }
}

#[test]
fn others_of_the_same_kinds_are_read() {
    for (text, flags) in [
        ("['X', None, 'X', None, 'O', None, None, None, None]", ""),
        ("(('X', ' ', 'X'), (' ', 'O', ' '), (' ', ' ', ' '))", ""),
        ("[\n  'X',  null, 'X',\n  null, 'O',  undefined,\n  null, null, null,\n]", ""),
        ("[ 'X', <1 empty item>, 'X', <1 empty item>, 'O', <4 empty items> ]", ""),
        ("[['X' '' 'X']\n ['' 'O' '']\n ['' '' '']]", ""),
        ("['X', '-', 'X']\n['-', 'O', '-']\n['-', '-', '-']", ""),
        ("array([['X', '', 'X'], ['', 'O', ''], ['', '', '']], dtype='<U1')", ""),
        ("[\"X X\", \" O \", \"   \"]", ""),
        ("[X][ ][X]\n[ ][O][ ]\n[ ][ ][ ]", ""),
        ("\"X.X\\n.O.\\n...\"", ""),
        ("['X', '2', 'X', '4', 'O', '6', '7', '8', '9']", ""),
        ("❌2️⃣❌\n4️⃣⭕6️⃣\n7️⃣8️⃣9️⃣", ""),
        ("✖️ ⬛ ✖️ / ⬛ ⭕️ ⬛ / ⬛ ⬛ ⬛", ""),
        ("X · X\n· O ·\n· · ·", ""),
        ("X.X.O.... O", ""),
        ("{\"id\": 1, \"Board\": [[\"X\",null,\"X\"],[null,\"O\",null],[null,null,null]]}", ""),
        ("101020000", "--cells=0,1,2"),
        ("1.1/.2./...", "--cells=.,1,2"),
        ("0,-1,0,-1,1,-1,-1,-1,-1", "--cells=-1,0,1"),
        ("[[ 1.  0.  1.]\n [ 0. -1.  0.]\n [ 0.  0.  0.]]", "--cells=0,1,-1"),
        ("1.0 0.0 1.0 0.0 -1.0 0.0 0.0 0.0 0.0", "--cells=0,1,-1"),
        ("[True, None, True, None, False, None, None, None, None]", "--cells=None,True,False"),
    ] {
        let args: Vec<&str> =
            ["analyze", "--json", text, flags].into_iter().filter(|arg| !arg.is_empty()).collect();
        assert_eq!(ttt(&args).json()["board"], "X.X.O....", "{text}");
    }
    for text in ["--X-O----", "---------", "-----X-O-"] {
        assert_eq!(ttt(&["analyze", text, "--json"]).json()["board"], text.replace('-', "."));
    }
}

#[test]
fn every_position_survives_every_one_line_form() {
    let boards_of = |args: &[&str], input: String| {
        let out = piped(&[args, &["--format=csv"]].concat(), input).out;
        Vec::from_iter(out.lines().skip(1).map(|record| record[..9].to_owned()))
    };
    let boards = boards_of(&["export"], String::new());
    assert_eq!(boards.len(), 5478);
    let forms: [fn(usize, char) -> String; 4] = [
        |_, cell| if cell == '.' { "None".into() } else { format!("'{cell}'") },
        |_, cell| {
            if cell == '.' { "\"\"".into() } else { format!("\"{}\"", cell.to_ascii_lowercase()) }
        },
        |square, cell| if cell == '.' { square.to_string() } else { format!("\"{cell}\"") },
        |_, cell| format!("'{}'", ['⬜', '❌', '⭕'][".XO".find(cell).unwrap()]),
    ];
    for form in forms {
        let cells =
            |board: &String| board.chars().enumerate().map(|(i, c)| form(i, c)).collect::<Vec<_>>();
        let flat = boards.iter().map(|board| format!("[{}]\n", cells(board).join(", ")));
        assert_eq!(boards_of(&["label"], flat.collect()), boards);
        let rows = |board| cells(board).chunks(3).map(|row| row.join(",")).collect::<Vec<_>>();
        let nested = boards.iter().map(|board| format!("[[{}]]\n", rows(board).join("],[")));
        assert_eq!(boards_of(&["label"], nested.collect()), boards);
    }
    let numeric = boards.join("\n").replace('.', "0").replace('X', "1").replace('O', "-1");
    assert_eq!(boards_of(&["label", "--cells=0,1,-1"], numeric), boards);
}

#[test]
fn a_refusal_names_its_cause() {
    for (args, cause) in [
        (&["[1,0,1,0,2,0,0,0,0]"][..], "--cells=EMPTY,X,O"),
        (&["[1,null,null,null,null,null,null,null,null]"], "--cells=EMPTY,X,O"),
        (&["[\"0\",\"X\",\"O\",\"X\",\"X\",\"O\",\"O\",\"O\",\"X\"]"], "zero"),
        (&["1,0,1,0,3,0,0,0,0", "--cells=0,1,2"], "holds 3"),
        (&["1 0 -1 0 0 0 0 0", "--cells=0,1,2"], "holds -1"),
        (&["[0,1,2,3,4,5,6,7,8]", "--cells=0,1,2"], "square 3"),
        (&[".........", "--cells=0,1,1.0"], "must differ"),
        (&[".........", "--cells=0,1"], "three values"),
        (&["X..............."], "--size 4x4"),
        (&["--stric", "X........"], "'--stric'"),
        (&["--stric", "-"], "'--stric'"),
        (&["--plyer=O"], "'--plyer'"),
        (&["X.X.Q...."], "square 4 holds 'Q'"),
        (&["['X','','X','','O','','','']"], "8 squares, not 9"),
        (&["[['X',''],['X','','O',''],['','','']]"], "row 1 has 2"),
        (&["['X','','X,O','','','','','','']"], "square 2"),
        (&["['X','','X','','O','','','',''"], "closing ]"),
        (&[&"[".repeat(5000)], "nested too deeply"),
        (&["{\"grid_size\": 3}"], "one field named board"),
        (&["{\"board\": \".........\", \"player\": \"Q\"}"], "not X or O"),
    ] {
        ttt(&[&["best"], args].concat()).assert_refused(cause);
    }
    piped(&["best", "-"], "X".repeat(2_000_000)).assert_refused("too long");
    piped(&["best", "-"], "   0 1 2\n0  X X .\n1  O O .\n2  . . .\n").assert_refused("no labels");
    assert_eq!(piped(&["best", "-"], "```text\nX | X | 3\nO | O | 6\n7 | 8 | 9\n```\n").out, "2\n");
}
