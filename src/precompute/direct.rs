//! Writes the direct table: a move, a score and the best moves at each board's rank.

use super::{Solution, minimax::positions};
use crate::rules::{Board, Player, rank};

pub fn source(solution: &Solution) -> String {
    let mut moves = vec![None; rank::COUNT];
    let mut scores = vec![0; rank::COUNT];
    let mut masks = vec![0; rank::COUNT];
    for position in positions() {
        let (mover, opponent) = (position.mover(), position.opponent());
        let (best_move, score) = (solution.best_move(position), solution.score(position));
        let best_moves = solution.best_moves(position);
        // The same slot twice, except on the empty board.
        for slot in [
            Board::from_valid_masks(mover, opponent).rank(Player::X),
            Board::from_valid_masks(opponent, mover).rank(Player::O),
        ] {
            (moves[slot], scores[slot], masks[slot]) = (best_move, score, best_moves);
        }
    }
    format!(
        "static MOVES: [Option<Square>; rank::COUNT] = {{ use Square::*; {moves:?} }};\n\
         static SCORES: [i8; rank::COUNT] = {scores:?};\n\
         static BEST_MOVES: [u16; rank::COUNT] = {masks:?};\n"
    )
}
