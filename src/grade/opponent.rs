//! The perfect players that games are played against.

use std::{fmt, str::FromStr, vec::Vec};

use crate::{
    Level, ParseValueError, Player,
    mnk::{Board, Decision, LookupError, Oracle},
};

/// A player that makes no mistake. It parses from `hard` or `safe`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// [`Level::Hard`], which keeps to its favourite lines.
    #[default]
    Hard,
    /// Picks evenly among the moves that keep a win or a draw, and so can reach every game that
    /// perfect play allows. In a lost position it picks among the slowest losses.
    Safe,
}

impl Opponent {
    /// Its move. `None` only when the game is over.
    ///
    /// Past the oracle's limit of nodes, [`Safe`](Self::Safe) picks among the moves that are proved
    /// safe, and takes the first in rank if there is none.
    ///
    /// # Errors
    ///
    /// As for [`Oracle::decide`].
    pub fn decide(
        self,
        oracle: &mut impl Oracle,
        board: Board,
        player: Player,
        mut random: impl FnMut() -> u32,
    ) -> Result<Option<Decision>, LookupError> {
        if self == Self::Safe {
            let analysis = oracle.analyze_partly(board, player)?;
            let is_safe = |&square: &usize| analysis.earns_reward(square) == Some(true);
            let safe: Vec<usize> = board.available_moves().filter(is_safe).collect();
            if !safe.is_empty() {
                let square = safe[(random() % safe.len() as u32) as usize];
                return Ok(Some(Decision { square, is_guess: false }));
            }
            return Ok(analysis.ranking().next().map(|square| Decision { square, is_guess: true }));
        }
        oracle.decide(Level::Hard, board, player, random)
    }
}

impl FromStr for Opponent {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "hard" => Ok(Self::Hard),
            "safe" => Ok(Self::Safe),
            _ => Err(ParseValueError { expected: "an opponent is hard or safe" }),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hard => "hard",
            Self::Safe => "safe",
        })
    }
}
