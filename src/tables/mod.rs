//! The three tables that build.rs writes. They give the same move on every board.
//!
//! | table | answers | choose it for |
//! |---|---|---|
//! | [`direct`] | move, evaluation | speed: it stands behind [`best_move`](crate::best_move) |
//! | [`hashed`] | move, evaluation, best moves | whole answers in less space |
//! | [`tiny`] | move | the least flash |
//!
//! A program links only the tables that it calls.
//!
//! ```
//! use tic_tac_table::tables::{direct, hashed, tiny};
//! use tic_tac_table::{Board, Player, Square};
//!
//! let board: Board = "XX./.O./...".parse()?;
//! for best_move in [direct::best_move, hashed::best_move, tiny::best_move] {
//!     assert_eq!(best_move(board, Player::O), Some(Square::TopRight));
//! }
//! # Ok::<(), tic_tac_table::ParseBoardError>(())
//! ```

pub(crate) mod by_mask;
pub mod direct;
pub mod hashed;
pub(crate) mod layout;
pub mod tiny;

/// Whether to spend more tables on speed. A chip, which has no operating system, counts its bytes.
pub(crate) const HAS_ROOM: bool = cfg!(not(target_os = "none"));
