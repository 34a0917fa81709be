//! The C header and the JavaScript module, on every position and on games that they must refuse.
//!
//! Each reader takes a game on each line, as one digit a move, and answers with a line of numbers.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use tic_tac_table::{
    codegen::{vanishing_c_header, vanishing_js_module},
    vanishing::best_move,
};

use crate::{
    position,
    reference::{self, Node, POSITIONS, mask},
};

/// A repeat, a repeat of the fading square, a square off the board, and a move after a win.
const REFUSED: [&str; 5] = ["44", "041260", "9", "941263", "031428"];

fn best(node: &Node) -> i32 {
    best_move(position(&node.moves)).map_or(-1, |square| square as i32)
}

fn check(reader: &mut Command, folder: &Path, refusal: &str, answer: impl Fn(&Node) -> String) {
    let game = |(index, node): (usize, &Node)| {
        // What comes before the last six must not be read.
        let earlier = if node.moves.len() == 6 { &"949"[..index % 4] } else { "" };
        node.moves.iter().fold(earlier.to_owned(), |game, square| game + &square.to_string())
    };
    let games: Vec<String> =
        POSITIONS.iter().enumerate().map(game).chain(REFUSED.map(String::from)).collect();
    fs::write(folder.join("games"), games.join("\n") + "\n").unwrap();
    let output = reader.stdin(File::open(folder.join("games")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let output = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.lines().count(), games.len());
    let expected = POSITIONS.iter().map(answer).chain(REFUSED.map(|_| refusal.into()));
    for ((line, expected), game) in output.lines().zip(expected).zip(games) {
        assert_eq!(line, expected, "after {game}");
    }
}

fn source(name: &str) -> String {
    format!("{}/tests/vanishing/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
#[ignore = "needs a C compiler"]
fn the_header_is_right_in_every_position() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, reader) = (folder.path(), folder.path().join("reader"));
    fs::write(folder.join("ttt.h"), vanishing_c_header(&"ttt".parse().unwrap())).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-std=c99", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover"]);
    compiler.arg(source("reader.c")).arg("-I").arg(folder).arg("-o").arg(&reader);
    assert!(compiler.status().unwrap().success());

    check(&mut Command::new(reader), folder, "-1 0 -1 0 0 0 0 0", |node| {
        let (legal, line) = (mask(&reference::legal(&node.moves)), reference::line(&node.moves));
        format!(
            "{} {legal} {} {} {} {legal} {} {}",
            best(node),
            reference::fading(&node.moves).map_or(-1, i32::from),
            line.map_or(0, |line| mask(&line)),
            u8::from(line.is_some()),
            mask(&reference::careful(&node.moves)),
            mask(&node.hard()),
        )
    });
}

#[test]
#[ignore = "needs Node"]
fn the_module_is_right_in_every_position() {
    let folder = tempfile::tempdir().unwrap();
    let module = folder.path().join("vanishing.mjs");
    fs::write(&module, vanishing_js_module()).unwrap();
    let mut reader = Command::new("node");
    check(reader.arg(source("reader.mjs")).arg(module), folder.path(), "-1 0 []", |node| {
        let hard = format!("{:?}", node.hard()).replace(' ', "");
        format!("{} {} {hard}", best(node), node.plies.unwrap_or(0))
    });
}
