//! A file for `ttt label` or `ttt grade --answers`. The first byte picks the flags, and the second
//! a place to cut the file into two chunks, which must change nothing.
#![no_main]

#[allow(dead_code, unused_imports, reason = "each target uses a part")]
#[path = "../../cli/read/mod.rs"]
mod read;

use std::{io::Read, sync::LazyLock};

use clap::Parser;
use read::{FileArgs, Notation, Rows, Settings};
use tic_tac_table::mnk::Rules;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    file: FileArgs,
}

static FLAGS: LazyLock<[FileArgs; 8]> = LazyLock::new(|| {
    [
        "--input-format lines",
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

/// Adds each row as text.
fn read_all(
    settings: &Settings,
    text: &[u8],
    cut: usize,
    found: &mut Vec<String>,
) -> anyhow::Result<()> {
    let mut source = text[..cut].chain(&text[cut..]);
    let (mut rows, mut line) = (Rows::open(&mut source, settings.clone(), drop)?, 1);
    while let Some(row) = rows.next_row()? {
        assert!(row.line >= line && found.len() <= 3 * text.len(), "the reader does not advance");
        line = row.line;
        let written = row.written.map(|written| (written.board, written.player, written.moves));
        let written = written.map_err(|error| error.to_string());
        found.push(format!("{line} {:?} {written:?} {}", row.source, row.kept.len()));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, cut, text @ ..] = data else { return };
    let has = |bit: u8| choice >> bit & 1 == 1;
    let rules = if has(3) { Rules::new(4, 2, 3).unwrap() } else { Rules::STANDARD };
    let codes = has(4).then(|| "0,1,2".parse().unwrap());
    let flags = if has(7) { FLAGS[usize::from(choice % 8)].clone() } else { FileArgs::default() };
    let notation = Notation { rules, codes, replies: Default::default() };
    let settings = Settings {
        notation,
        flags,
        player: None,
        first: None,
        needs_moves: has(5),
        takes_columns: true,
    };
    let [whole, halves] = [0, text.len().min((*cut).into())].map(|cut| {
        let mut found = Vec::new();
        let ending = read_all(&settings, text, cut, &mut found).map_err(|error| error.to_string());
        (found, ending)
    });
    assert_eq!(whole, halves);
});
