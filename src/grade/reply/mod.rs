//! What a player gives back, how its text is read, and what that is worth.

mod answer;
mod chat;
mod count_check;
mod judgement;
mod lines;
mod names;
mod pattern;
mod reader;
mod stop;
mod tags;
mod tokens;

use std::{string::String, time::Duration};

pub use chat::{ChatValue, last_said};
pub use count_check::CountCheck;
pub use judgement::Judgement;
pub use pattern::{AnswerPattern, PatternError};
pub use reader::ReplyReader;
pub use stop::{Reason, Stop};

use crate::{Player, mnk::MoveVerdict};

/// The move that a reply names. Whether its square is free is for the board to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Counted from 0, row by row.
    Square(usize),
    /// A move, such as `9` or `d1` on 3×3, but to no square of this board.
    OffBoard,
    /// No move, or more than one.
    Unreadable,
}

impl Move {
    /// The square, if it names one.
    pub const fn square(self) -> Option<usize> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }

    /// Its verdict, where `of_square` gives a square's, as an analysis's `verdict` does.
    pub fn verdict(self, of_square: impl FnOnce(usize) -> MoveVerdict) -> MoveVerdict {
        match self {
            Self::Square(square) => of_square(square),
            Self::OffBoard => MoveVerdict::Illegal,
            Self::Unreadable => MoveVerdict::Unreadable,
        }
    }
}

/// What a player gives in one position. A [`ReplyReader`] makes one from text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reply {
    /// The move.
    pub played: Move,
    /// The text that it was read from, if any.
    pub text: Option<String>,
    /// The side that stands with the move, as in `X4` or `O (1, 1)`.
    pub side: Option<Player>,
    /// What the move would be if its numbers counted from 1.
    if_from_one: Move,
    time: Option<Duration>,
    nodes: Option<u64>,
}

impl Reply {
    /// A move. One that is taken or off the board counts as illegal.
    pub const fn square(square: usize) -> Self {
        Self::new(Move::Square(square))
    }

    /// An answer that was understood but names no square, such as a row off the board.
    pub const fn illegal() -> Self {
        Self::new(Move::OffBoard)
    }

    /// An answer that could not be understood. It counts as illegal, and is also counted apart.
    pub const fn unreadable() -> Self {
        Self::new(Move::Unreadable)
    }

    /// The reply as this side's: a move with the other side's mark is unreadable.
    #[must_use]
    pub fn by(self, player: Player) -> Self {
        let is_foreign = self.side == Some(player.opponent());
        Self { played: if is_foreign { Move::Unreadable } else { self.played }, ..self }
    }

    /// Says how long the move took. Without this, a benchmark times the whole call.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Says how many nodes the player searched, for a benchmark to report beside its times.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    const fn new(played: Move) -> Self {
        Self { played, text: None, side: None, if_from_one: played, time: None, nodes: None }
    }
}

impl From<Move> for Reply {
    fn from(played: Move) -> Self {
        Self::new(played)
    }
}

/// No move counts as illegal.
impl From<Option<usize>> for Reply {
    fn from(square: Option<usize>) -> Self {
        square.map_or(Self::illegal(), Self::square)
    }
}
