//! What users should know about how their moves were read.

use tic_tac_table::grade::{Move, Reply};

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

    pub fn are_all_unreadable(&self, least: u64) -> bool {
        self.moves >= least && self.unreadable == self.moves
    }

    pub fn hint(&self, count_from: u8) -> Option<String> {
        let (Self { moves, off_board, .. }, other) = (self, 1 - count_from);
        (*off_board > 0).then(|| {
            format!("{off_board} of {moves} moves are off the board; if yours count from {other}, give --count-from {other}")
        })
    }
}
