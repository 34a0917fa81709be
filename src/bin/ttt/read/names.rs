//! Finds the board and the player among named columns or fields.

use std::collections::BTreeMap;

use super::only;

const BOARD_NAMES: [&str; 6] = ["boardstate", "position", "state", "cells", "squares", "grid"];
const PLAYER_NAMES: [&str; 7] =
    ["player", "currentplayer", "tomove", "sidetomove", "playertomove", "nextplayer", "aiplayer"];
/// Names that may mean the player, or something else such as the number of the turn.
const LOOSE_PLAYER_NAMES: [&str; 5] = ["turn", "currentturn", "side", "mover", "next"];

/// Which columns hold the position.
#[derive(Clone)]
pub struct Roles {
    /// One column for the whole board, or one for each square in order.
    pub board: Vec<usize>,
    pub player: Option<usize>,
    /// A column that gives the player where it holds X or O, and is kept in any case.
    pub loose_player: Option<usize>,
}

/// A name in lower case, with only its letters and digits.
pub fn simplify(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn find(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
}

impl Roles {
    /// `None` if no name says where the board is, and `board` does not either.
    pub fn from_names(names: &[String], board: Option<Vec<usize>>) -> Option<Self> {
        let names: Vec<String> = names.iter().map(|name| simplify(name)).collect();
        let single = |wanted: &[&str]| find(&names, wanted).map(|column| vec![column]);
        let board = single(&["board"])
            .or_else(|| placed_cells(&names))
            .or_else(|| numbered_cells(&names))
            .or_else(|| single(&BOARD_NAMES))
            .or(board)?;
        let (player, loose_player) =
            (find(&names, &PLAYER_NAMES), find(&names, &LOOSE_PLAYER_NAMES));
        Some(Self { board, player, loose_player })
    }

    pub fn is_kept(&self, column: usize) -> bool {
        !self.board.contains(&column) && self.player != Some(column)
    }
}

/// Columns such as `TL` or `top-left-square`, in whatever order they stand.
fn placed_cells(names: &[String]) -> Option<Vec<usize>> {
    const WORDS: [(&str, &str); 12] = [
        ("square", ""),
        ("cell", ""),
        ("top", "t"),
        ("upper", "t"),
        ("bottom", "b"),
        ("lower", "b"),
        ("left", "l"),
        ("right", "r"),
        ("middle", "m"),
        ("center", "m"),
        ("centre", "m"),
        ("mid", "m"),
    ];
    const PLACES: [&[&str]; 9] = [
        &["tl"],
        &["tm", "tc", "t"],
        &["tr"],
        &["ml", "cl", "l"],
        &["mm", "mc", "cc", "m", "c"],
        &["mr", "cr", "r"],
        &["bl"],
        &["bm", "bc", "b"],
        &["br"],
    ];
    let shorten = |name: &String| {
        WORDS.iter().fold(name.clone(), |name, (long, short)| name.replace(long, short))
    };
    let names: Vec<String> = names.iter().map(shorten).collect();
    PLACES.iter().map(|place| find(&names, place)).collect()
}

/// The one set of nine columns whose names differ only in digits, such as `c0` to `c8` or `r1c1`
/// to `r3c3`, in order of those digits.
fn numbered_cells(names: &[String]) -> Option<Vec<usize>> {
    let mut families: BTreeMap<String, BTreeMap<u32, usize>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        let (digits, stem): (String, String) = name.chars().partition(char::is_ascii_digit);
        if let Ok(number) = digits.parse() {
            families.entry(stem).or_default().insert(number, column);
        }
    }
    let counts_squares = |family: &BTreeMap<u32, usize>| {
        let numbers = || family.keys().copied();
        [0, 1].into_iter().any(|first| {
            numbers().eq(first..first + 9)
                || numbers().eq((0..9).map(|i| 11 * first + i / 3 * 10 + i % 3))
        })
    };
    only(families.into_values().filter(counts_squares)).map(|family| family.into_values().collect())
}
