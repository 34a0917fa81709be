//! Finding the part of a reply that its writer gave as the answer. All of it takes linear time.

use std::{borrow::Cow, format, string::String, vec, vec::Vec};

use super::{
    lines::{OTHER_TAGS, is_label},
    tags::{Pair, Tag, Tags, Thinking},
};

const END_OF_TURN: [&str; 3] = ["</s>", "<eos>", "<end_of_turn>"];
const ANSWER_TAGS: [&str; 4] = ["move", "answer", "action", "final_answer"];
/// These name the move in an object, as labels such as `move` do.
const SQUARE_KEYS: [&str; 3] = ["square", "cell", "position"];

pub(super) enum Answer<'a> {
    Tagged(&'a str),
    Boxed(String),
    /// The members of an object of JSON.
    Object(Vec<&'a str>),
}

/// The last marked answer, if any, and the text after that.
pub(super) struct Found<'a> {
    pub(super) answer: Option<Answer<'a>>,
    /// The text that leads up to it, from the answer or the other tags before.
    pub(super) lead_in: &'a str,
    /// It has [`OTHER_TAGS`] in place of each pair of those.
    pub(super) rest: String,
    /// Where in `rest` the last tag stands that is never closed.
    pub(super) left_open: Option<usize>,
}

/// The reply less an end-of-turn token.
pub(super) fn without_end(reply: &str) -> &str {
    let text = reply.trim_end();
    let before_token = text.strip_suffix("|>").and_then(|text| Some(text.rsplit_once("<|")?.0));
    before_token
        .or_else(|| END_OF_TURN.iter().find_map(|end| text.strip_suffix(end)))
        .unwrap_or(text)
}

/// The reply less its thinking, as far as that is closed.
pub(super) fn spoken<'a>(reply: &'a str, thinking: &Thinking) -> Cow<'a, str> {
    let (mut text, mut from) = (String::new(), 0);
    for range in &thinking.closed {
        if range.start > from {
            text.extend([&reply[from..range.start], "\n"]);
        }
        from = range.end;
    }
    if text.is_empty() { reply[from..].into() } else { (text + &reply[from..]).into() }
}

/// `None` if a box or an object is never closed, or an answer's tag, as when a reply is cut off.
pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let (text, mut answer, mut is_cut_off) = (text.trim(), None, false);
    let (mut tags, mut rest, mut left_open) = (Tags::new(text), String::new(), None);
    // What lies before `copied` is in `rest`, or is passed over.
    let (mut copied, mut at, mut lead_in) = (0, 0, "");
    while let Some(offset) = memchr::memchr3(b'<', b'{', b'\\', &text.as_bytes()[at..]) {
        let start = at + offset;
        let (found, end) = match tags.at(start, |_| true) {
            Some(Tag { name, pair: Some(Pair { inside, end }) }) => {
                if !ANSWER_TAGS.contains(&name) && (start, end) != (0, text.len()) {
                    rest += &text[copied..start];
                    rest.push(OTHER_TAGS);
                    (copied, at) = (end, end);
                    continue;
                }
                (Answer::Tagged(&text[inside]), end)
            }
            Some(Tag { name, pair: None }) => {
                is_cut_off |= ANSWER_TAGS.contains(&name);
                left_open = Some(rest.len() + start - copied);
                at = start + 1;
                continue;
            }
            None if opens_braces(&text[start..]) => {
                let (found, after) = braced(&text[start..])?;
                (found, text.len() - after.len())
            }
            None => {
                at = start + 1;
                continue;
            }
        };
        rest.clear();
        lead_in = &text[copied..start];
        (answer, left_open, is_cut_off, copied, at) = (Some(found), None, false, end, end);
    }
    rest += &text[copied..];
    (!is_cut_off).then_some(Found { answer, lead_in, rest, left_open })
}

fn opens_braces(text: &str) -> bool {
    let is_object = |inside: &str| inside.trim_start().starts_with(['"', '\'']);
    text.starts_with("\\boxed{") || text.strip_prefix('{').is_some_and(is_object)
}

/// The box or the object at the start, and the text after it.
fn braced(text: &str) -> Option<(Answer<'_>, &str)> {
    if let Some(boxed) = text.strip_prefix("\\boxed{") {
        let (parts, after) = split_braces(boxed, &[])?;
        return Some((Answer::Boxed(parts.join(",")), after));
    }
    let (members, after) = split_braces(&text[1..], &['"', '\''])?;
    Some((Answer::Object(members), after))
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

/// Each key of an object that may hold its move, with the value. A row and a column count as one.
pub(super) fn moves_of_object<'a>(members: &[&'a str]) -> Vec<(&'a str, Cow<'a, str>)> {
    let members = members.iter().filter_map(|member| member.split_once(':'));
    let members = members.map(|(key, value)| (key.trim().trim_matches(['"', '\'']), value));
    let value = |keys: &[&str]| members.clone().find(|(key, _)| keys.contains(key));
    let pair = value(&["row"]).zip(value(&["col", "column"]));
    let pair =
        pair.map(|((key, row), (_, column))| (key, format!("row {row} column {column}").into()));
    let moves = members.clone().filter(|(key, _)| SQUARE_KEYS.contains(key) || is_label(key));
    moves.map(|(key, value)| (key, value.into())).chain(pair).collect()
}
