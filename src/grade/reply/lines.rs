//! The line that holds the answer, in a reply that marks none.

use super::answer::OTHER_TAGS;

/// A program's reply is one line, within which Unicode's line separator can part a model's lines.
const LINE_BREAKS: [char; 3] = ['\n', '\r', '\u{2028}'];
const LABELS: [&str; 3] = ["move", "answer", "action"];
const BESIDE_LABELS: [&str; 5] = ["my", "the", "final", "best", "is"];
/// Words by which prose speaks of a square that it does not play. The `t` is that of `can't`.
const DENIALS: &str = "no not t cannot never nor neither avoid instead without except unless if \
    illegal invalid wrong bad mistake taken occupied took played remaining available";

/// The last line with a label such as `Move:`, or else the last line, and the text after it.
pub(super) fn answer_line(text: &str) -> Option<(&str, &str)> {
    let is_padding = |sign: char| sign.is_whitespace() || sign == '`' || sign == OTHER_TAGS;
    let (mut end, mut last) = (text.len(), None);
    for line in text.split_inclusive(LINE_BREAKS).rev() {
        let found = (line.trim_end_matches(is_padding), &text[end..]);
        end -= line.len();
        if has_label(found.0) {
            return Some(found);
        } else if !found.0.is_empty() {
            last = last.or(Some(found));
        }
    }
    last
}

fn has_label(line: &str) -> bool {
    let Some((label, value)) = line.split_once(':') else { return false };
    words(label).any(|word| LABELS.contains(&word))
        && words(label).all(|word| LABELS.contains(&word) || BESIDE_LABELS.contains(&word))
        && words(value).next().is_some()
}

/// The prose and the square brackets, if a line ends in those and denies nothing.
pub(super) fn prose_and_brackets(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_end_matches(['.', '!', '*', '_', ' ']);
    let (prose, brackets) = line.split_at(line.strip_suffix(']')?.rfind('[')?);
    // `board[1][2]` is an index.
    let is_index = prose.ends_with(char::is_alphanumeric) || prose.trim_end().ends_with(']');
    let denies = prose.contains(OTHER_TAGS)
        || words(prose).any(|word| DENIALS.split(' ').any(|denial| denial == word));
    (!is_index && !denies).then_some((prose, brackets))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}
