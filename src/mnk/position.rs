use core::fmt;

use super::{Board, LookupError, Rules};
use crate::rules::{Player, ReachError};

/// A board with its side to move, checked so that a `Solver` for its rules can answer it.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Board, Position, Rules};
///
/// let board = Board::parse(Rules::new(4, 3, 3)?, "X.../..../....")?;
/// assert_eq!(Position::new(board, None)?.to_string(), "X........... O");
/// assert!(Position::new(board, Some(Player::X)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    player: Player,
}

impl Position {
    /// Without a `player`, the side with fewer marks moves, and X when they are level.
    ///
    /// # Errors
    ///
    /// If taking turns cannot give these mark counts with this player to move. Ordinary
    /// tic-tac-toe takes any counts.
    pub fn new(board: Board, player: Option<Player>) -> Result<Self, LookupError> {
        let player = player.unwrap_or(board.turn(Player::X));
        if board.rules() != Rules::STANDARD {
            check_counts(board, player)?;
        }
        Ok(Self { board, player })
    }

    pub(super) const fn of_checked(board: Board, player: Player) -> Self {
        Self { board, player }
    }

    /// The marks.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move.
    pub const fn player(self) -> Player {
        self.player
    }

    /// Checks that some game, whoever began, reaches this position.
    ///
    /// # Errors
    ///
    /// The reason that none does.
    pub fn check_reachable(self) -> Result<(), ReachError> {
        // Whoever is ahead began; when the marks are level, the side to move did.
        let is_behind = self.board.lead(self.player) < 0;
        self.check_begun_by(if is_behind { self.player.opponent() } else { self.player })
    }

    /// Checks that a game which `first` began reaches this position.
    ///
    /// # Errors
    ///
    /// The reason that none does.
    pub fn check_begun_by(self, first: Player) -> Result<(), ReachError> {
        self.board.check_reachable(first)?;
        if self.board.turn(first) != self.player {
            return Err(ReachError::OutOfTurn { player: self.player });
        }
        Ok(())
    }
}

/// The board, a space and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board, self.player)
    }
}

/// Checks that taking turns can give these mark counts with `player` to move.
#[inline]
pub(super) const fn check_counts(board: Board, player: Player) -> Result<(), LookupError> {
    check_lead(board.lead(player), player)
}

/// The same, given how many more marks `player` has than the opponent.
#[inline]
pub(super) const fn check_lead(lead: i32, player: Player) -> Result<(), LookupError> {
    match lead {
        -1 | 0 => Ok(()),
        _ => Err(LookupError::OutOfTurn { player }),
    }
}
