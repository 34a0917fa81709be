use std::collections::HashMap;

use tic_tac_table::{Board, BoardError, ParseBoardError as Error};

use crate::{every_board, oracle::Cells};

/// Ways to lay out nine cells, each `#` standing for one.
const LAYOUTS: [&str; 27] = [
    "#########",
    "#########\n",
    "###/###/###",
    "###|###|###",
    "|###|###|###|",
    "###,###,###",
    "###\n###\n###",
    "\u{feff}###\r\n###\r\n###\r\n",
    "# # # # # # # # #",
    "# # #\n# # #\n# # #",
    "#,#,#,#,#,#,#,#,#",
    "#, #, #, #, #, #, #, #, #",
    "#;#;#;#;#;#;#;#;#",
    "#|#|#|#|#|#|#|#|#",
    "#,#,#;#,#,#;#,#,#",
    "#|#|#/#|#|#/#|#|#",
    "#\t#\t#\t#\t#\t#\t#\t#\t#",
    "#\t#\t#\n#\t#\t#\n#\t#\t#",
    "#|#|#\n-+-+-\n#|#|#\n-+-+-\n#|#|#",
    "#|#|#\n-|-|-\n#|#|#\n-|-|-\n#|#|#",
    "# | # | #\n---------\n# | # | #\n---------\n# | # | #\n",
    "|-|-|-|\n|#|#|#|\n|-|-|-|\n|#|#|#|\n|-|-|-|\n|#|#|#|\n|-|-|-|",
    "| # | # | # |\n|:-:|:-:|:-:|\n| # | # | # |\n| # | # | # |",
    "---------\n| # # # |\n| # # # |\n| # # # |\n---------",
    "+---+\n|###|\n|###|\n|###|\n+---+",
    "  ┌───┬───┬───┐\n  │ # │ # │ # │\n  ├───┼───┼───┤\n  │ # │ # │ # │\n  ├───┼───┼───┤\n  │ # │ # │ # │\n  └───┴───┴───┘",
    "   |   |   \n # | # | # \n___|___|___\n   |   |   \n # | # | # \n___|___|___\n   |   |   \n # | # | # \n   |   |   ",
];

fn fill(layout: &str, mut cells: impl Iterator<Item = char>) -> String {
    layout.chars().map(|c| if c == '#' { cells.next().unwrap() } else { c }).collect()
}

#[test]
fn every_board_parses_back_from_how_we_print_it() {
    for (_, board) in every_board() {
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(format!("{board:#}").parse(), Ok(board));
    }
}

/// A layout can be misread only through its blanks, so two boards stand for each set of them.
#[test]
fn every_set_of_blanks_parses_from_every_layout() {
    let by_blanks =
        |(cells, board): (Cells, Board)| (board.available_moves().mask(), (cells, board));
    let boards: Vec<_> = every_board().map(by_blanks).collect();
    let lasts: HashMap<_, _> = boards.iter().copied().collect();
    let firsts: HashMap<_, _> = boards.iter().copied().rev().collect();
    assert_eq!(firsts.len(), 512);
    for (cells, board) in firsts.into_values().chain(lasts.into_values()) {
        for (layout, blank) in LAYOUTS.iter().flat_map(|l| [' ', '-', '_'].map(|b| (l, b))) {
            let text = fill(layout, cells.iter().map(|&c| if c == '.' { blank } else { c }));
            assert_eq!(text.parse(), Ok(board), "{text:?}");
        }
    }
}

#[test]
fn any_blank_any_case_and_square_numbers_parse() {
    let mut random = fastrand::Rng::with_seed(7);
    for (cells, board) in every_board() {
        let layout = random.choice(LAYOUTS).unwrap();
        let blank = random.choice(".bBeE*?#~".as_bytes()).copied().unwrap() as char;
        let text = fill(
            layout,
            cells.iter().map(|&c| if c == '.' { blank } else { c.to_ascii_lowercase() }),
        );
        assert_eq!(text.parse(), Ok(board), "{text:?}");

        for start in [b'0', b'1'] {
            let numbered = (start..).zip(cells).map(|(n, c)| if c == '.' { n as char } else { c });
            let text = fill(layout, numbered);
            let lone_zero = start == b'0' && board.available_moves().mask() == 1;
            let expected = if lone_zero { Err(Error::Zero { square: 0 }) } else { Ok(board) };
            assert_eq!(text.parse(), expected, "{text:?}");
        }
    }
}

#[test]
fn padding_and_trailing_separators_are_ignored() {
    for text in [
        "  X.X.O....  ",
        "X.X .O. ...",
        "X.X / .O. / ...",
        "X.X/.O./.../",
        "x,b,x,b,o,b,b,b,b,",
        "\n\tX.X\n\t.O.\n\t...\n    ",
        "X.X\n\n.O.\n\n...",
        "X.X \n.O.\n ...",
        "X |   | X\n--+---+--\n  | O |\n--+---+--\n  |   |",
        "X|.|X|\n.|O|.|\n.|.|.|",
        " | | \n\nX|.|X\n-----\n | | \n.|O|.\n-----\n.|.|.",
    ] {
        assert_eq!(
            text.parse::<Board>().map(|b| b.to_string()).as_deref(),
            Ok("X.X.O...."),
            "{text:?}"
        );
    }
}

#[test]
fn a_separator_at_the_edge_opens_a_cell_only_if_one_is_missing() {
    for (text, board) in [
        ("X,O,X,O,X,O,O,X,O,", "XOXOXOOXO"),
        ("X,O,X,O,X,O,O,X,", "XOXOXOOX."),
        ("|X|\n|O|\n|X|", ".X..O..X."),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), board);
    }
}

#[test]
fn a_drawing_has_rules_between_its_rows() {
    let board: Board = "X.X.O....".parse().unwrap();
    let lines = [" X | . | X", "---+---+---", " . | O | .", "---+---+---", " . | . | ."];
    assert_eq!(format!("{board:#}"), lines.join("\n"));
}

#[test]
fn what_is_malformed_or_ambiguous_is_refused_with_its_cause() {
    let squares = |found| Error::SquareCount { found, expected: 9 };
    let rows = |found| Error::RowCount { found, expected: 3 };
    let row = |row, found| Error::RowLength { row, found, expected: 3 };
    for (text, error, message) in [
        ("", Error::Empty, "no board was given"),
        ("X", squares(1), "1 square, not 9"),
        ("X.X.O...", squares(8), "8 squares, not 9"),
        ("X.X.O.....", squares(10), "10 squares, not 9"),
        (&"X".repeat(100), squares(100), "100 squares"),
        ("x,b,x,b,o,b,b,b,", squares(8), "8 squares"),
        ("X,,X,,O,,,,,", squares(10), "10 squares"),
        ("X.X\n.O.", rows(2), "2 rows, not 3"),
        ("X.X\n.O.\n...\n...", rows(4), "4 rows"),
        ("X.X\n.O.\n...\n...\n...", rows(5), "5 rows"),
        (&"X.O\n".repeat(7), rows(7), "7 rows"),
        ("X|.|X\n | | \n.|O|.\n | | \n.|.|.", rows(5), "5 rows"),
        ("X.X\n.O.\n-----\n...\n-----\n...", rows(4), "4 rows"),
        ("X|O|X\n-+-+-\nO|X|O", rows(2), "2 rows"),
        ("X.X./O./...", row(1, 4), "row 1 has 4 squares, not 3"),
        ("X X\n O\n   ", row(2, 1), "row 2 has 1 square"),
        ("X.X.Q....", Error::UnknownCharacter { character: 'Q', square: 4 }, "square 4 holds 'Q'"),
        ("X,.,Xé,.,O,.,.,.,.", Error::UnknownCharacter { character: 'é', square: 2 }, "'é'"),
        ("X,XO,.,.,.,.,.,.", Error::CrowdedSquare { square: 1 }, "more than one"),
        ("X.X.0....", Error::Zero { square: 4 }, "the letter O"),
        ("0XOXXOOOX", Error::Zero { square: 0 }, "zero"),
        ("000000000", Error::Number { square: 0 }, "number"),
        ("101020000", Error::Number { square: 0 }, "number"),
        (".2.......", Error::Number { square: 1 }, "square 1 holds a number"),
        ("1 XO56789", Error::Number { square: 0 }, "number"),
        ("X1X4O6789", Error::Number { square: 1 }, "number"),
        ("1 0 1\n0 -1 0\n0 0 0", Error::Number { square: 0 }, "number"),
        ("X.X.O... ", Error::AmbiguousSpace, "padding"),
        ("X O\nX O X\nO X O", Error::AmbiguousSpace, "padding"),
        ("X   O\n. . .\n. . .", Error::AmbiguousSpace, "padding"),
        ("XXXOOO...", Error::Board(BoardError::BothHaveLines), "both players have a line"),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
        assert!(error.to_string().contains(message), "{error}");
    }
}
