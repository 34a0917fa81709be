//! What the mark counts say about turns, on a board of any size.

use core::{error::Error, fmt};

use super::Player;

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's comment covers its fields")]
pub enum ReachError {
    /// This player is two or more marks ahead.
    MovedTwice { player: Player },
    /// This player should have moved second, and is a mark ahead.
    OtherPlayerBegan { player: Player },
    /// A move was made after this player's line had ended the game.
    PlayedOn { player: Player },
    /// A game reaches the board, but not with this player to move.
    OutOfTurn { player: Player },
}

impl fmt::Display for ReachError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MovedTwice { player } => {
                write!(f, "{player} is two or more marks ahead, so {player} moved twice in a row")
            }
            Self::OtherPlayerBegan { player } => {
                write!(f, "{player} is a mark ahead, so {player} began")
            }
            Self::PlayedOn { player } => write!(f, "play went on after {player} made a line"),
            Self::OutOfTurn { player } => {
                write!(f, "it would be {}'s turn, not {player}'s", player.opponent())
            }
        }
    }
}

impl Error for ReachError {}

/// How many more marks `player` has than the opponent. The counts are X's, then O's.
#[inline]
pub(crate) const fn lead(counts: [u32; 2], player: Player) -> i32 {
    counts[player as usize] as i32 - counts[player.opponent() as usize] as i32
}

pub(crate) const fn turn(counts: [u32; 2], first: Player) -> Player {
    if lead(counts, first) > 0 { first.opponent() } else { first }
}

/// Checks that the players took turns, and that the owner of a line moved last.
pub(crate) const fn check(
    counts: [u32; 2],
    first: Player,
    line_owner: Option<Player>,
) -> Result<(), ReachError> {
    match (lead(counts, first), line_owner) {
        (2.., _) => Err(ReachError::MovedTwice { player: first }),
        (..=-2, _) => Err(ReachError::MovedTwice { player: first.opponent() }),
        (-1, _) => Err(ReachError::OtherPlayerBegan { player: first.opponent() }),
        (_, Some(player)) if player as u8 == turn(counts, first) as u8 => {
            Err(ReachError::PlayedOn { player })
        }
        _ => Ok(()),
    }
}
