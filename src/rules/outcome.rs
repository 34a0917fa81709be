use core::{fmt, str::FromStr};

use super::{ParseValueError, Player};

/// How a game ended. It prints as `X won`, `O won` or `a draw`, and parses back.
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

impl FromStr for Outcome {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "X won" => Ok(Self::Won(Player::X)),
            "O won" => Ok(Self::Won(Player::O)),
            "a draw" => Ok(Self::Draw),
            _ => Err(ParseValueError {
                expected: "an outcome is \"X won\", \"O won\" or \"a draw\"",
            }),
        }
    }
}
