use super::{
    Board, LookupError, Moves, Oracle, Rules,
    merits::Merits,
    source::{Effort, Source},
};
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
    fn evaluate(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        self.read(board, player)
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

    /// On the 3×3 board a move carries the table's index along, which is twice as fast.
    fn read_all(
        &mut self,
        board: Board,
        player: Player,
        _: Effort,
    ) -> Result<(Option<Evaluation>, Moves), LookupError> {
        let (board, mut moves) = (standard(board)?, Moves::new());
        for square in board.available_moves() {
            let next = board.play(square, player).map_err(|_| LookupError::Damaged)?;
            moves.insert(square.index(), direct::evaluate(next, player.opponent()).before_move());
        }
        Ok((Some(direct::evaluate(board, player)), moves))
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
