//! Moves as people and programs write them: `4`, `(1, 1)` or `b2`.

use tic_tac_table::mnk::Rules;

use super::notation::without_numpy_types;

/// What a written move says. Whether its square is free is for the board to tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Counted from 0.
    Square(usize),
    /// A move, such as `9` or `d1` on 3×3, but to no square of this board.
    OffBoard,
    /// No move, or more than one.
    Unreadable,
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
