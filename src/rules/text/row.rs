//! Cuts one line of text into rows or cells.

use super::{
    ParseBoardError,
    cells::{Cells, is_visible_blank},
};

pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Separators, as ASCII and from the weakest bond to the strongest: `a,b;c,d` is two rows.
const SEPARATORS: [char; 6] = ['/', ';', '|', ',', ':', '\t'];

fn split(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    text.split(move |character| character == separator || (separator == '|' && is_bar(character)))
}

/// The separators that `text` uses. One pass, since most boards have none.
fn separators(text: &str) -> impl Iterator<Item = char> {
    let any = text.contains(|character| SEPARATORS.contains(&character) || is_bar(character));
    SEPARATORS.into_iter().filter(move |&separator| any && split(text, separator).nth(1).is_some())
}

/// The text between separators, less a frame or a trailing separator.
fn fields(text: &str, separator: char, expected: usize) -> impl Iterator<Item = &str> + Clone {
    let fields = split(text, separator);
    let is_empty = |field: &str| field.trim().is_empty();
    let count = fields.clone().count();
    let opens_empty = fields.clone().next().is_some_and(is_empty);
    let ends_empty = fields.clone().last().is_some_and(is_empty);

    let framed = separator == '|' && opens_empty && ends_empty && count == expected + 2;
    // An empty last field is a cell, unless the text has shown that it writes its cells out.
    let trailing = ends_empty
        && fields.clone().filter(|field| is_empty(field)).count() == 1
        && (count > expected || text.contains(is_visible_blank));
    fields.take(count - usize::from(framed || trailing)).skip(usize::from(framed))
}

/// The rows of a one-line board, if a separator cuts it into `height` parts.
pub(super) fn split_into_rows(
    text: &str,
    height: usize,
) -> Option<impl Iterator<Item = &str> + Clone> {
    separators(text).filter(|_| height > 1).find_map(|separator| {
        // A row of spaces is a row, so look for a frame only if the plain count is off.
        let all = split(text, separator).count();
        let kept = if all == height { all } else { fields(text, separator, height).count() };
        let skipped = all.saturating_sub(kept) / 2;
        (kept == height).then(|| split(text, separator).skip(skipped).take(height))
    })
}

/// Adds the cells of a line that should hold `expected` of them. The caller checks the count.
pub(super) fn read(line: &str, expected: usize, cells: &mut Cells) -> Result<(), ParseBoardError> {
    let separated = separators(line)
        .map(|separator| (separator, fields(line, separator, expected)))
        // A tab that does not give the right count is only white space.
        .find(|(separator, fields)| *separator != '\t' || fields.clone().count() == expected);
    if let Some((_, mut fields)) = separated {
        return fields.try_for_each(|field| cells.push_field(field));
    }

    let length = line.chars().count();
    let mut visible = line.chars().filter(|character| !character.is_whitespace());
    if length == expected {
        cells.relied_on_spaces |= line.contains(' ');
        line.chars().try_for_each(|character| cells.push(character))
    } else if line.split_whitespace().count() == expected {
        line.split_whitespace().try_for_each(|word| cells.push_field(word))
    } else if length + 1 == 2 * expected && line.chars().skip(1).step_by(2).all(|gap| gap == ' ') {
        cells.relied_on_spaces = true;
        line.chars().step_by(2).try_for_each(|character| cells.push(character))
    } else {
        visible.try_for_each(|character| cells.push(character))
    }
}
