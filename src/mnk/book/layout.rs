//! Where the book keeps an entry. build.rs compiles this file too, so the writer and the reader agree.
//!
//! A position is spelled as the mover's squares and then the other side's, each in rising order.
//! Entries that begin alike lie side by side, and a perfect hash finds their run:
//!
//! ```text
//! key     [ board: 4 bits ][ marks: 6 bits ][ first square: 6 bits ]
//! entry   [ the other squares ... ][ move ]              a byte each
//! entry   [ move ][ plies, or 0 for a draw ]             with at most one mark
//! ```
//!
//! A run is sorted, and holds every entry's first byte, then every entry's second, and so on. Like
//! bytes then lie together, and a web page's gzip makes them two fifths smaller.

/// Up to this many marks, every position has an entry, and that has its evaluation.
pub(crate) const EVALUATED_MARKS: usize = 1;

/// The key of a spelled position on the board with this number, and the rest of its squares.
pub(crate) fn key(board: usize, squares: &[u8]) -> (u16, &[u8]) {
    let (&first, rest) = squares.split_first().unwrap_or((&0, &[]));
    ((board << 12 | squares.len() << 6 | usize::from(first)) as u16, rest)
}
