//! Finds the rows of a drawn board among its rules, frame and padding.

use super::{
    ParseBoardError,
    cells::Cells,
    row::{self, is_bar},
};
use crate::rules::MAX_SQUARES;

pub(super) fn read_drawing(
    text: &str,
    width: usize,
    height: usize,
    cells: &mut Cells,
) -> Result<(), ParseBoardError> {
    let lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
    let is_decoration = |line: &str| is_strokes(line) && !could_be_row(line, width);
    let rows = lines.clone().filter(|line| !is_decoration(line));
    let found = rows.clone().count();
    // A line such as `-|-|-` reads as a row or as a rule. Its place decides.
    let has_rules_from = |first: usize| rows.clone().skip(first).step_by(2).all(is_rule);

    if found == height {
        read_rows(rows, width, cells)
    } else if found + 1 == 2 * height && has_rules_from(1) {
        read_rows(rows.step_by(2), width, cells)
    } else if found == 2 * height + 1 && has_rules_from(0) {
        read_rows(rows.skip(1).step_by(2), width, cells)
    } else if let Some(rows) = tall_rows(lines, height, is_decoration) {
        read_rows(rows.into_iter().flatten(), width, cells)
    } else {
        Err(ParseBoardError::RowCount { found, expected: height })
    }
}

pub(super) fn read_rows<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    width: usize,
    cells: &mut Cells,
) -> Result<(), ParseBoardError> {
    let framed = rows.clone().all(|row| inside_frame(row, width).is_some());
    let rows = rows.map(|row| inside_frame(row, width).filter(|_| framed).unwrap_or(row));
    for (index, line) in rows.clone().enumerate() {
        let before = cells.count;
        row::read(line, width, cells)?;
        let found = cells.count - before;
        if found != width {
            return Err(ParseBoardError::RowLength { row: index + 1, found, expected: width });
        }
    }
    let lengths = rows.map(|row| row.chars().count());
    if cells.relied_on_spaces && lengths.clone().min() != lengths.max() {
        return Err(ParseBoardError::AmbiguousSpace);
    }
    Ok(())
}

/// The rows of a grid whose cells are several lines tall: between rules, the one line with marks.
fn tall_rows<'a>(
    lines: impl Iterator<Item = &'a str>,
    height: usize,
    is_decoration: impl Fn(&str) -> bool,
) -> Option<[Option<&'a str>; MAX_SQUARES]> {
    let has_cells = |line: &str| line.contains(|c: char| !c.is_whitespace() && !is_bar(c));
    let mut rows = [None; MAX_SQUARES];
    let mut current = 0;
    for line in lines {
        let row = rows.get_mut(current)?;
        if is_decoration(line) {
            current += usize::from(row.is_some() && is_rule(line));
        } else if !row.is_some_and(has_cells) {
            *row = Some(line);
        } else if has_cells(line) {
            return None;
        }
    }
    (rows.iter().flatten().count() == height).then_some(rows)
}

/// The cells of a row such as `| X   O |`, which has a bar at each end and none between.
fn inside_frame(row: &str, width: usize) -> Option<&str> {
    let inside = row.trim_start().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let length = inside.chars().count();
    if inside.contains(is_bar) || length < width {
        None
    } else if length == 2 * width + 1 {
        inside.strip_prefix(' ')?.strip_suffix(' ')
    } else {
        Some(inside)
    }
}

fn could_be_row(line: &str, width: usize) -> bool {
    let mut cells = Cells::default();
    let line = inside_frame(line, width).unwrap_or(line);
    row::read(line, width, &mut cells).is_ok() && cells.count == width
}

fn is_strokes(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_whitespace()
            || matches!(character, '-' | '_' | '=' | '+' | '|' | ':' | '─'..='╿')
    })
}

fn is_rule(line: &str) -> bool {
    is_strokes(line)
        && line.contains(|character: char| !character.is_whitespace() && !is_bar(character))
}
