use super::{
    Analysis, Board, MoveVerdict, Moves, Position, Sequence, Squares, merits::Merits,
    played::Finding, ranking::rank, squares_of,
};
use crate::rules::{Evaluation, Player, Verdict};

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
    board: Board,
    player: Player,
    evaluation: Option<Evaluation>,
    best_move: Option<u8>,
    /// The moves that are proved, and some of the others with a rough value to rank them by.
    pub(super) values: Moves,
    proved: u64,
    /// Moves that are proved to worsen the result, though not what they give.
    mistakes: u64,
}

impl PartialAnalysis {
    pub(super) fn new(
        board: Board,
        player: Player,
        evaluation: Option<Evaluation>,
        mut values: Moves,
        leads: Moves,
        merits: &Merits,
    ) -> Self {
        let best_move = merits.favourite(values.those(|value| Some(value) == evaluation).mask());
        let (best_move, proved) = (best_move.map(|square| square as u8), values.mask());
        leads.among(!proved).for_each(|(square, lead)| values.insert(square, lead));
        Self { board, player, evaluation, best_move, values, proved, mistakes: 0 }
    }

    pub(super) fn of_finding(
        board: Board,
        player: Player,
        square: usize,
        finding: Finding,
    ) -> Self {
        let (mut evaluation, mut values, mut mistakes) = (None, Moves::new(), 0);
        match finding {
            Finding::Values { best, played } => {
                evaluation = Some(best);
                values.insert(square, played);
            }
            Finding::Mistake => mistakes = 1 << square,
            Finding::Nothing => {}
        }
        let merits = Merits::of_square(None);
        Self { mistakes, ..Self::new(board, player, evaluation, values, Moves::new(), &merits) }
    }

    /// The board and the side to move.
    pub const fn position(&self) -> Position {
        Position::of_checked(self.board, self.player)
    }

    /// What perfect play gives, if that is proved.
    pub const fn evaluation(&self) -> Option<Evaluation> {
        self.evaluation
    }

    /// The favourite of [`best_moves`](Self::best_moves), if there are any.
    pub const fn best_move(&self) -> Option<usize> {
        match self.best_move {
            Some(square) => Some(square as usize),
            None => None,
        }
    }

    /// The moves that are proved to have the best evaluation. An unproved move may have it too.
    pub fn best_moves(&self) -> Squares {
        squares_of(self.values.those(|value| Some(value) == self.evaluation).mask() & self.proved)
    }

    /// Each legal move in order, with what it gives if that is proved. Its plies count the move itself.
    pub fn moves(
        &self,
    ) -> impl ExactSizeIterator<Item = (usize, Option<Evaluation>)> + Clone + use<> {
        let proved = self.values.among(self.proved);
        squares_of(self.board.legal_mask()).map(move |square| (square, proved.get(square)))
    }

    /// All the legal moves, best first: by their values where those are proved, and otherwise by
    /// how many open lines they are on and how full those are. The first is one that hard might play.
    /// A rank is advice, and never a result.
    pub fn ranking(&self) -> Sequence {
        rank(self.board, self.player, &self.values, self.evaluation.zip(self.best_move()))
    }

    /// What one move gives. `None` if it is not legal, or not proved.
    pub fn of_move(&self, square: usize) -> Option<Evaluation> {
        self.values.get(square).filter(|_| squares_of(self.proved).contains(square))
    }

    /// How one move compares with the best.
    pub fn verdict(&self, square: usize) -> MoveVerdict {
        match self.of_move(square).zip(self.evaluation) {
            Some((played, best)) => MoveVerdict::of(played, best),
            None if squares_of(self.mistakes).contains(square) => MoveVerdict::Mistake,
            None if squares_of(self.board.legal_mask()).contains(square) => MoveVerdict::Unknown,
            None => MoveVerdict::Illegal,
        }
    }

    /// Whether a move earns a reward, if that is proved: whether it keeps a win or a draw. Every move
    /// keeps a loss, even one that ignores a threat, so there only the slowest losses earn it.
    pub fn earns_reward(&self, square: usize) -> Option<bool> {
        match self.verdict(square) {
            MoveVerdict::Unknown => None,
            MoveVerdict::Slower => Some(self.evaluation?.result() != Verdict::Loss),
            verdict => Some(verdict == MoveVerdict::Best),
        }
    }

    /// The same as an [`Analysis`], if the position and every move are proved.
    pub fn complete(&self) -> Option<Analysis> {
        let evaluation = self.evaluation.filter(|_| self.proved == self.board.legal_mask())?;
        Some(Analysis { known: self.clone(), evaluation })
    }
}

impl From<Analysis> for PartialAnalysis {
    #[inline]
    fn from(analysis: Analysis) -> Self {
        analysis.known
    }
}
