//! Every board: any width, height and line length up to 64 squares.
//!
//! [`Rules`] describe a game, a [`Board`] holds its marks, and a [`Game`] adds turns and undo.
//! Squares are plain indices here, row by row from the top left.
//!
//! An [`Oracle`] knows each position's exact result, and so its best moves:
//!
//! | oracle | boards | takes |
//! |---|---|---|
//! | [`BuiltIn`] | 3×3 | the built-in tables |
//! | [`Table`] | up to 20 squares, misère too | bytes that were solved ahead |
//! | [`Search`] | up to 64 squares | time, and memory that you lend |
//! | `Solver` | all of those | the `std` feature; it picks one of the three |
//!
//! ```
//! use tic_tac_table::Player;
//! use tic_tac_table::mnk::{Board, Oracle, Rules, Search};
//!
//! let rules = Rules::new(4, 3, 3)?;
//! let mut search = Search::new(rules, [0; 1024])?;
//! assert_eq!(search.evaluate(Board::empty(rules), Player::X)?.to_string(), "win in 7");
//!
//! let board = Board::parse(rules, "XX../OO../....")?;
//! assert_eq!(search.best_move(board, Player::X)?, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod book;
mod built_in;
mod decision;
mod error;
pub(crate) mod game;
mod hard;
pub(crate) mod images;
mod merits;
mod oracle;
mod partial;
mod played;
mod position;
mod ranking;
mod rules;
mod search;
mod sequence;
#[cfg(feature = "std")]
mod solver;
pub(crate) mod source;
mod squares;
pub(crate) mod strategy;
mod table;
pub(crate) mod tactics;
mod verdict;

pub use analysis::{Analysis, Moves};
pub use board::Board;
pub use built_in::BuiltIn;
pub use decision::Decision;
pub use error::{GameError, LookupError, RulesError, SolveError, TableError};
pub use game::Game;
pub use oracle::Oracle;
pub use partial::PartialAnalysis;
pub use position::Position;
pub use rules::Rules;
pub use search::Search;
pub use sequence::Sequence;
#[cfg(feature = "std")]
pub use solver::Solver;
pub use squares::Squares;
pub(crate) use squares::squares_of;
pub use strategy::Strategy;
#[doc(hidden)]
pub use strategy::{EmbeddedStrategy, direct::DirectTables};
pub use table::Table;
#[cfg(feature = "std")]
pub use table::TableBuf;
#[cfg(feature = "grade")]
pub(crate) use table::binomial;
pub use verdict::MoveVerdict;

/// The most squares that a table can have.
const MAX_TABLE_SQUARES: usize = 20;
/// The most squares on which every question is quick.
const MAX_QUICK_SQUARES: usize = 25;
/// The newest table file that this release reads, and the one that it writes.
const TABLE_VERSION: u32 = 1;
