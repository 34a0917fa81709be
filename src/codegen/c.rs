use std::{
    fmt::Debug,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    Name, StrategyBuf,
    text::{self, MASKS, banner, boards_by_rank, comment, fill, numbers, wrap},
};
use crate::{
    Player, best_move,
    mnk::{
        DirectTables, Rules,
        strategy::direct::{SLOT_BITS, SLOT_MIX},
    },
    tables::tiny,
};

const STANDARD_ABOUT: &str = "\
A perfect tic-tac-toe player.

A board is two masks: `mine` for the side to move, and `theirs`.   0 | 1 | 2
Bit i is square i. A board is refused if the game is over, or if   3 | 4 | 5
the masks overlap or have stray bits.                              6 | 7 | 8";

const ANYWHERE: &str = "For C99, C++ and Arduino.";
const COMPUTERS: &str = "For C99 and C++, on a computer: its tables take hundreds of KB.";
const USAGE: &str = "\
Any file may include this header. Names that contain `impl` are private. MIT OR Apache-2.0.";

const BEST_MOVE_DECLARATION: &str = "\
/* The fastest win, or else a draw, or else the slowest loss. -1 for a board that is refused. */
static inline int @name@_best_move(@mask@ mine, @mask@ theirs);

";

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
    let values = [
        ("LOOKUP", lookup.trim_end().into()),
        ("DATA", data.trim_start().into()),
        ("SEED", format!("{:#010x}", tiny::SEED)),
        ("WORDS", tiny::WORDS.len().to_string()),
    ];
    let header = Header {
        rules: Rules::STANDARD,
        arguments: flag.into(),
        about: format!("{STANDARD_ABOUT}\n\n{ANYWHERE}"),
        mask: "uint16_t",
        has_best_move: true,
        player: fill(include_str!("templates/standard.c"), &values),
    };
    header.write(prefix)
}

impl StrategyBuf {
    /// A header with the functions of [`c_header`], over `uint32_t` masks.
    ///
    /// It has `best_move` only if the strategy covers every position.
    pub fn c_header(&self, prefix: &Name) -> String {
        let (packed, strategy) = (self.packed(), self.as_strategy());
        let (rules, has_best_move) = (strategy.rules(), strategy.covers_every_position());
        let best_move =
            if has_best_move { include_str!("templates/strategy_best_move.c") } else { "" };
        let indent = " ".repeat(8);
        let hard_moves = match self.direct() {
            Some(tables) => {
                fill(include_str!("templates/strategy_direct.c"), &direct(tables, &indent))
            }
            None => include_str!("templates/strategy_small.c").into(),
        };
        let lanes = include_str!("templates/strategy_lanes.c").trim_end();
        let hard_moves = fill(&hard_moves, &[("LANES", lanes.into())]);
        let mut values =
            vec![("HARD_MOVES", hard_moves.trim_end().into()), ("BEST_MOVE", best_move.into())];
        values.extend(text::strategy_values(&packed, &indent));
        let suits = if self.direct().is_some() { COMPUTERS } else { ANYWHERE };
        let header = Header {
            rules,
            arguments: format!(" {}", self.arguments()),
            about: format!("{}\n\n{MASKS}\n\n{suits}", text::coverage(rules)),
            mask: "uint32_t",
            has_best_move,
            player: fill(include_str!("templates/strategy.c"), &values),
        };
        header.write(prefix)
    }
}

/// What differs from one header to another.
struct Header {
    rules: Rules,
    /// For the banner, after the language and the name.
    arguments: String,
    about: String,
    mask: &'static str,
    has_best_move: bool,
    /// Defines `has_won`, `impl_is_valid`, `impl_hard_moves` and any `best_move`.
    player: String,
}

impl Header {
    fn write(self, prefix: &Name) -> String {
        let declaration = if self.has_best_move { BEST_MOVE_DECLARATION } else { "" };
        let values = [
            ("BANNER", banner(&format!("--lang c --name {prefix}{}", self.arguments))),
            ("ABOUT", comment(" *", &format!("{}\n{USAGE}", self.about))),
            ("BEST_MOVE_DECLARATION", declaration.into()),
            ("DIRECTIONS", text::directions(self.rules, "@name@_impl_lines(marks, has_gap", 22)),
            ("PLAYER", self.player.trim_end().into()),
            ("mask", self.mask.into()),
        ];
        finish(&fill(include_str!("templates/header.h"), &values), self.rules, prefix)
    }
}

/// Fills in what every header has.
pub(super) fn finish(header: &str, rules: Rules, prefix: &Name) -> String {
    let values = [
        ("CONSTANTS", include_str!("templates/constants.h").trim_end().into()),
        ("FLASH", include_str!("templates/flash.c").trim_end().into()),
        ("name", prefix.to_string()),
        ("NAME", prefix.to_uppercase()),
    ];
    fill(&fill(header, &values), &text::shape_values(rules))
}

/// The direct form's tables.
fn direct(tables: DirectTables<'_>, indent: &str) -> [(&'static str, String); 7] {
    let braced =
        |list: &dyn Debug| format!("{list:?}").replace('[', "{").replace(']', "}").replace(' ', "");
    [
        ("GROUPS", numbers(tables.groups.iter().map(|group| braced(group)), indent)),
        ("PATTERNS", numbers(tables.patterns.iter().map(|word| format!("{word:#x}")), indent)),
        ("ROWS", numbers(tables.rows.iter().map(|row| braced(row)), indent)),
        ("SUSPECT_BITS", text::list(tables.suspects, indent)),
        ("SLOT_BITS", SLOT_BITS.to_string()),
        ("SLOT_MIX", format!("{SLOT_MIX:#x}")),
        ("KNOWN", numbers(tables.known.iter().map(|entry| format!("{entry:#x}")), indent)),
    ]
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
