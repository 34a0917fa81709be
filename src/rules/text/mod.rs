//! Boards of any size as plain text. Masks are X's, then O's.

mod cells;
mod error;
mod grid;
mod print;
mod row;

use cells::Cells;
pub use error::ParseBoardError;
pub(crate) use print::print;

pub(crate) fn parse(text: &str, width: usize, height: usize) -> Result<[u64; 2], ParseBoardError> {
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
