//! What users should know about how their moves were read.

use tic_tac_table::grade::{Move, Reply};

pub const NOTATIONS: &str = "a square's number such as 4, a row and a column such as (1, 1), \
                             a letter and a row such as b2, or on 3x3 a name such as top-left";

#[derive(Default)]
pub struct MoveTally {
    moves: u64,
    unreadable: u64,
    off_board: u64,
}

impl MoveTally {
    pub fn add(&mut self, reply: &Reply) {
        self.moves += 1;
        self.unreadable += u64::from(reply.played == Move::Unreadable);
        self.off_board += u64::from(reply.played == Move::OffBoard);
    }

    pub fn notes(&self, count_from: u8) -> impl Iterator<Item = String> + use<> {
        let Self { moves, unreadable, off_board } = *self;
        let other = 1 - count_from;
        let notes = [
            (moves > 0 && unreadable == moves)
                .then(|| format!("no move could be read; a move is {NOTATIONS}")),
            (off_board > 0).then(|| {
                format!("{off_board} of {moves} moves are off the board; if yours count from {other}, give --count-from {other}")
            }),
        ];
        notes.into_iter().flatten()
    }
}
