//! The flag that would let a board be read, where there is one.

use anyhow::{Error, Result, anyhow};
use tic_tac_table::{ParseBoardError, mnk::Rules};

use super::{Notation, wording::Refusal};

/// What programs write for an empty square, X and O, in some order.
const COMMON_CODES: [&str; 4] = ["0,1,2", "0,1,-1", "1,2,3", "2,3,5"];
/// Longer text is no board of any size, and is not worth trying as one.
const LONGEST_BOARD: usize = 4096;

/// Adds advice to the error from reading `text`, which `read` tries again in other notations.
/// With a flag that settles it, the error is a [`Refusal`].
pub fn advise<T>(
    error: Error,
    notation: &Notation,
    text: &str,
    read: impl Fn(&Notation) -> Result<T>,
) -> Error {
    if let Some(ParseBoardError::LetterAmongBlanks { .. }) = error.downcast_ref() {
        return anyhow!("{error}; say what the cells mean with --cells=EMPTY,X,O");
    } else if text.len() > LONGEST_BOARD {
        return error;
    }
    // Beside letters, a zero is a mistyped O.
    let is_marks = |word: &str| !word.is_empty() && word.chars().all(|c| "XOxo".contains(c));
    let is_numeric = notation.codes.is_none()
        && text.contains(char::is_numeric)
        && !text.split(|c: char| !c.is_alphabetic()).any(is_marks);
    let reads = |rules, codes| read(&Notation { rules, codes, ..notation.clone() }).is_ok();
    let reads_coded =
        |rules| is_numeric && COMMON_CODES.iter().any(|codes| reads(rules, codes.parse().ok()));
    if reads_coded(notation.rules) {
        return Refusal(format!("{error}; for numeric cells, give --cells=EMPTY,X,O")).into();
    }

    let fits = |&rules: &Rules| reads(rules, notation.codes.clone()) || reads_coded(rules);
    let name = |rules: Rules| format!("{}x{}", rules.width(), rules.height());
    let sizes = Vec::from_iter(sizes_up_to(text.len()).into_iter().filter(fits).map(name));
    if !sizes.is_empty() {
        let sizes = sizes.join(" or ");
        Refusal(format!("{error}; for another board, give --size {sizes}")).into()
    } else if !text.trim().contains('\n') {
        error
    } else if text.contains(|c: char| c.is_alphanumeric() && !"XOxo0".contains(c)) {
        anyhow!(
            "{error}; a drawing must have no labels on its rows or columns, and no words around it"
        )
    } else {
        anyhow!("{error}; for another board, give --size")
    }
}

/// The boards of at most so many squares that people play on, the squarest first.
fn sizes_up_to(squares: usize) -> Vec<Rules> {
    let squares = squares.min(64);
    let mut sizes = Vec::new();
    for height in 3..=squares / 3 {
        sizes.extend((3..=squares / height).filter_map(|width| Rules::new(width, height, 3).ok()));
    }
    sizes.sort_by_key(|rules| rules.width().abs_diff(rules.height()));
    sizes
}
