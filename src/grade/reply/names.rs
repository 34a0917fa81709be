//! The names of 3×3's squares, such as `top-right` and `centre`.

use core::ops::Range;

use super::tokens::Token;

const CENTRE: usize = 4;

/// The one square that the tokens name, and those that first name it.
pub(super) fn find(tokens: &[Token]) -> Option<(Range<usize>, usize)> {
    let mut found: Option<(Range<usize>, usize)> = None;
    let (mut start, mut is_vague) = (0, false);
    while start < tokens.len() {
        let Some((length, square)) = leading_name(&tokens[start..]) else {
            is_vague |= matches!(
                tokens[start],
                Token::Vertical(_) | Token::Horizontal(_) | Token::Row | Token::Column
            );
            start += 1;
            continue;
        };
        let end = start + length + usize::from(tokens.get(start + length) == Some(&Token::Noun));
        if found.get_or_insert((start..end, square)).1 != square {
            return None;
        }
        start = end;
    }
    // The middle of the top row is not the centre.
    found.filter(|&(_, square)| square != CENTRE || !is_vague)
}

/// How many tokens the name at the start has, and its square.
fn leading_name(tokens: &[Token]) -> Option<(usize, usize)> {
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
