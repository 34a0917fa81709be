//! A written board, game or reply. The first three bytes pick its size and its `--cells`.
#![no_main]

#[allow(dead_code, unused_imports, reason = "each target uses a part")]
#[path = "../../cli/read/mod.rs"]
mod read;

use read::{Game, Move, Notation, Settings, Written};
use tic_tac_table::mnk::{Board, Rules};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [width, height, codes, text @ ..] = data else { return };
    let rules = Rules::new((*width).into(), (*height).into(), (*width.max(height)).into())
        .or(Rules::new(3, 3, 3))
        .unwrap();
    let codes = ["", "0,1,2", "0,1,-1", ",é,oo"][usize::from(codes % 4)].parse().ok();
    let notation = Notation { rules, codes, replies: Default::default() };
    let text = String::from_utf8_lossy(text);
    let moves = Game::read(&notation, &[&text]).into_iter().flat_map(|game| game.moves);
    for reading in moves.chain([notation.read_move(&text)]) {
        assert!(!matches!(reading.played, Move::Square(square) if square >= rules.squares()));
    }
    let settings = Settings {
        notation,
        flags: Default::default(),
        player: None,
        first: None,
        needs_moves: false,
        takes_columns: false,
    };
    if let Ok(Written { board, .. }) = read::read_one(&settings, &text, drop) {
        assert_eq!(Board::parse(rules, &format!("{board:#}")), Ok(board));
    }
});
