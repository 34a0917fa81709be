//! Finding the part of a reply that its writer gave as the answer. All of it takes linear time.

use std::{collections::HashMap, format, string::String, vec, vec::Vec};

const END_OF_TURN: [&str; 3] = ["</s>", "<eos>", "<end_of_turn>"];
/// A program's reply is one line, within which Unicode's line separator can part a model's lines.
const LINE_BREAKS: [char; 3] = ['\n', '\r', '\u{2028}'];
const MOVE_KEYS: [&str; 6] = ["move", "square", "cell", "position", "action", "answer"];
/// The most bytes of a tag, or of a move in brackets.
const SHORT: usize = 64;

/// What follows the thinking, less an end-of-turn token. `None` if the thinking never ends.
pub(super) fn spoken(reply: &str) -> Option<&str> {
    let text = reply.rsplit("</think>").next()?.trim_end();
    let before_token = text.strip_suffix("|>").and_then(|text| Some(text.rsplit_once("<|")?.0));
    let text = before_token
        .or_else(|| END_OF_TURN.iter().find_map(|end| text.strip_suffix(end)))
        .unwrap_or(text);
    (!text.contains("<think>")).then_some(text)
}

pub(super) enum Answer<'a> {
    /// What the last tags, box, brackets or JSON object hold, and the text after them.
    Marked(String, &'a str),
    LastLine(&'a str),
}

/// `None` if something is opened after the answer and never closed, as when a reply is cut off.
pub(super) fn find(text: &str, is_move: impl Fn(&str) -> bool) -> Option<Answer<'_>> {
    let tags =
        text.match_indices("</").filter_map(|(at, _)| Some((tag_name(&text[at + 2..])?, at)));
    let last_closed: HashMap<&str, usize> = tags.collect();
    let (mut rest, mut marked, mut is_left_open) = (text, None, false);
    while let Some(start) = rest.find(['<', '[', '{', '\\']) {
        rest = &rest[start..];
        let name = rest.strip_prefix('<').and_then(tag_name);
        let is_closed = |name: &&str| last_closed.get(name) > Some(&(text.len() - rest.len()));
        let (inside, after) = if let Some(name) = name.filter(is_closed) {
            let (inside, after) = rest.split_once(&format!("</{name}>"))?;
            // A model may name the tag before it uses it.
            (inside.rsplit(&format!("<{name}")).next()?.split_once('>')?.1.into(), after)
        } else if let Some(boxed) = rest.strip_prefix("\\boxed{") {
            let (parts, after) = split_braces(boxed, &[])?;
            (parts.join(","), after)
        } else if rest.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with(['"', '\'']))
        {
            let (members, after) = split_braces(&rest[1..], &['"', '\''])?;
            (move_of_object(&members), after)
        } else if let Some(end) = bracket_end(rest).filter(|&end| is_move(&rest[..end])) {
            (rest[..end].into(), &rest[end..])
        } else {
            is_left_open |= name.is_some();
            rest = &rest[1..];
            continue;
        };
        (marked, is_left_open, rest) = (Some(Answer::Marked(inside, after)), false, after);
    }
    let has_words = |line: &&str| !line.trim().trim_matches('`').is_empty();
    match marked {
        Some(_) if is_left_open => None,
        None => text.rsplit(LINE_BREAKS).find(has_words).map(Answer::LastLine),
        marked => marked,
    }
}

/// The name at the start of `name>` or `name attributes>`.
fn tag_name(text: &str) -> Option<&str> {
    let end = text.bytes().take(SHORT).position(|byte| byte == b'>')?;
    let name = text[..end].split(' ').next()?;
    let is_word = name.chars().all(|sign| sign.is_alphanumeric() || "_-".contains(sign));
    (is_word && name.starts_with(char::is_alphabetic)).then_some(name)
}

fn bracket_end(text: &str) -> Option<usize> {
    let close = match text.bytes().next()? {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    Some(text.bytes().take(SHORT).position(|byte| byte == close)? + 1)
}

/// From just inside a brace: the parts between its own commas, and what follows its end.
fn split_braces<'a>(text: &'a str, quotes: &[char]) -> Option<(Vec<&'a str>, &'a str)> {
    let (mut parts, mut start, mut depth, mut quote) = (vec![], 0, 0usize, None);
    let mut signs = text.char_indices();
    while let Some((at, sign)) = signs.next() {
        match (quote, sign) {
            (Some(_), '\\') => _ = signs.next(),
            (Some(open), _) => quote = (sign != open).then_some(open),
            _ if quotes.contains(&sign) => quote = Some(sign),
            (_, ',' | '}') if depth == 0 => {
                parts.push(&text[start..at]);
                start = at + 1;
                if sign == '}' {
                    return Some((parts, &text[start..]));
                }
            }
            (_, '{' | '[' | '(') => depth += 1,
            (_, '}' | ']' | ')') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// The value of its move, or else its row and column, or else nothing.
fn move_of_object(members: &[&str]) -> String {
    let value = |keys: &[&str]| {
        let mut members = members.iter().filter_map(|member| member.split_once(':'));
        members.rfind(|(key, _)| key_is(key, keys)).map(|(_, value)| value)
    };
    match (value(&MOVE_KEYS), value(&["row"]), value(&["col", "column"])) {
        (Some(played), ..) => played.into(),
        (_, Some(row), Some(column)) => format!("row {row} column {column}"),
        _ => String::new(),
    }
}

fn key_is(key: &str, names: &[&str]) -> bool {
    let key = key.trim().trim_matches(['"', '\'']);
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}
