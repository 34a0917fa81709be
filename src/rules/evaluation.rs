use core::{cmp::Ordering, fmt, str::FromStr};

use super::{MAX_SQUARES, Outcome, ParseValueError, Player};

/// The result of perfect play **for the side to move**. A better result compares as greater.
///
/// It prints as `loss`, `draw` or `win`, and parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

impl FromStr for Verdict {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "loss" => Ok(Self::Loss),
            "draw" => Ok(Self::Draw),
            "win" => Ok(Self::Win),
            _ => Err(ParseValueError { expected: "a verdict is win, draw or loss" }),
        }
    }
}

/// The result of perfect play **for the side to move**, and how long it takes.
///
/// A better evaluation compares as greater: a fast win, a slow win, a draw, a slow loss and
/// a fast loss stand in falling order. It prints as, for example, `win in 3`, and parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    result: Verdict,
    plies: u8,
}

impl Evaluation {
    #[inline]
    pub(crate) const fn new(result: Verdict, plies: u8) -> Self {
        Self { result, plies }
    }

    /// The inverse of [`score`](Self::score), on a board with so many `empty` squares.
    #[inline]
    pub(crate) const fn from_score(score: i8, empty: u8) -> Self {
        let plies = 10u8.saturating_sub(score.unsigned_abs());
        match score {
            1.. => Self::new(Verdict::Win, plies),
            0 => Self::new(Verdict::Draw, empty),
            ..0 => Self::new(Verdict::Loss, plies),
        }
    }

    /// What a finished game is worth to `player`.
    #[inline]
    pub(crate) fn at_end(outcome: Outcome, player: Player) -> Self {
        let result = match outcome {
            Outcome::Won(winner) if winner == player => Verdict::Win,
            Outcome::Won(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        };
        Self::new(result, 0)
    }

    /// What the move that led here is worth to the player who made it.
    #[inline]
    pub(crate) const fn before_move(self) -> Self {
        let result = match self.result {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        };
        Self::new(result, self.plies.saturating_add(1))
    }

    /// Win, draw or loss.
    #[inline]
    pub const fn result(self) -> Verdict {
        self.result
    }

    /// The moves left, counting both players', under the fastest win and the slowest loss.
    ///
    /// A win on the spot is 1, a finished game is 0, and a draw fills every empty square.
    #[inline]
    pub const fn plies(self) -> u8 {
        self.plies
    }

    /// The usual 3×3 score: 10 − plies for a win, plies − 10 for a loss, and 0 for a draw.
    ///
    /// Larger boards have games of 10 plies and more. Those score ±1/2, ±1/3 and so on, so a better
    /// move always scores higher.
    #[inline]
    pub const fn score(self) -> f32 {
        let plies = self.plies as f32;
        let margin = if self.plies < 10 { 10.0 - plies } else { 1.0 / (plies - 8.0) };
        match self.result {
            Verdict::Loss => -margin,
            Verdict::Draw => 0.0,
            Verdict::Win => margin,
        }
    }
}

impl Ord for Evaluation {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.result.cmp(&other.result).then(match self.result {
            Verdict::Win => other.plies.cmp(&self.plies),
            Verdict::Draw | Verdict::Loss => self.plies.cmp(&other.plies),
        })
    }
}

impl PartialOrd for Evaluation {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.result, self.plies)
    }
}

impl FromStr for Evaluation {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(result, plies): (&str, &str)| {
            let plies = plies.parse().ok().filter(|&plies| usize::from(plies) <= MAX_SQUARES)?;
            Some(Self::new(result.parse().ok()?, plies))
        };
        let expected = "an evaluation is a verdict and at most 64 plies, such as \"win in 3\"";
        text.split_once(" in ").and_then(parse).ok_or(ParseValueError { expected })
    }
}
