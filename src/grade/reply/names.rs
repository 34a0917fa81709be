//! The names of 3×3's squares, such as `top-right` and `centre`.

use super::tokens::Token;

const CENTRE: usize = 4;

/// How many tokens the name at the start has, and its square.
pub(super) fn leading_name(tokens: &[Token]) -> Option<(usize, usize)> {
    use Token::{Horizontal, Middle, Vertical};
    let (row, column) = match *tokens {
        [Vertical(row), Horizontal(column), ..] | [Horizontal(column), Vertical(row), ..] => {
            (row, column)
        }
        [Vertical(row), Middle, ..] | [Middle, Vertical(row), ..] => (row, 1),
        [Middle, Horizontal(column), ..] | [Horizontal(column), Middle, ..] => (1, column),
        [Middle, Middle, ..] => (1, 1),
        [Middle, ..] => return Some((1, CENTRE)),
        _ => return None,
    };
    Some((2, 3 * row + column))
}
