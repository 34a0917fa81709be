//! What the names of columns suggest.

use std::collections::BTreeMap;

use tic_tac_table::mnk::Rules;

const BOARD: &str = "boardstate gamestate position state cells squares grid";
/// What may stand beside the number in the name of one square's column.
const SQUARE: &str = "c cell s sq square pos position b board state rc field";
pub const PLAYER: &str = "player currentplayer tomove sidetomove playertomove nextplayer aiplayer";
/// Names that may mean the side to move, or something else such as the number of the turn.
pub const LOOSE_PLAYER: &str =
    "turn currentturn side mover next playerturn turnplayer activeplayer whoseturn nextturn toplay";
pub const MOVE: &str = "move answer square reply response action prediction played choice";
/// Parts of a name that mark a move as the right one, not as a player's.
const TRUTH: &str = "best optimal correct true expected gold target label";
/// How names end whose numbers are no moves. Our own records' fields are among them.
const COUNTS: &str = "id index no num number count ply plies moves depth score result reward value class time game turn history";

/// How strongly a column is marked for a role, from the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// It is called `board` or `move`.
    TheName,
    Name,
    /// Only by its values, or by a name that could be anything.
    Values,
    /// By its values, but against its name, as `next_state` is.
    Doubtful,
}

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

/// `None` if the name rules a player's move out.
pub fn move_clue(name: &str) -> Option<Clue> {
    let has = |words: &str| words.split(' ').any(|word| name.contains(word));
    let is_count = COUNTS.split(' ').any(|end| name.ends_with(end)) && !name.ends_with("reply");
    match name {
        _ if is_count || is_one_of(name, PLAYER) => None,
        "move" => Some(Clue::TheName),
        _ => Some(if has(MOVE) && !has(TRUTH) { Clue::Name } else { Clue::Values }),
    }
}

/// Each set of columns that is named as a board. Beside `numeric` cells, `q0` may be any number.
pub fn boards(names: &[String], rules: Rules, numeric: bool) -> Vec<(Clue, Vec<usize>)> {
    if names.iter().all(String::is_empty) {
        return Vec::new();
    }
    let single = |name: &str| find(names, name).map(|column| vec![column]);
    let mut found = Vec::from_iter(single("board").map(|column| (Clue::TheName, column)));
    found.extend(placed_cells(names, rules).map(|columns| (Clue::Name, columns)));
    for (stem, columns) in numbered_cells(names, rules) {
        let is_vague = numeric && !is_one_of(&stem, SQUARE);
        found.push((if is_vague { Clue::Values } else { Clue::Name }, columns));
    }
    found.extend(BOARD.split(' ').filter_map(single).map(|column| (Clue::Name, column)));
    found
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
            .filter(|columns| columns.is_sorted() && !stem.starts_with('r'));
        let readings = [counted(0), counted(1), row_first(0), row_first(11), rival];
        found.extend(readings.into_iter().flatten().map(|columns| (stem.clone(), columns)));
    }
    found
}
