//! A file for `ttt label` or `ttt grade --answers`. The first byte picks the flags, and the second
//! a place to cut the file into two chunks, which must change nothing. Nor must its being a pipe.
#![no_main]

#[allow(dead_code, unused_imports, reason = "each target uses a part")]
#[path = "../../cli/read/mod.rs"]
mod read;

use std::{
    io::{Cursor, Read},
    sync::LazyLock,
};

use clap::Parser;
use read::{FileArgs, Input, Notation, Rows, Settings};
use tic_tac_table::mnk::Rules;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    file: FileArgs,
}

static FLAGS: LazyLock<[FileArgs; 8]> = LazyLock::new(|| {
    [
        "",
        "--board-column 2-10 --player-column 1",
        "--board-column b --move-column m",
        "--game-column 1",
        "--game-column 1-9 --separator , --no-header",
        "--input-format json",
        "--input-format markdown --board-column 1",
        "--separator space --header --encoding utf-16le",
    ]
    .map(|flags| Flags::parse_from(["ttt"].into_iter().chain(flags.split_whitespace())).file)
});

/// Each row as text, and last the error that ends the file.
fn read_all(given: &Settings, is_file: bool, text: &[u8], cut: usize) -> Vec<String> {
    let [head, tail] = [&text[..cut], &text[cut..]].map(|part| Cursor::new(part.to_vec()));
    let mut rows = Rows::new(Input::new(head.chain(tail), is_file), given.clone(), drop);
    let (mut found, mut line) = (Vec::new(), 1);
    loop {
        match rows.next_row() {
            Ok(Some(row)) => {
                assert!(
                    row.line >= line && found.len() <= 3 * text.len(),
                    "the reader does not advance"
                );
                line = row.line;
                let written =
                    row.written.map(|written| (written.board, written.player, written.moves));
                found.push(format!(
                    "{line} {:?} {}",
                    written.map_err(|error| error.to_string()),
                    row.kept.len()
                ));
            }
            Ok(None) => return found,
            Err(error) => {
                found.push(error.to_string());
                return found;
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, cut, text @ ..] = data else { return };
    let has = |bit: u8| choice >> bit & 1 == 1;
    let rules = if has(3) { Rules::new(4, 2, 3).unwrap() } else { Rules::STANDARD };
    let codes = has(4).then(|| "0,1,2".parse().unwrap());
    let flags = FLAGS[usize::from(if has(7) { choice % 8 } else { 0 })].clone();
    let notation = Notation { rules, codes, count_from: 0, is_probing: false };
    let given = Settings { notation, flags, player: None, first: None, needs_moves: has(5) };
    let [whole, halves] =
        [0, text.len().min((*cut).into())].map(|cut| read_all(&given, cut == 0, text, cut));
    assert_eq!(whole, halves);
});
