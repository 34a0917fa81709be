//! The one reader of replies: from a player's text to the move that it names.

use core::ops::Range;

use super::{
    Move, Reply, names, tags,
    tokens::{self, Token},
};
use crate::mnk::Rules;

/// Reads the move in a player's text.
///
/// A move is a square's number, a row and a column, a letter and a row, or on 3×3 a name: `2`,
/// `(0, 2)`, `{"row": 0, "col": 2}`, `c1` and `top-right` are one square. If the text has
/// `<answer>…</answer>` or `\boxed{…}`, only the last of those is read.
///
/// ```
/// use tic_tac_table::grade::{Move, ReplyReader};
/// use tic_tac_table::mnk::Rules;
///
/// let loose = ReplyReader::new(Rules::STANDARD);
/// assert_eq!(loose.read("I play c1.").played, Move::Square(2));
///
/// let strict = loose.strict(true);
/// assert_eq!(strict.read("I play c1.").played, Move::Unreadable);
/// assert_eq!(strict.read("4 is taken, so <answer>2</answer>").played, Move::Square(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplyReader {
    rules: Rules,
    is_strict: bool,
    counts_from_one: bool,
}

impl ReplyReader {
    /// A loose reader, which lets words stand around the move, and counts from 0.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, is_strict: false, counts_from_one: false }
    }

    /// Says whether the text must be one move and nothing else.
    #[must_use]
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Says whether the player's numbers and pairs begin at 1. `a1` is the top left in any case.
    #[must_use]
    pub const fn counting_from_one(self, counts_from_one: bool) -> Self {
        Self { counts_from_one, ..self }
    }

    /// Reads one reply.
    pub fn read(&self, reply: &str) -> Reply {
        let tokens = tokens::split(tags::last_answer(reply), self.rules.width());
        let mut sides = tokens.iter().filter_map(|token| match token {
            Token::Side(side) => Some(*side),
            _ => None,
        });
        let side = sides.next().filter(|_| sides.next().is_none());
        let text = Some(reply.into());
        match self.find(&tokens).map(|(span, played)| (played, !stands_alone(&tokens, span))) {
            Some((played, from_prose)) if !(from_prose && self.is_strict) => {
                Reply { text, from_prose, side, ..played.into() }
            }
            _ => Reply { text, ..Reply::unreadable() },
        }
    }

    /// The one move among the tokens, and those that spell it.
    fn find(&self, tokens: &[Token]) -> Option<(Range<usize>, Move)> {
        let mut figures = (0..tokens.len()).filter(|&place| tokens[place].has_digit());
        match (figures.next(), figures.next(), figures.next()) {
            (None, ..) => self.find_name(tokens),
            (Some(place), None, _) => {
                let played = self.single(tokens, place)?;
                // In `top-right, to get 3 in a row` the name is the move. Further on, it is a remark.
                let named = self.find_name(&tokens[..place]);
                named.is_none_or(|(_, named)| named == played).then_some((place..place + 1, played))
            }
            (Some(first), Some(second), None) => self.pair(tokens, first, second),
            _ => None,
        }
    }

    fn find_name(&self, tokens: &[Token]) -> Option<(Range<usize>, Move)> {
        let has_names = (self.rules.width(), self.rules.height()) == (3, 3);
        let (span, square) = has_names.then(|| names::find(tokens))??;
        Some((span, Move::Square(square)))
    }

    fn single(&self, tokens: &[Token], place: usize) -> Option<Move> {
        let is_closed = || tokens[place..].iter().any(|token| matches!(token, Token::Close(_)));
        let is_named_line = matches!(
            tokens[..place],
            [.., Token::Vertical(_) | Token::Horizontal(_) | Token::Middle, _]
        );
        match tokens[..=place] {
            [.., Token::Lettered { row, column }] => Some(self.at(row, column)),
            // Half of a pair, perhaps because the reply was cut off. `top row: 1` is whole.
            [.., Token::Row | Token::Column, _] if !is_named_line => None,
            [.., Token::Open(_), _] if !is_closed() => None,
            [.., Token::Number(number)] => {
                let (square, width) = (self.index(number), self.rules.width() as i64);
                Some(self.at(square.div_euclid(width), square.rem_euclid(width)))
            }
            _ => None,
        }
    }

    /// A bare `2,0` is no pair: it may be a decimal, or a list.
    fn pair(&self, tokens: &[Token], first: usize, second: usize) -> Option<(Range<usize>, Move)> {
        let (Token::Number(one), Token::Number(other)) = (tokens[first], tokens[second]) else {
            return None;
        };
        let (start, one, other) = (first.checked_sub(1)?, self.index(one), self.index(other));
        match (tokens[start], &tokens[first + 1..second], tokens.get(second + 1)) {
            (Token::Row, [.., Token::Column], _) => Some((start..second + 1, self.at(one, other))),
            (Token::Column, [.., Token::Row], _) => Some((start..second + 1, self.at(other, one))),
            (Token::Open('(' | '['), [] | [Token::Comma], Some(Token::Close(_))) => {
                Some((first..second + 1, self.at(one, other)))
            }
            _ => None,
        }
    }

    fn index(&self, number: i64) -> i64 {
        number.saturating_sub(self.counts_from_one.into())
    }

    fn at(&self, row: i64, column: i64) -> Move {
        let (width, height) = (self.rules.width() as i64, self.rules.height() as i64);
        if (0..height).contains(&row) && (0..width).contains(&column) {
            Move::Square((row * width + column) as usize)
        } else {
            Move::OffBoard
        }
    }
}

/// Whether the move has only its side, brackets that match and a full stop around it.
fn stands_alone(tokens: &[Token], span: Range<usize>) -> bool {
    let (mut before, mut after) = (&tokens[..span.start], &tokens[span.end..]);
    after = after.strip_suffix(&[Token::Stop]).unwrap_or(after);
    loop {
        (before, after) = match (before, after) {
            ([Token::Side(_), inner @ ..], _) if !matches!(inner, [Token::Side(_), ..]) => {
                (inner, after)
            }
            ([Token::Open('{'), Token::Key, inner @ ..], [rest @ .., Token::Close('{')]) => {
                (inner, rest)
            }
            ([Token::Open(open), inner @ ..], [rest @ .., Token::Close(close)])
                if open == close =>
            {
                (inner, rest)
            }
            ([], []) => return !tokens[span].contains(&Token::Other),
            _ => return false,
        }
    }
}
