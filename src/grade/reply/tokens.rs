//! A reply's words and signs, reduced to what they can mean in a move.

use std::vec::Vec;

use crate::Player;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// A whole number, by value, so that `2.00` and NumPy's `2.0e+00` are 2.
    Number(i64),
    /// A word such as `b2`, counted from 0.
    Lettered {
        row: i64,
        column: i64,
    },
    /// Any other word with a digit in it, such as `4.5`, `3x3` or `DIV/0`.
    Figure,
    Side(Player),
    Row,
    Column,
    /// A JSON object's name for its move.
    Key,
    /// The row that `top` or `bottom` means.
    Vertical(usize),
    /// The column that `left` or `right` means.
    Horizontal(usize),
    Middle,
    /// A word that may end a square's name.
    Noun,
    Open(char),
    /// It holds the bracket that it closes.
    Close(char),
    Comma,
    Stop,
    Other,
}

impl Token {
    pub(super) fn has_digit(self) -> bool {
        matches!(self, Self::Number(_) | Self::Lettered { .. } | Self::Figure)
    }
}

/// Spaces, quotes and the names that NumPy and LaTeX put before a bracket give no token.
pub(super) fn split(mut text: &str, width: usize) -> Vec<Token> {
    let (mut tokens, mut in_scalar) = (Vec::with_capacity(8), false);
    while let Some(first) = text.chars().next() {
        let length = word_length(text.as_bytes());
        let (word, rest) = text.split_at(length.max(first.len_utf8()));
        text = rest;
        if first == ')' && in_scalar {
            in_scalar = false;
        } else if length == 0 {
            tokens.extend(sign(first, tokens.last(), rest));
        } else if word.eq_ignore_ascii_case("np") && rest.starts_with('.') {
            // NumPy 2 prints 1 as `np.int64(1)`.
            let value = rest[1..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            (text, in_scalar) =
                value.strip_prefix('(').map_or((rest, false), |value| (value, true));
        } else if word.bytes().any(|byte| byte.is_ascii_digit()) {
            push_figure(&mut tokens, word, width);
        } else {
            tokens.extend(meaning(word, rest));
        }
    }
    tokens
}

/// A sign belongs to a word where it touches a digit, as in `-4`, `4.5` and `3-in-a-row`.
fn word_length(text: &[u8]) -> usize {
    let is = |place: usize, test: fn(&u8) -> bool| text.get(place).is_some_and(test);
    let belongs = |&place: &usize| match text[place] {
        b'\\' => place == 0 && is(1, u8::is_ascii_alphabetic),
        b'-' if place > 0 && is(place - 1, u8::is_ascii_digit) => {
            is(place + 1, u8::is_ascii_alphanumeric)
        }
        b'/' => place > 0 && is(place + 1, u8::is_ascii_digit),
        b'-' | b'+' | b'.' => is(place + 1, u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric(),
    };
    (0..text.len()).take_while(belongs).count()
}

fn sign(sign: char, last: Option<&Token>, rest: &str) -> Option<Token> {
    use Token::{Column, Horizontal, Key, Middle, Row, Side, Vertical};
    Some(match (sign, last) {
        ('(' | '[' | '{', _) => Token::Open(sign),
        (')', _) => Token::Close('('),
        (']', _) => Token::Close('['),
        ('}', _) => Token::Close('{'),
        (',', _) => Token::Comma,
        ('.', _) if !rest.starts_with([')', ']', ',']) => Token::Stop,
        ('.' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{feff}', _)
        | (':' | '=', Some(Row | Column | Key | Side(_)))
        | ('-' | '_', Some(Vertical(_) | Horizontal(_) | Middle)) => return None,
        _ if sign.is_whitespace() => return None,
        _ => Token::Other,
    })
}

fn push_figure(tokens: &mut Vec<Token>, word: &str, width: usize) {
    if let Some(number) = word.parse().ok().filter(|number: &f64| number % 1.0 == 0.0) {
        return tokens.push(Token::Number(number as i64));
    }
    let (letter, digits) = word.split_at(1);
    let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a');
    match (column, digits.parse::<u8>(), letter.parse::<Player>()) {
        // `X4` is a mark and a square, unless the board is so wide that it has a column x.
        (Some(column), Ok(number), Ok(side)) if usize::from(column) >= width => {
            tokens.extend([Token::Side(side), Token::Number(number.into())]);
        }
        (Some(column), Ok(row), _) => {
            tokens.push(Token::Lettered { row: i64::from(row) - 1, column: column.into() });
        }
        _ => tokens.push(Token::Figure),
    }
}

fn meaning(word: &str, rest: &str) -> Option<Token> {
    let mut buffer = [0; 8];
    let Some(lower) = buffer.get_mut(..word.len()) else { return Some(Token::Other) };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let is_key = || rest.trim_start_matches(['"', '\'', ' ']).starts_with(':');
    Some(match &*lower {
        b"x" => Token::Side(Player::X),
        b"o" => Token::Side(Player::O),
        b"row" => Token::Row,
        b"col" | b"column" => Token::Column,
        b"move" | b"square" | b"cell" | b"position" | b"action" | b"answer" if is_key() => {
            Token::Key
        }
        b"top" | b"upper" => Token::Vertical(0),
        b"bottom" | b"lower" => Token::Vertical(2),
        b"left" => Token::Horizontal(0),
        b"right" => Token::Horizontal(2),
        b"middle" | b"center" | b"centre" => Token::Middle,
        b"corner" | b"square" | b"cell" | b"edge" => Token::Noun,
        b"array" | b"tensor" | b"\\text" | b"\\textbf" | b"\\mathbf" | b"\\left" | b"\\right" => {
            return None;
        }
        _ => Token::Other,
    })
}
