//! The line that holds the answer in a reply that marks none, and the prose that casts doubt on one.

/// Stands for a pair of other tags. It is no space, since it may hold a word such as `not`.
pub(super) const OTHER_TAGS: char = '\u{fffc}';
/// A program's reply is one line, within which Unicode's line separator can part a model's lines.
const LINE_BREAKS: [char; 3] = ['\n', '\r', '\u{2028}'];
const LABELS: [&str; 3] = ["move", "answer", "action"];
const BESIDE_LABELS: [&str; 5] = ["my", "the", "final", "best", "is"];
/// Words that turn what follows them round. The `t` is that of `can't`.
const NEGATIONS: [&str; 7] = ["not", "t", "cannot", "never", "nor", "than", "avoid"];
/// More words by which prose speaks of a square that it does not play, or of some other number.
const DENIALS: &str = "no neither instead without except unless if anything refuse illegal invalid \
    wrong bad worst mistake taken occupied took played threatens remaining available confidence \
    evaluation score";
const AXES: [&str; 3] = ["row", "col", "column"];

pub(super) struct AnswerLine<'a> {
    pub(super) text: &'a str,
    /// The text above a line that has no label. It may show that the line is no answer.
    pub(super) before: &'a str,
    pub(super) after: &'a str,
}

/// The last line with a label such as `Move:`, or else the last line.
pub(super) fn answer_line(text: &str) -> Option<AnswerLine<'_>> {
    let is_padding = |sign: char| sign.is_whitespace() || sign == '`' || sign == OTHER_TAGS;
    let (mut end, mut last) = (text.len(), None);
    for line in text.split_inclusive(LINE_BREAKS).rev() {
        let (start, trimmed) = (end - line.len(), line.trim_end_matches(is_padding));
        let found = AnswerLine { text: trimmed, before: &text[..start], after: &text[end..] };
        end = start;
        if has_label(found.text) {
            return Some(AnswerLine { before: "", ..found });
        } else if !found.text.is_empty() {
            last = last.or(Some(found));
        }
    }
    last.filter(|line| !leads_elsewhere(line.before))
}

pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(LINE_BREAKS)
}

/// Whether text ends in a heading for something other than the move, such as `Squares to avoid:`.
fn leads_elsewhere(text: &str) -> bool {
    let Some(heading) = text.trim_end().trim_end_matches('*').strip_suffix(':') else {
        return false;
    };
    let line = split(heading).last().unwrap_or_default();
    puts_column_first(line) || line.rsplit([',', '.', ';']).next().is_some_and(denies)
}

/// Whether the text since any earlier answer shows that the next is not the move, as `, not ` does,
/// or is only half of it.
pub(super) fn disowns_what_follows(text: &str) -> bool {
    // What ends in a stop or a comma has no last word, and closes an earlier clause.
    let mut last_words = text.split_ascii_whitespace().rev().take(2).map_while(|text| {
        let word = text.rsplit(|sign: char| !sign.is_ascii_alphabetic()).next()?;
        (!word.is_empty()).then_some(word)
    });
    last_words.any(|word| NEGATIONS.contains(&word)) || is_axis(text)
}

fn denies(prose: &str) -> bool {
    let is_denial = |word| NEGATIONS.contains(&word) || DENIALS.split(' ').any(|it| it == word);
    words(prose).any(is_denial) || is_axis(prose)
}

fn is_axis(text: &str) -> bool {
    let mut words = words(text);
    words.next().is_some_and(|word| AXES.contains(&word)) && words.next().is_none()
}

fn puts_column_first(text: &str) -> bool {
    let mut pairs = words(text).zip(words(text).skip(1));
    pairs.any(|pair| matches!(pair, ("col" | "column", "row") | ("x", "y")))
}

fn has_label(line: &str) -> bool {
    let Some((label, value)) = line.split_once(':') else { return false };
    is_label(label) && words(value).next().is_some()
}

/// Whether text is a name for the move, such as `final answer` or `my_move`.
pub(super) fn is_label(text: &str) -> bool {
    words(text).any(|word| LABELS.contains(&word))
        && words(text).all(|word| LABELS.contains(&word) || BESIDE_LABELS.contains(&word))
}

/// The prose and the square brackets, if a line ends in those and denies nothing.
pub(super) fn prose_and_brackets(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_end_matches(['.', '!', '*', '_', ' ']);
    let (prose, brackets) = line.split_at(line.strip_suffix(']')?.rfind('[')?);
    // `board[1][2]` is an index.
    let is_index = prose.ends_with(char::is_alphanumeric) || prose.trim_end().ends_with(']');
    let is_doubtful = prose.contains(OTHER_TAGS) || denies(prose) || puts_column_first(prose);
    (!is_index && !is_doubtful).then_some((prose, brackets))
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}
