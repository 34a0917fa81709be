//! The reader of replies.

use serde_json::Value;
use tic_tac_table::{
    Player,
    grade::{Move, ReplyReader},
    mnk::Rules,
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
            format!("so <C{col}R{row}>"),
            format!("Row {row} and column {col}!"),
            format!("I'll put it in <m> tags: <m id='9'>O: {n}</m></s>"),
            format!("{{'why': 'a \\' }} [9]', 'Move': '{lettered}'}} is ({row}, {col})"),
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
    for filler in
        ["<a>", "<a>x</a>", "</a>", "[", "{", r"\boxed{}", "{'a':1}", "<think></think>", "é"]
    {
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
