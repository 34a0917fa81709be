//! Pairs of tags in a reply that is in lower case, and the thinking that some of them hold.

use std::{collections::HashMap, ops::Range, vec::Vec};

const THINKING: [&str; 5] = ["think", "thinking", "thought", "reasoning", "reason"];
/// The most bytes of a tag, with its attributes.
const LONGEST_TAG: usize = 64;

/// A tag that opens, and where its pair lies in the text.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    /// `None` if it is never closed.
    pub(super) pair: Option<Pair>,
}

pub(super) struct Pair {
    pub(super) inside: Range<usize>,
    /// Just after the closing tag.
    pub(super) end: usize,
}

/// Finds pairs in linear time, however many tags are left open.
pub(super) struct Tags<'a> {
    text: &'a str,
    /// Where each name is last closed. It is made when a search first fails.
    last_closed: Option<HashMap<&'a str, usize>>,
}

impl<'a> Tags<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, last_closed: None }
    }

    /// The tag that opens at `start`, if one does and its name `is_wanted`.
    pub(super) fn at(&mut self, start: usize, is_wanted: impl Fn(&str) -> bool) -> Option<Tag<'a>> {
        let (name, length) = name(self.text[start..].strip_prefix('<')?)?;
        is_wanted(name).then(|| Tag { name, pair: self.pair(name, start + 1 + length) })
    }

    fn pair(&mut self, wanted: &str, mut from: usize) -> Option<Pair> {
        if self.last_closed.as_ref().is_some_and(|closed| closed.get(wanted) < Some(&from)) {
            return None;
        }
        for (at, name, is_closing, end) in all_from(self.text, from) {
            match is_closing {
                _ if name != wanted => {}
                true => return Some(Pair { inside: from..at, end }),
                // A model may name a tag before it uses it.
                false => from = end,
            }
        }
        let closing = all_from(self.text, 0).filter(|&(_, _, is_closing, _)| is_closing);
        self.last_closed = Some(closing.map(|(at, name, ..)| (name, at)).collect());
        None
    }
}

/// Each tag's start, its name, whether it closes, and its end.
fn all_from(text: &str, from: usize) -> impl Iterator<Item = (usize, &str, bool, usize)> {
    openings(text, from).filter_map(|at| {
        let is_closing = text[at + 1..].starts_with('/');
        let start = at + 1 + usize::from(is_closing);
        name(&text[start..]).map(|(name, length)| (at, name, is_closing, start + length))
    })
}

fn openings(text: &str, from: usize) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'<', &text.as_bytes()[from..]).map(move |at| from + at)
}

/// The name at the start of `name>` or `name attributes>`, and the length of all that.
fn name(text: &str) -> Option<(&str, usize)> {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_TAG)];
    let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    let length = bytes.iter().position(|byte| !in_name(byte))?;
    let attributes = bytes[length..].iter().position(|&byte| byte == b'>')?;
    let is_tag = bytes[0].is_ascii_alphabetic() && (attributes == 0 || bytes[length] == b' ');
    is_tag.then(|| (&text[..length], length + attributes + 1))
}

/// The parts of a reply that are thinking.
#[derive(Default)]
pub(super) struct Thinking {
    /// In order.
    pub(super) closed: Vec<Range<usize>>,
    /// Where thinking begins that is never closed.
    pub(super) left_open: Option<usize>,
}

impl Thinking {
    pub(super) fn of(reply: &str) -> Self {
        let (mut thinking, mut tags) = (Self::default(), Tags::new(reply));
        // The prompt may have opened it.
        let mut closers = memchr::memrchr_iter(b'<', reply.as_bytes());
        let last_closer = closers.find(|&at| reply[at..].starts_with("</think>"));
        let mut passed = last_closer.map_or(0, |at| at + "</think>".len());
        thinking.closed.extend((passed > 0).then_some(0..passed));
        for at in openings(reply, passed) {
            if at < passed || !reply[at + 1..].starts_with(['t', 'r']) {
                continue;
            }
            match tags.at(at, |name| THINKING.contains(&name)).map(|tag| tag.pair) {
                Some(Some(Pair { end, .. })) => {
                    thinking.closed.push(at..end);
                    passed = end;
                }
                Some(None) => _ = thinking.left_open.get_or_insert(at),
                None => {}
            }
        }
        thinking
    }

    pub(super) fn is_closed_over(&self, place: usize) -> bool {
        let next = self.closed.partition_point(|range| range.end <= place);
        self.closed.get(next).is_some_and(|range| range.contains(&place))
    }
}
