use super::{
    Board, LookupError, Moves, Oracle, Rules,
    merits::Merits,
    source::{Effort, Source, standard},
};
use crate::{
    play,
    rules::{Evaluation, Player},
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
}

impl Source for BuiltIn {
    #[inline]
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        Ok(direct::evaluate(standard(board)?, player))
    }

    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        _: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        let (board, mut moves) = (standard(board)?, Moves::new());
        for (square, evaluation) in play::evaluate_moves(board, player) {
            moves.insert(square.index(), evaluation);
        }
        Ok((Some(direct::evaluate(board, player)), moves))
    }

    fn merits(&self, board: Board, player: Player) -> Merits {
        Merits::of_square(Self.best_move(board, player).ok().flatten())
    }

    #[inline]
    fn is_built_in(&self) -> bool {
        true
    }
}
