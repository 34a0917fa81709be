//! A table file. Its length and checksum are mended, so that the fuzzer gets past them.
#![no_main]

use tic_tac_table::{
    Level, Player,
    mnk::{Board, Table},
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = Table::from_bytes(data);
    let mut bytes = data.to_vec();
    if let Some(length) = bytes.get_mut(16..20) {
        length.copy_from_slice(&(data.len() as u32 + 4).to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert_eq!(Table::from_bytes(&bytes).is_ok(), Table::from_embedded(&bytes).is_ok());

    let Ok(table) = Table::from_bytes(&bytes) else { return };
    let mut board = Board::empty(table.rules());
    let mut draws = data.iter().rev().map(|&byte| byte.into());
    loop {
        let player = board.turn(Player::X);
        _ = table.evaluate(board, player);
        let Ok(Some(square)) =
            table.choose_move(Level::Medium, board, player, || draws.next().unwrap_or(0))
        else {
            return;
        };
        board = board.play(square, player).unwrap();
    }
});
