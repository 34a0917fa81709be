//! The square in a player's reply.

use tic_tac_table::Square;

use crate::read::only;

/// The reply's one number, if that is a square. Words around it are fine: `I play 4.` is 4.
pub fn square(reply: &str) -> Option<Square> {
    let words = reply.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '.'));
    let numbers = words.filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    let number = only(numbers)?.trim_end_matches('.');
    Square::new(number.strip_suffix(".0").unwrap_or(number).parse().ok()?).ok()
}

/// As much of a reply as a message should quote.
pub fn excerpt(reply: &str) -> String {
    reply.trim().chars().take(60).collect()
}
