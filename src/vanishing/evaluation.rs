//! A result and its distance, as one byte. build.rs compiles this file too.

use core::fmt;

use crate::rules::Verdict;

/// The result of perfect play **for the side to move**, and how long a win or a loss takes.
///
/// A better evaluation compares as greater. It prints as `win in 3`, `loss in 2` or `draw`.
//  0   1   2 ...     64     ... 126 127 128
// [ loss in n ]   [ draw ]   [ win in 128 - n ]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Evaluation(pub(crate) u8);

const DRAW: u8 = 64;
const WON: u8 = 2 * DRAW;

impl Evaluation {
    /// The opponent has made a line.
    pub(crate) const LOST: Self = Self(0);

    /// Win, draw or loss. A draw means that neither side can force the game to end.
    #[inline]
    pub const fn result(self) -> Verdict {
        match self.0 {
            ..DRAW => Verdict::Loss,
            DRAW => Verdict::Draw,
            _ => Verdict::Win,
        }
    }

    /// The moves left, counting both players', under the fastest win and the slowest loss.
    ///
    /// A win on the spot is 1, a finished game is 0, and a draw has none.
    #[inline]
    pub const fn plies(self) -> Option<u8> {
        match self.result() {
            Verdict::Loss => Some(self.0),
            Verdict::Draw => None,
            Verdict::Win => Some(WON.saturating_sub(self.0)),
        }
    }

    /// What the move that led here is worth to the player who made it.
    #[inline]
    pub(crate) const fn before_move(self) -> Self {
        match self.result() {
            Verdict::Loss => Self(WON - 1 - self.0),
            Verdict::Draw => self,
            Verdict::Win => Self((WON + 1).saturating_sub(self.0)),
        }
    }

    /// What a position is taken for until one side is known to win it.
    #[allow(dead_code, reason = "only the solver begins with no answers")]
    pub(crate) const DRAWN: Self = Self(DRAW);
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            Some(plies) => write!(f, "{} in {plies}", self.result()),
            None => self.result().fmt(f),
        }
    }
}

impl fmt::Debug for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Evaluation({self})")
    }
}
