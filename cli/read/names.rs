//! What the names of columns suggest.

use std::collections::BTreeMap;

use tic_tac_table::mnk::Rules;

use super::Notation;

const BOARD: &str = "board boardstate gamestate position state cells squares grid";
/// What may stand beside the number in the name of one square's column.
const SQUARE: &str = "c cell s sq square pos position b board state rc field";
pub const PLAYER: &str = "player currentplayer tomove sidetomove playertomove nextplayer aiplayer";
/// Names that may mean the side to move, or something else such as the number of the turn.
pub const LOOSE_PLAYER: &str =
    "turn currentturn side mover next playerturn turnplayer activeplayer whoseturn nextturn toplay";
const MOVE: &str = "move answer square reply response action prediction played choice";
/// Parts of a name that mark a move as the right one, not as a player's.
const TRUTH: &str = "best optimal correct true expected gold target label";
/// How names end whose numbers are no moves. Our own records' fields are among them.
const COUNTS: &str = "id index no num number count ply plies moves depth score result reward value class time game turn history";

/// A name in lower case, with only its letters and digits.
pub fn simplify(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The first of the `wanted` words that is among `names`, which are simplified here and below.
pub fn find(names: &[String], wanted: &str) -> Option<usize> {
    wanted.split(' ').find_map(|wanted| names.iter().position(|name| name == wanted))
}

pub fn is_one_of(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Whether a name rules a player's move out.
pub fn is_count(name: &str) -> bool {
    COUNTS.split(' ').any(|end| name.ends_with(end)) && !name.ends_with("reply")
        || is_one_of(name, PLAYER)
}

pub fn is_move(name: &str) -> bool {
    let has = |words: &str| words.split(' ').any(|word| name.contains(word));
    has(MOVE) && !has(TRUTH)
}

/// Whether a field is mostly letters that are no marks, and is no mistyped board such as `xobbbbbb`.
pub fn is_word(field: &str) -> bool {
    let letters = field.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c)).count();
    let is_cells = field.len() > 4 && field.chars().all(|c| "xXoObBeE".contains(c));
    !is_cells && letters > 0 && 2 * letters >= field.trim().chars().count()
}

/// Each set of columns that is named as a board, and each that only may be: beside numeric cells,
/// `q0` may be any number.
pub fn boards(names: &[String], notation: &Notation) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    let rules = notation.rules;
    let single = |name: &str| find(names, name).map(|column| vec![column]);
    let (mut named, mut vague) = (Vec::from_iter(BOARD.split(' ').filter_map(single)), Vec::new());
    named.extend(placed_cells(names, rules).into_iter().chain(lettered_cells(names, rules)));
    for (stem, columns) in numbered_cells(names, rules) {
        let is_vague = notation.codes.is_some() && !is_one_of(&stem, SQUARE);
        if is_vague { vague.push(columns) } else { named.push(columns) }
    }
    (named, vague)
}

/// Columns such as `a1` or `cell_a1`, each where the move of that name lies.
pub fn lettered_cells(names: &[String], rules: Rules) -> Option<Vec<usize>> {
    let column = |stem: &str, square: usize| {
        let letter = ('a'..='z').nth(square % rules.width())?;
        find(names, &format!("{stem}{letter}{}", square / rules.width() + 1))
    };
    let mut stems = names.iter().filter_map(|name| name.strip_suffix("a1"));
    stems.find_map(|stem| (0..rules.squares()).map(|square| column(stem, square)).collect())
}

/// Columns such as `TL` or `top-left-square`, in whatever order they stand.
fn placed_cells(names: &[String], rules: Rules) -> Option<Vec<usize>> {
    const WORDS: [(&str, &[&str]); 6] = [
        ("", &["square", "cell"]),
        ("t", &["top", "upper"]),
        ("b", &["bottom", "lower"]),
        ("l", &["left"]),
        ("r", &["right"]),
        ("m", &["middle", "center", "centre", "mid"]),
    ];
    const PLACES: [[&str; 3]; 3] =
        [["tl", "tm tc t", "tr"], ["ml cl l", "mm mc cc m c", "mr cr r"], ["bl", "bm bc b", "br"]];
    if (rules.height(), rules.width()) != (PLACES.len(), PLACES[0].len())
        || names.len() < rules.squares()
    {
        return None;
    }
    let words = WORDS.iter().flat_map(|(short, longs)| longs.iter().map(move |long| (long, short)));
    let shorten = |name: &String| {
        words.clone().fold(name.clone(), |name, (long, short)| name.replace(long, short))
    };
    let names: Vec<String> = names.iter().map(shorten).collect();
    PLACES.as_flattened().iter().map(|place| find(&names, place)).collect()
}

/// Columns whose names differ only in digits, such as `c0` to `c8` or `r1c1` to `r3c3`, in order of
/// those digits, and what the names share.
fn numbered_cells(names: &[String], rules: Rules) -> Vec<(String, Vec<usize>)> {
    let mut families: BTreeMap<String, BTreeMap<usize, usize>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        let (digits, stem): (String, String) = name.chars().partition(char::is_ascii_digit);
        if let Ok(number) = digits.parse() {
            families.entry(stem).or_default().insert(number, column);
        }
    }
    let mut found = Vec::new();
    for (stem, family) in families.into_iter().filter(|(_, family)| family.len() == rules.squares())
    {
        let columns = |number: &dyn Fn(usize, usize) -> usize,
                       first: usize|
         -> Option<Vec<usize>> {
            let number = |square| first + number(square / rules.width(), square % rules.width());
            (0..rules.squares()).map(|square| family.get(&number(square)).copied()).collect()
        };
        let counted = |first| columns(&|row, column| row * rules.width() + column, first);
        let row_first = |first| columns(&|row, column| 10 * row + column, first);
        let column_first = |first| columns(&|row, column| 10 * column + row, first);
        // `x0y0, x1y0, …` runs along a row by its order, and perhaps down a column by its digits.
        let rival = column_first(0)
            .or(column_first(11))
            .filter(|columns| stem == "cr" || columns.is_sorted() && !stem.starts_with('r'));
        let readings = [counted(0), counted(1), row_first(0), row_first(11), rival];
        // Bare numbers in another order are the moves of a game.
        let readings = readings.map(|it| it.filter(|it| !stem.is_empty() || it.is_sorted()));
        found.extend(readings.into_iter().flatten().map(|columns| (stem.clone(), columns)));
    }
    found
}
