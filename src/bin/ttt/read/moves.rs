//! Moves as people and programs write them: `4`, `(1, 1)` or `b2`.

use tic_tac_table::mnk::Rules;

use super::{
    Notation,
    notation::{is_word_for_blank, without_numpy_types},
    split::outside_brackets,
};

/// What a written move says. Whether its square is free is for the board to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Counted from 0.
    Square(usize),
    /// A move, such as `9` or `d1` on 3×3, but to no square of this board.
    OffBoard,
    /// No move, or more than one.
    Unreadable,
}

impl From<Move> for tic_tac_table::grade::mnk::Reply {
    fn from(played: Move) -> Self {
        match played {
            Move::Square(square) => Self::square(square),
            Move::OffBoard => Self::illegal(),
            Move::Unreadable => Self::unreadable(),
        }
    }
}

impl Move {
    /// Reads the one move in `text`. Words around it are fine: `I play 4.` is 4.
    ///
    /// The user's numbers and pairs begin at `count_from`. `a1` is the top left in any case.
    pub fn read(text: &str, rules: Rules, count_from: u8) -> Self {
        let text = without_numpy_types(text).to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '+' | '.'));
        let numbers: Vec<&str> = words
            .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
            .map(|word| word.trim_end_matches('.'))
            .collect();
        let index = |word: &str| Some(whole_number(word)? - f64::from(count_from));
        let (width, height) = (rules.width() as f64, rules.height() as f64);
        let place = match numbers[..] {
            [word] => index(word)
                .map(|square| ((square / width).floor(), square % width))
                .or_else(|| lettered(word)),
            [row, column] if is_pair(&text, row, column) => index(row).zip(index(column)),
            _ => None,
        };
        match place {
            Some((row, column))
                if (0.0..height).contains(&row) && (0.0..width).contains(&column) =>
            {
                Self::Square((row * width + column) as usize)
            }
            Some(_) => Self::OffBoard,
            None => Self::Unreadable,
        }
    }
}

impl Notation {
    pub(super) fn read_move(&self, text: &str) -> Move {
        Move::read(text, self.rules, self.count_from)
    }

    /// A game's moves, from one cell that lists them or from a cell for each. A blank or `?` ends it.
    pub fn read_game(&self, cells: &[&str]) -> Vec<Move> {
        let mut moves = match cells {
            [list] => self.split_list(list.trim()),
            _ => cells.to_vec(),
        };
        // In `1. b2 a1 2. c3` the rounds are numbered. In NumPy's `[1. 4.]` they are not.
        let is_round =
            |text: &&str| text.strip_suffix('.').is_some_and(|round| round.parse::<u8>().is_ok());
        if moves.first() == Some(&"1.")
            && moves.get(1).is_some_and(|text| !is_round(text) && !is_word_for_blank(text))
        {
            moves.retain(|text| !is_round(text));
        }
        let is_end = |text: &str| is_word_for_blank(text.trim_matches([' ', '"', '\'', '?', '-']));
        moves
            .into_iter()
            .take_while(|text| !is_end(text))
            .map(|text| self.read_move(text))
            .collect()
    }

    /// A list has one kind of separator, so that `4 0 8,1` is never taken for four moves.
    fn split_list<'a>(&self, list: &'a str) -> Vec<&'a str> {
        let split = |list: &'a str| {
            let by = |separator| Vec::from_iter(outside_brackets(list, separator));
            let separators = [',', ';', '/', '|', '>', ' '].map(by);
            let dashed = (!list.starts_with('-')).then(|| by('-'));
            // `4 - 0 - 8` has dashes between its moves, not in place of them.
            let spaced = Some(Vec::from_iter(list.split(" - ")))
                .filter(|moves| moves.iter().all(|text| outside_brackets(text, ' ').count() == 1));
            spaced.into_iter().chain(separators).chain(dashed).find(|moves| moves.len() > 1)
        };
        let unwrapped = list.strip_prefix("array").unwrap_or(list);
        let inside =
            unwrapped.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
        let has_one_digit_squares = self.rules.squares() + usize::from(self.count_from) <= 10;
        if let Some(moves) = split(list) {
            moves.into_iter().map(|text| text.trim_end_matches([' ', '-'])).collect()
        } else if let Some(inside) = inside {
            let moves = split(inside).unwrap_or(vec![inside]);
            let is_pair = list.starts_with('(')
                && moves.len() == 2
                && self.read_move(list) != Move::Unreadable;
            if is_pair { vec![list] } else { moves }
        } else if has_one_digit_squares && list.bytes().all(|byte| byte.is_ascii_digit()) {
            list.split_inclusive(|_| true).collect()
        } else {
            vec![list]
        }
    }
}

/// By value, so that `2.00` and NumPy's `2.0e+00` are 2.
fn whole_number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.fract() == 0.0)
}

/// The row and column of a word such as `b2`.
fn lettered(word: &str) -> Option<(f64, f64)> {
    let letter = word.bytes().next().filter(u8::is_ascii_lowercase)?;
    let row: u8 = word[1..].parse().ok()?;
    Some((f64::from(row) - 1.0, f64::from(letter - b'a')))
}

/// Whether two numbers are a row and a column. A bare `2,0` is not: it may be a decimal, or a list.
fn is_pair(text: &str, row: &str, column: &str) -> bool {
    let tight: String =
        text.chars().filter(|c| !c.is_whitespace() && !"\"':=,".contains(*c)).collect();
    [("(", "", ")"), ("[", "", "]"), ("row", "col", ""), ("row", "column", "")].iter().any(
        |(before, between, after)| {
            tight.contains(&format!("{before}{row}{between}{column}{after}"))
        },
    )
}
