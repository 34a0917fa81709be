//! The names of columns that are known. They match whatever their case and punctuation.

use std::collections::HashMap;

use tic_tac_table::mnk::Rules;

const BOARD: &str = "board boardstate gamestate position state cells squares grid";
/// What may stand before the number or the place in the name of one square's column. So may nothing.
const SQUARE: &str = "b board c cell col column field pos position s sq square state v";
pub const PLAYER: &str = "player currentplayer tomove sidetomove playertomove nextplayer aiplayer";
/// Names that may mean the side to move, or something else such as the number of the turn.
pub const LOOSE_PLAYER: &str =
    "turn currentturn side mover next playerturn turnplayer activeplayer whoseturn nextturn toplay";

/// The names in lower case, with only their letters and digits. The rest of this file takes those.
pub fn simplify_all(names: &[String]) -> Vec<String> {
    let simplify = |name: &String| {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    names.iter().map(simplify).collect()
}

pub fn is_one_of(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Each column, and each set of columns in the order of its squares, that is named as a board.
pub fn boards(names: &[String], rules: Rules) -> Vec<Vec<usize>> {
    let wholes = (0..names.len()).filter(|&column| is_one_of(&names[column], BOARD));
    let mut found = Vec::from_iter(wholes.map(|column| vec![column]));
    if names.len() < rules.squares() {
        return found;
    }
    let (cells, width) = (CellNames::new(names, rules), rules.width());
    for stem in SQUARE.split(' ').chain([""]) {
        found.extend(cells.lettered(stem));
        for first in [0, 1] {
            // In `c0` to `c9` the board may begin at either end.
            let is_first = first == 0 || !cells.columns.contains_key(&*format!("{stem}0"));
            let numbered = |row, column| format!("{stem}{}", first + row * width + column);
            // Bare numbers in another order are the moves of a game.
            let is_named = |columns: &Vec<usize>| !stem.is_empty() || columns.is_sorted();
            found.extend(cells.find(numbered).filter(|columns| is_first && is_named(columns)));
            found.extend(
                cells.find(|row, column| format!("{stem}{}{}", first + row, first + column)),
            );
        }
    }
    for first in [0, 1] {
        found.extend(cells.find(|row, column| format!("r{}c{}", first + row, first + column)));
        found.extend(cells.find(|row, column| format!("c{}r{}", first + column, first + row)));
    }
    found.extend(placed_cells(names, rules));
    found
}

/// The names of a header, in which to look for a column for each square.
pub struct CellNames<'a> {
    rules: Rules,
    /// `None` for a name that several columns have.
    columns: HashMap<&'a str, Option<usize>>,
}

impl<'a> CellNames<'a> {
    pub fn new(names: &'a [String], rules: Rules) -> Self {
        let mut columns = HashMap::new();
        for (column, name) in names.iter().enumerate() {
            columns.entry(name.as_str()).and_modify(|twice| *twice = None).or_insert(Some(column));
        }
        Self { rules, columns }
    }

    /// Columns such as `a1` or `cell_a1`, each where the move of that name lies.
    pub fn lettered(&self, stem: &str) -> Option<Vec<usize>> {
        let letter = |column| ('a'..='z').nth(column).unwrap_or('?');
        self.find(|row, column| format!("{stem}{}{}", letter(column), row + 1))
    }

    /// The column of each square, given its name by its row and column. `None` if one is missing,
    /// or if the names go on as those of a larger board would.
    fn find(&self, name: impl Fn(usize, usize) -> String) -> Option<Vec<usize>> {
        let (width, height) = (self.rules.width(), self.rules.height());
        let column = |square: usize| *self.columns.get(&*name(square / width, square % width))?;
        let found = (0..self.rules.squares()).map(column).collect::<Option<_>>()?;
        let beyond = [name(height, 0), name(height - 1, width)];
        (!beyond.iter().any(|name| self.columns.contains_key(&**name))).then_some(found)
    }
}

/// Columns such as `TL` or `top-left-square`, on 3×3.
fn placed_cells(names: &[String], rules: Rules) -> Option<Vec<usize>> {
    const WORDS: [(&str, &str); 6] = [
        ("", "square cell"),
        ("t", "top upper"),
        ("b", "bottom lower"),
        ("l", "left"),
        ("r", "right"),
        ("m", "middle center centre mid"),
    ];
    const PLACES: [&str; 9] =
        ["tl", "tm tc t", "tr", "ml cl l", "mm mc cc m c", "mr cr r", "bl", "bm bc b", "br"];
    if (rules.width(), rules.height()) != (3, 3) {
        return None;
    }
    let mut names = names.to_vec();
    for (short, words) in WORDS {
        for word in words.split(' ') {
            let having = names.iter_mut().filter(|name| name.contains(word));
            having.for_each(|name| *name = name.replace(word, short));
        }
    }
    let columns = CellNames::new(&names, rules).columns;
    let column = |place: &&str| *place.split(' ').find_map(|name| columns.get(name))?;
    PLACES.iter().map(column).collect()
}
