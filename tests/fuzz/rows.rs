//! A file for `ttt label` or `ttt grade --answers`. The first byte picks the flags.
#![no_main]

#[allow(dead_code, unused_imports, reason = "each target uses a part")]
#[path = "../../src/bin/ttt/read/mod.rs"]
mod read;

use std::{io::Cursor, sync::LazyLock};

use clap::Parser;
use read::{FileArgs, Given, Input, Notation, Refusal, Rows};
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
        "--separator space --header",
    ]
    .map(|flags| Flags::parse_from(["ttt"].into_iter().chain(flags.split_whitespace())).file)
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let has = |bit: u8| choice >> bit & 1 == 1;
    let rules = if has(3) { Rules::new(4, 2, 3).unwrap() } else { Rules::STANDARD };
    let codes = has(4).then(|| "0,1,2".parse().unwrap());
    let flags = FLAGS[usize::from(if has(7) { choice % 8 } else { 0 })].clone();
    let given =
        Given { notation: Notation { rules, codes, count_from: 0 }, flags, needs_moves: has(5) };
    let mut input = Input::new(Cursor::new(text.to_vec()));
    input.is_file = has(6);

    let mut rows = Rows::new(input, given, drop);
    let (mut count, mut line) = (0, 1);
    loop {
        match rows.next_row() {
            Ok(Some(row)) => {
                assert!(row.line >= line && count <= 3 * text.len(), "the reader does not advance");
                (count, line) = (count + 1, row.line);
            }
            Ok(None) => return,
            Err(error) => return assert!(count == 0 && error.is::<Refusal>(), "late: {error}"),
        }
    }
});
