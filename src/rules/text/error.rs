use core::{error::Error, fmt};

use crate::rules::BoardError;

/// Why some text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's comment covers its fields")]
pub enum ParseBoardError {
    /// There was no text.
    Empty,
    /// A character is neither a mark nor a blank.
    UnknownCharacter { character: char, square: usize },
    /// Several characters stand between two separators.
    CrowdedSquare { square: usize },
    /// The text has too few or too many squares.
    SquareCount { found: usize, expected: usize },
    /// The text has too few or too many rows.
    RowCount { found: usize, expected: usize },
    /// A row, counted from 1, has too few or too many squares.
    RowLength { row: usize, found: usize, expected: usize },
    /// A zero may be a blank, a square's number or a mistyped letter O.
    Zero { square: usize },
    /// There are numbers, and they do not simply number the empty squares.
    Number { square: usize },
    /// A `b`, an `e` or a `?` stands beside another kind of blank, and so may be a mark or unknown.
    LetterAmongBlanks { character: char, square: usize },
    /// A space may be an empty square or padding: other blanks are in use, or rows differ in width.
    AmbiguousSpace,
    /// The text was read, but its marks do not make a board.
    Board(BoardError),
}

impl From<BoardError> for ParseBoardError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: &usize| if *count == 1 { "" } else { "s" };
        match self {
            Self::Empty => f.write_str("no board was given"),
            Self::UnknownCharacter { character, square } => {
                write!(f, "square {square} holds {character:?}, which is not X, O or a blank")
            }
            Self::CrowdedSquare { square } => {
                write!(f, "square {square} holds more than one character")
            }
            Self::SquareCount { found, expected } => {
                write!(f, "the board has {found} square{}, not {expected}", plural(found))
            }
            Self::RowCount { found, expected } => {
                write!(f, "the board has {found} row{}, not {expected}", plural(found))
            }
            Self::RowLength { row, found, expected } => {
                write!(f, "row {row} has {found} square{}, not {expected}", plural(found))
            }
            Self::Zero { square } => write!(
                f,
                "square {square} holds a zero: write the letter O for a mark, or a dot for a blank"
            ),
            Self::Number { square } => write!(
                f,
                "square {square} holds a number, and programs disagree on what numbers mean"
            ),
            Self::LetterAmongBlanks { character, square } => write!(
                f,
                "square {square} holds {character:?}, which is a blank only on a board with no other kind"
            ),
            Self::AmbiguousSpace => f.write_str(
                "a space here may be an empty square or padding: write every empty square as a dot",
            ),
            Self::Board(error) => error.fmt(f),
        }
    }
}

impl Error for ParseBoardError {}
