//! The truth about a small game, by plain minimax over its whole tree.

use std::collections::HashMap;

use tic_tac_table::{
    Player,
    mnk::{Board, Rules},
};

/// Each board of games that X begins, and 1, 0 or -1 for its side to move.
pub struct Truth(pub HashMap<Board, i8>);

impl Truth {
    pub fn of(rules: Rules) -> Self {
        let mut truth = Self(HashMap::new());
        truth.solve(Board::empty(rules), Player::X);
        truth
    }

    fn solve(&mut self, board: Board, mover: Player) -> i8 {
        if let Some(&value) = self.0.get(&board) {
            return value;
        }
        let children = board.available_moves().filter_map(|square| board.play(square, mover).ok());
        let best = children.map(|child| -self.solve(child, mover.opponent())).max();
        let at_end = i8::from(board.has_won(mover)) - i8::from(board.has_won(mover.opponent()));
        *self.0.entry(board).or_insert(best.unwrap_or(at_end))
    }

    pub fn is_mistake(&self, board: Board, square: usize) -> bool {
        let child = board.play(square, board.turn(Player::X));
        child.is_ok_and(|child| -self.0[&child] < self.0[&board])
    }

    pub fn allows_mistake(&self, board: Board) -> bool {
        board.available_moves().any(|square| self.is_mistake(board, square))
    }
}
