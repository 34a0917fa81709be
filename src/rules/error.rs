use core::{error::Error, fmt};

/// Why some marks do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A mask has a bit set beyond the last square.
    StrayBits,
    /// Both masks claim the same square.
    Overlap,
    /// Both players have a line, so the board has no one outcome.
    BothHaveLines,
    /// There are more or fewer cells than the board has squares.
    CellCount,
    /// The board is not one of ordinary tic-tac-toe, so it has no 3×3 form.
    OtherRules,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StrayBits => "a mask has a bit set beyond the last square",
            Self::Overlap => "X and O both claim the same square",
            Self::BothHaveLines => "both players have a line",
            Self::CellCount => "the number of cells is not the board's number of squares",
            Self::OtherRules => "the board has other rules than 3x3 with a line of 3",
        })
    }
}

impl Error for BoardError {}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's comment covers its fields")]
pub enum MoveError {
    /// The board has no such square.
    OffBoard { square: usize },
    /// The square already has a mark.
    Taken { square: usize },
    /// A player has made a line, or the board is full.
    GameOver,
    /// With vanishing marks, the square holds the mark that this move would remove.
    Fading { square: usize },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { square } => write!(f, "square {square} is off the board"),
            Self::Taken { square } => write!(f, "square {square} is taken"),
            Self::GameOver => f.write_str("the game is over"),
            Self::Fading { square } => {
                write!(f, "square {square} is fading, and is not free until after this move")
            }
        }
    }
}

impl Error for MoveError {}

/// The text is not what a value of that type prints as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseValueError {
    pub(crate) expected: &'static str,
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }
}

impl Error for ParseValueError {}
