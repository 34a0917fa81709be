use super::{Analysis, MoveVerdict, Moves, Squares, merits::Merits, squares_of};
use crate::rules::Evaluation;

/// An [`Analysis`] in which a result is `None` if the search reached its limit before proving it.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Board, MoveVerdict, Oracle, Search};
///
/// let rules = "8x8, line 5".parse()?;
/// let mut search = Search::new(rules, [0; 1024])?.with_max_nodes(Some(1000));
/// let analysis = search.analyze_partly(Board::empty(rules), Player::X)?;
/// assert_eq!(analysis.evaluation(), None);
/// assert_eq!(analysis.verdict(27), MoveVerdict::Unknown);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialAnalysis {
    known: Known,
    /// The legal moves that are not proved.
    unknown: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Known {
    /// The position, with those of its moves that are proved.
    Position(Analysis),
    OnlyMoves(Moves),
}

impl PartialAnalysis {
    pub(super) fn new(
        evaluation: Option<Evaluation>,
        proved: Moves,
        legal: u64,
        merits: &Merits,
    ) -> Self {
        let unknown = legal ^ proved.mask();
        let known = match evaluation {
            Some(evaluation) => Known::Position(Analysis::new(evaluation, proved, merits)),
            None => Known::OnlyMoves(proved),
        };
        Self { known, unknown }
    }

    /// What perfect play gives, if that is proved.
    pub fn evaluation(&self) -> Option<Evaluation> {
        self.position().map(Analysis::evaluation)
    }

    /// The favourite of [`best_moves`](Self::best_moves), if there are any.
    pub fn best_move(&self) -> Option<usize> {
        self.position()?.best_move()
    }

    /// The moves that are proved to have the best evaluation. An unproved move may have it too.
    pub fn best_moves(&self) -> Squares {
        self.position().map(Analysis::best_moves).unwrap_or_default()
    }

    /// Each legal move in order, with what it gives if that is proved. Its plies count the move itself.
    pub fn moves(
        &self,
    ) -> impl ExactSizeIterator<Item = (usize, Option<Evaluation>)> + Clone + use<> {
        let proved = match &self.known {
            Known::Position(analysis) => analysis.moves(),
            Known::OnlyMoves(moves) => moves.clone(),
        };
        squares_of(proved.mask() | self.unknown).map(move |square| (square, proved.get(square)))
    }

    /// What one move gives. `None` if it is not legal, or not proved.
    pub fn of_move(&self, square: usize) -> Option<Evaluation> {
        match &self.known {
            Known::Position(analysis) => analysis.of_move(square),
            Known::OnlyMoves(moves) => moves.get(square),
        }
    }

    /// How one move compares with the best.
    pub fn verdict(&self, square: usize) -> MoveVerdict {
        match &self.known {
            _ if squares_of(self.unknown).contains(square) => MoveVerdict::Unknown,
            Known::Position(analysis) => analysis.verdict(square),
            Known::OnlyMoves(moves) if moves.get(square).is_some() => MoveVerdict::Unknown,
            Known::OnlyMoves(_) => MoveVerdict::Illegal,
        }
    }

    /// The same as an [`Analysis`], if the position and every move are proved.
    pub fn complete(&self) -> Option<Analysis> {
        self.position().filter(|_| self.unknown == 0).cloned()
    }

    fn position(&self) -> Option<&Analysis> {
        match &self.known {
            Known::Position(analysis) => Some(analysis),
            Known::OnlyMoves(_) => None,
        }
    }
}

impl From<Analysis> for PartialAnalysis {
    #[inline]
    fn from(analysis: Analysis) -> Self {
        Self { known: Known::Position(analysis), unknown: 0 }
    }
}
