use core::fmt;

use super::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Won(Player),
    /// The board is full, and has no line.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won(Player::X) => "X won",
            Self::Won(Player::O) => "O won",
            Self::Draw => "a draw",
        })
    }
}
