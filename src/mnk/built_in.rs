use super::{Board, LookupError, Oracle, Rules, merits::Merits, oracle::Source};
use crate::{
    rules::{self, Evaluation, Player, Square},
    tables::direct,
};

/// The built-in 3×3 tables, as an [`Oracle`]. It answers every board, even one that no game reaches.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn;

impl Oracle for BuiltIn {
    #[inline]
    fn rules(&self) -> Rules {
        Rules::STANDARD
    }

    #[inline]
    fn best_move(&mut self, board: Board, player: Player) -> Result<Option<usize>, LookupError> {
        Ok(direct::best_move(standard(board)?, player).map(Square::index))
    }
}

impl Source for BuiltIn {
    #[inline]
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        Ok(direct::evaluate(standard(board)?, player))
    }

    fn merits(&self, board: Board, player: Player) -> Merits {
        Merits::of_square(Self.best_move(board, player).ok().flatten())
    }

    #[inline]
    fn takes_any_counts(&self) -> bool {
        true
    }
}

#[inline]
fn standard(board: Board) -> Result<rules::Board, LookupError> {
    board.try_into().map_err(|_| LookupError::OtherRules)
}
