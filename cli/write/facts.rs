//! The library's analysis of a position, under either kind of rules.

use std::fmt;

use tic_tac_table::{
    Evaluation, Player, Square, Verdict,
    mnk::{Board, PartialAnalysis, Rules},
    vanishing,
};

/// Vanishing marks need no stored analysis, since each answer is one read of their table.
pub enum Facts {
    Lasting(PartialAnalysis),
    Vanishing(vanishing::Position),
}

/// What a position or a move is worth. Without a result, it is unknown.
#[derive(Clone, Copy)]
pub struct Worth {
    pub result: Option<Verdict>,
    pub plies: Option<u8>,
    pub score: Option<i8>,
}

impl Facts {
    pub fn board(&self) -> Board {
        match self {
            Self::Lasting(analysis) => analysis.position().board(),
            Self::Vanishing(position) => position.board().into(),
        }
    }

    pub fn player(&self) -> Player {
        match self {
            Self::Lasting(analysis) => analysis.position().player(),
            Self::Vanishing(position) => position.turn(),
        }
    }

    pub fn is_reachable(&self) -> bool {
        match self {
            Self::Lasting(analysis) => analysis.position().check_reachable().is_ok(),
            Self::Vanishing(_) => true,
        }
    }

    pub fn worth(&self) -> Worth {
        match self {
            Self::Lasting(analysis) => Worth::on(self.board().rules(), analysis.evaluation()),
            Self::Vanishing(position) => vanishing::evaluate(*position).into(),
        }
    }

    pub fn best_move(&self) -> Option<usize> {
        match self {
            Self::Lasting(analysis) => analysis.best_move(),
            Self::Vanishing(position) => vanishing::best_move(*position).map(Square::index),
        }
    }

    pub fn best_moves(&self) -> Box<dyn Iterator<Item = usize>> {
        match self {
            Self::Lasting(analysis) => Box::new(analysis.best_moves()),
            Self::Vanishing(position) => {
                Box::new(vanishing::best_moves(*position).map(Square::index))
            }
        }
    }

    /// Each legal move in order.
    pub fn moves(&self) -> Box<dyn Iterator<Item = (usize, Worth)>> {
        let rules = self.board().rules();
        match self {
            Self::Lasting(analysis) => Box::new(
                analysis.moves().map(move |(square, value)| (square, Worth::on(rules, value))),
            ),
            Self::Vanishing(position) => Box::new(
                vanishing::evaluate_moves(*position)
                    .map(|(square, value)| (square.index(), value.into())),
            ),
        }
    }

    /// The moves, best first. With vanishing marks all is proved, and so nothing is ranked.
    pub fn ranking(&self) -> impl Iterator<Item = usize> + use<> {
        let ranking = match self {
            Self::Lasting(analysis) => Some(analysis.ranking()),
            Self::Vanishing(_) => None,
        };
        ranking.into_iter().flatten()
    }
}

impl Worth {
    /// Only a board of the standard size has a score.
    pub fn on(rules: Rules, value: Option<Evaluation>) -> Self {
        let has_score = (rules.width(), rules.height()) == (3, 3);
        Self {
            result: value.map(Evaluation::result),
            plies: value.map(Evaluation::plies),
            score: value.filter(|_| has_score).map(|value| value.score() as i8),
        }
    }
}

impl From<vanishing::Evaluation> for Worth {
    fn from(value: vanishing::Evaluation) -> Self {
        Self { result: Some(value.result()), plies: value.plies(), score: None }
    }
}

/// As `win in 3`, `draw` or `unknown`.
impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.result, self.plies) {
            (None, _) => f.write_str("unknown"),
            (Some(result @ Verdict::Draw), _) | (Some(result), None) => write!(f, "{result}"),
            (Some(result), Some(plies)) => write!(f, "{result} in {plies}"),
        }
    }
}
