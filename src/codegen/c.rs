use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Name, banner, boards_by_rank, wrap};
use crate::{
    Player, best_move,
    tables::{layout::MIX, tiny},
};

/// Which 3×3 table a C header holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CTable {
    /// The least flash.
    #[default]
    Tiny,
    /// The fewest cycles, for about 10 KB.
    Direct,
}

/// A self-contained header for C99, C++ and Arduino, whose functions all begin with `prefix`.
///
/// It gives the same moves as [`best_move`].
pub fn c_header(table: CTable, prefix: &Name) -> String {
    let (lookup, bytes, flag) = match table {
        CTable::Tiny => (include_str!("templates/tiny.c"), tiny_bytes(), ""),
        CTable::Direct => (include_str!("templates/direct.c"), direct_bytes(), " --direct"),
    };
    let data = wrap(bytes.iter().map(|byte| format!(" 0x{byte:02x},")), 14, "\n       ");
    include_str!("templates/header.h")
        .replace("@LOOKUP@", lookup.trim_end())
        .replace("@DATA@", data.trim_start())
        .replace("@SEED@", &format!("{:#010x}", tiny::SEED))
        .replace("@MIX@", &format!("{MIX:#010x}"))
        .replace("@WORDS@", &tiny::WORDS.len().to_string())
        .replace("@BANNER@", &banner(&format!("--lang c --name {prefix}{flag}")))
        .replace("@name@", &prefix.to_string())
        .replace("@NAME@", &prefix.to_uppercase())
}

fn tiny_bytes() -> Vec<u8> {
    tiny::WORDS.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Two moves a byte, the earlier rank in the low half. Finished boards are never looked up.
fn direct_bytes() -> Vec<u8> {
    let moves: Vec<u8> = boards_by_rank()
        .map(|board| {
            board.and_then(|board| best_move(board, Player::X)).map_or(0, |best| best as u8)
        })
        .collect();
    moves.chunks(2).map(|pair| pair.iter().rfold(0, |byte, square| byte << 4 | square)).collect()
}
