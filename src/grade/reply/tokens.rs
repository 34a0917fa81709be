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
    Side(Player),
    Row,
    Column,
    /// A word that may lead in to a move.
    Lead,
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

/// For text in lower case. Spaces, quotes, emphasis and the names that NumPy and LaTeX put before a
/// bracket give no token. It stops once it has more than `most`.
pub(super) fn split(mut text: &str, width: usize, most: usize) -> Vec<Token> {
    let (mut tokens, mut in_scalar) = (Vec::new(), false);
    while let Some(first) = text.chars().next().filter(|_| tokens.len() <= most) {
        let length = word_length(text.as_bytes());
        let (word, rest) = text.split_at(length.max(first.len_utf8()));
        text = rest;
        if first == ')' && in_scalar {
            in_scalar = false;
        } else if length == 0 {
            tokens.extend(sign(first, tokens.last(), rest));
        } else if word == "np" && rest.starts_with('.') {
            // NumPy 2 prints 1 as `np.int64(1)`.
            let value = rest[1..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            (text, in_scalar) =
                value.strip_prefix('(').map_or((rest, false), |value| (value, true));
        } else if word.bytes().any(|byte| byte.is_ascii_digit()) {
            push_figure(&mut tokens, word, width);
        } else {
            tokens.extend(meaning(word));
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
    use Token::{Column, Horizontal, Lead, Middle, Noun, Row, Side, Vertical};
    Some(match (sign, last) {
        ('(' | '[' | '{' | '<', _) => Token::Open(sign),
        (')', _) => Token::Close('('),
        (']', _) => Token::Close('['),
        ('}', _) => Token::Close('{'),
        ('>', _) => Token::Close('<'),
        ('!', _) => Token::Stop,
        (',', _) => Token::Comma,
        ('.', _) if !rest.starts_with([')', ']', ',']) => Token::Stop,
        ('.' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{feff}' | '*' | '_' | '`' | '$', _)
        | (':' | '=', Some(Row | Column | Lead | Noun | Side(_)))
        | ('-', Some(Vertical(_) | Horizontal(_) | Middle)) => return None,
        _ if sign.is_whitespace() => return None,
        _ => Token::Other,
    })
}

fn push_figure(tokens: &mut Vec<Token>, word: &str, width: usize) {
    if let Some(number) = word.parse().ok().filter(|number: &f64| number % 1.0 == 0.0) {
        return tokens.push(Token::Number(number as i64));
    }
    for (first, second, [one, other]) in
        [('r', 'c', [Token::Row, Token::Column]), ('c', 'r', [Token::Column, Token::Row])]
    {
        let numbers = word.strip_prefix(first).and_then(|rest| rest.split_once(second));
        if let Some((Ok(a), Ok(b))) = numbers.map(|(a, b)| (a.parse(), b.parse())) {
            return tokens.extend([one, Token::Number(a), other, Token::Number(b)]);
        }
    }
    let (letter, digits) = word.split_at(1);
    let column = letter.as_bytes()[0].checked_sub(b'a');
    match (column, digits.parse::<u8>(), letter.parse::<Player>()) {
        // `X4` is a mark and a square, unless the board is so wide that it has a column x.
        (Some(column), Ok(number), Ok(side)) if usize::from(column) >= width => {
            tokens.extend([Token::Side(side), Token::Number(number.into())]);
        }
        (Some(column), Ok(row), _) => {
            tokens.push(Token::Lettered { row: i64::from(row) - 1, column: column.into() });
        }
        _ => tokens.push(Token::Other),
    }
}

fn meaning(word: &str) -> Option<Token> {
    Some(match word {
        "x" => Token::Side(Player::X),
        "o" => Token::Side(Player::O),
        "row" => Token::Row,
        "col" | "column" => Token::Column,
        "and" => Token::Comma,
        "action" | "answer" | "at" | "best" | "choose" | "final" | "i" | "in" | "is" | "ll"
        | "move" | "my" | "on" | "pick" | "place" | "play" | "position" | "take" | "the"
        | "will" => Token::Lead,
        "top" | "upper" => Token::Vertical(0),
        "bottom" | "lower" => Token::Vertical(2),
        "left" => Token::Horizontal(0),
        "right" => Token::Horizontal(2),
        "middle" | "center" | "centre" => Token::Middle,
        "corner" | "square" | "cell" | "edge" => Token::Noun,
        "array" | "tensor" | "\\text" | "\\textbf" | "\\mathbf" | "\\left" | "\\right" => {
            return None;
        }
        _ => Token::Other,
    })
}
