//! The reader of replies.

use serde_json::Value;
use tic_tac_table::{
    Player,
    grade::{AnswerPattern, CountCheck, Move, ReplyReader},
    mnk::{Board, Rules},
};

const READER: ReplyReader = ReplyReader::new(Rules::STANDARD);

#[test]
fn the_example_replies_are_read() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/replies.json")).unwrap();
    let played = |value: &Value| value.as_u64().map_or(Move::Unreadable, |n| Move::Square(n as _));
    for case in cases {
        let reply = case["reply"].as_str().unwrap();
        let mut allowed = case["played"].as_array().unwrap().iter().map(played);
        assert!(allowed.any(|one| one == READER.read(reply).by(Player::X).played), "{case}");
    }
}

#[test]
fn every_square_is_read_in_every_notation() {
    let rules = Rules::new(5, 3, 3).unwrap();
    for (square, first) in (0..15).flat_map(|square| [(square, 0), (square, 1)]) {
        let (n, row, col) = (square + first, square / 5 + first, square % 5 + first);
        let lettered = format!("{}{}", &"abcde"[square % 5..][..1], square / 5 + 1);
        let reader = ReplyReader::new(rules).counting_from_one(first == 1);
        for reply in [
            format!(" {n}\n"),
            format!("{n}."),
            format!("{n}.00e+00"),
            format!("\"{n}\""),
            format!("O{n}"),
            format!("np.int64({n})"),
            format!("{{\"action\": [{row}, {col}]}}"),
            format!("X: ({row} {col})"),
            format!("array([{row}., {col}.])"),
            format!("(np.int64({row}), np.int64({col}))"),
            format!("Row {row}, column {col}."),
            format!("{{'col': {col}, 'row': {row}}}"),
            lettered.to_uppercase(),
            format!("\\boxed{{9}} <ANSWER>$\\boxed{{\\text{{{lettered}}}}}$</ANSWER>"),
            format!("\\boxed{{9}} or rather <answer>\n{n}\n</answer>, I think"),
            format!("r{row}c{col}"),
            format!("So:\n<C{col}R{row}>"),
            format!("Row {row} and column {col}!"),
            format!("I'll put it in <move> tags: <move id='9'>O: {n}</move></s>"),
            format!("{{'why': 'a \\' }} [9]', 'Move': '{lettered}'}} is ({row}, {col})"),
            format!("<reply><thought>9?</thought><action>{n}</action><odds>9</odds></reply>"),
            format!("<think>9? <final_answer>{n}</final_answer>\n"),
            format!("**Final answer:** {n}\nIt is strong. <odds>99</odds>"),
            format!("Move:\n{n} <odds>99</odds>"),
            format!("That leaves me with [{row}, {col}]."),
            format!("{{\"move\": {n}, \"action\": \"mark\", \"position\": \"x..o.\"}}"),
            format!("9 loses.\n```\nMy move is __{n}__\n```\n"),
        ] {
            assert_eq!(reader.read(&reply).played, Move::Square(square), "{reply}");
        }
    }
}

#[test]
fn only_the_standard_size_has_names() {
    let names = "upper left,top-middle,TOP_RIGHT corner,left middle,centre,center-right,\
                 bottom left,bottom center,lower right";
    for (square, name) in names.split(',').enumerate() {
        assert_eq!(READER.counting_from_one(true).read(name).played, Move::Square(square));
        assert_eq!(
            ReplyReader::new(Rules::new(4, 4, 4).unwrap()).read(name).played,
            Move::Unreadable
        );
    }
}

#[test]
fn a_long_reply_is_read_in_linear_time() {
    for filler in [
        "<a>",
        "<a>x</a>",
        "</a>",
        "[",
        "{",
        r"\boxed{}",
        "{'a':1}",
        "<think></think>",
        "é",
        "<reason>",
        "<move>",
    ] {
        let reply = filler.repeat(200_000 / filler.len()) + "<move>4</move>";
        assert_eq!(READER.read(&reply).played, Move::Square(4), "{filler}");
    }
}

#[test]
fn what_is_not_one_move_is_unreadable() {
    for reply in [
        "",
        "1,1",
        "1-1",
        "4.5",
        "column: 2",
        "(2,",
        "[2",
        "3-in-a-row",
        "#N/A",
        "top left or bottom right",
        "the middle of the top row",
        "bottom-left blocks 2 lines",
        "4 <answer></answer>",
        "4]",
        "4, since the top left is taken",
        "{\"move\": 4, \"why\": \"it is",
        "{\"confidence\": 4}",
        "<answer>4</answer>, or the top left",
        "<answer>4</answer>, not \\boxed{",
        "XO4",
        "board[2][2]",
        "I can't take [4]",
        "Shall I take [4]?",
        "I will <b>not</b> play 4",
        "<b>Never</b> go for [4]",
        "<think>so \\boxed{4}",
        "<move>4</move><reason>since",
        "<reason><move>4</move></reason>",
        "I am <sure>8</sure> of it",
        "<move>\n4",
        "Move: 4\nNo, 5.",
        "Move: 4\n<note>",
        "{\"move\": 3, \"row\": 0, \"col\": 2}",
        "{\"move\": null, \"position\": 4}",
        "I play 5.\n\nCertainty:\n8",
        "## Move\n5\n## Confidence\n8",
        "The side looks good.\n**Confidence:**\n8",
        "I play 5.\nThen O must answer at [3]",
        "1\n2",
        "Row: [1]\nColumn: [2]",
        "Row \\boxed{1}, column \\boxed{2}",
        "I play <move>5</move>, not <move>2</move>.",
        "\\boxed{5} is better than \\boxed{2}",
        "I cannot play <move>2</move>",
        "Anything but [2]",
        "The worst move is [2]",
        "Squares to avoid:\n2",
        "Move (col, row): [2, 1]",
        "In (column, row) form:\n(2, 1)",
    ] {
        assert_eq!(READER.read(reply).played, Move::Unreadable, "{reply}");
    }
    for reply in ["9", "-1", "d1", "a0", "(0, 3)", "1e30", "-1e30"] {
        assert_eq!(READER.counting_from_one(false).read(reply).played, Move::OffBoard, "{reply}");
    }
}

#[test]
fn a_mark_is_a_side_unless_the_board_has_such_a_column() {
    let reading = READER.read("o4");
    assert_eq!((reading.played, reading.side), (Move::Square(4), Some(Player::O)));
    let reading = ReplyReader::new(Rules::new(16, 1, 3).unwrap()).read("o1");
    assert_eq!((reading.played, reading.side), (Move::Square(14), None));
}

#[test]
fn a_pattern_takes_its_last_match_outside_the_thinking() {
    let pattern = r"Play\((.*?)\)".parse().unwrap();
    for (reply, played) in [
        ("Play(4), no: Play(c2). That beats 8.", Some(5)),
        ("Play(5)<reason>not Play(4)</reason>", Some(5)),
        ("<think>4 is taken. Play(5)<eos>", Some(5)),
        ("<think>Play(4), or", None),
        ("Play(4)</think>Sorry.", None),
        ("Play(5), or Play(4 or 5)", None),
        ("play(5)", None),
        ("<move>5</move>", None),
    ] {
        let played = played.map_or(Move::Unreadable, Move::Square);
        assert_eq!(READER.read_with(reply, Some(&pattern)).played, played, "{reply}");
    }
    for (text, cause) in [(r"\d+", "no group"), (r"(\d+", "group")] {
        assert!(text.parse::<AnswerPattern>().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn only_numbers_that_show_it_are_said_to_count_from_one() {
    let board = Board::parse(Rules::STANDARD, "X.O.X.O..").unwrap();
    let (taken_from_zero, taken_from_one) = ("2 4 6 ".repeat(4), "1 ".repeat(3));
    for (replies, counts_from_one) in [
        ("2 9 pass b1", true),
        ("(3,3)", true),
        ("2 8", false),
        ("9 1", false),
        ("9 10", false),
        (&"2 ".repeat(20), false),
        (&taken_from_zero, true),
        (&format!("{taken_from_zero}1"), true),
        (&format!("{taken_from_zero}{taken_from_one}"), false),
    ] {
        let mut check = CountCheck::default();
        replies.split_whitespace().for_each(|reply| check.add(board, &[READER.read(reply)]));
        assert_eq!(check.counts_from_one(), counts_from_one, "{replies}");
    }
}

#[test]
fn a_denial_of_something_else_leaves_the_answer() {
    for reply in [
        "Since 4 is taken, my move is:\n5",
        "If I do not block then I lose so <move>5</move>",
        "I will not wait. <move>5</move>",
        "I finish the column <move>5</move>",
        "I play 5.\nOnce more:\n5",
        "I play 2.\nThat was wrong.\nMove: 5",
    ] {
        assert_eq!(READER.read(reply).played, Move::Square(5), "{reply}");
    }
}

#[test]
fn an_objects_key_may_be_a_label() {
    for reply in [r#"{"best_move": 5}"#, r#"{"final_answer": 5}"#, r#"{"move": 5, "my_move": 5}"#] {
        assert_eq!(READER.read(reply).played, Move::Square(5), "{reply}");
    }
    assert_eq!(READER.read(r#"{"last_move": 5}"#).played, Move::Unreadable);
}
