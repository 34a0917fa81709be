//! Boards of any size as plain text. Masks are X's, then O's.

mod cells;
mod error;
mod grid;
mod print;
mod printed;
mod row;

use cells::Cells;
pub(crate) use cells::cell;
pub use error::ParseBoardError;
pub(crate) use print::print;

#[inline(always)]
pub(crate) fn parse(text: &str, width: usize, height: usize) -> Result<[u64; 2], ParseBoardError> {
    match printed::read(text, width * height) {
        Some(masks) => Ok(masks),
        None => parse_any_form(text, width, height),
    }
}

/// A board from the text of each cell.
pub(crate) fn parse_cells(
    mut texts: impl Iterator<Item = impl AsRef<str>>,
    squares: usize,
) -> Result<[u64; 2], ParseBoardError> {
    let mut cells = Cells::default();
    texts.try_for_each(|text| cells.push_field(text.as_ref()))?;
    cells.finish(squares)
}

fn parse_any_form(text: &str, width: usize, height: usize) -> Result<[u64; 2], ParseBoardError> {
    // Spaces stay, since they may be cells.
    let text = text.trim_matches(['\u{feff}', '\r', '\n']);
    if text.is_empty() {
        return Err(ParseBoardError::Empty);
    }
    let mut cells = Cells::default();
    if text.contains('\n') {
        grid::read_drawing(text, width, height, &mut cells)?;
    } else if let Some(rows) = row::split_into_rows(text, height) {
        grid::read_rows(rows, width, &mut cells)?;
    } else {
        row::read(text, width * height, &mut cells)?;
    }
    cells.finish(width * height)
}
