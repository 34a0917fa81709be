//! Other boards: any width, height and line length, up to 20 squares, in normal or misère play.
//!
//! [`Rules`] go in and a [`Table`] comes out. Solving needs the `codegen` feature, usually in a
//! build script. Reading a table needs no feature, no `std` and no search.
//!
//! Squares are plain indices here, row by row from the top left.
//!
//! ```
//! # #[cfg(feature = "codegen")] {
//! use tic_tac_table::Player;
//! use tic_tac_table::mnk::{Board, Rules, TableBuf};
//!
//! let rules = Rules::new(4, 3, 3)?;
//! let solved = TableBuf::solve(rules);
//! let table = solved.as_table();
//! assert_eq!(table.evaluate(Board::empty(rules), Player::X)?.to_string(), "win in 7");
//!
//! let board = Board::parse(rules, "XX../OO../....")?;
//! assert_eq!(table.best_move(board, Player::X)?, Some(2));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod format;
mod index;
mod moves;
mod rules;
#[cfg(feature = "codegen")]
mod solver;
mod table;
#[cfg(feature = "codegen")]
pub(crate) mod table_buf;

pub use board::Board;
pub use error::{LookupError, RulesError, TableError};
pub use rules::Rules;
pub use table::Table;
#[cfg(feature = "codegen")]
pub use table_buf::TableBuf;

/// The indices of a mask's set bits, lowest first.
fn squares_of(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let square = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(square)
    })
}
