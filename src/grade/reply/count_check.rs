use super::{Move, Reply};
use crate::mnk::Board;

/// So many moves that only counting from 1 makes legal show it, if few speak against it.
const MANY: u64 = 10;
const MANY_TO_ONE: u64 = 5;
/// They must be to so many squares, since a model in training may repeat one illegal move.
const SQUARES: u32 = 3;

/// Checks that moves which were read as counting from 0 do not count from 1.
///
/// ```
/// use tic_tac_table::grade::{CountCheck, ReplyReader};
/// use tic_tac_table::mnk::{Board, Rules};
///
/// let (reader, mut check) = (ReplyReader::new(Rules::STANDARD), CountCheck::default());
/// check.add(Board::empty(Rules::STANDARD), &[reader.read("5"), reader.read("9")]);
/// assert!(check.counts_from_one());
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct CountCheck {
    is_any_past_the_end: bool,
    only_from_zero: u64,
    only_from_one: u64,
    neither: u64,
    /// The mask of the squares of the moves that are legal only from 1.
    squares: u64,
}

impl CountCheck {
    /// Notes a move on this board, or the moves of a game from it.
    pub fn add(&mut self, board: Board, replies: &[Reply]) {
        if board.is_game_over() {
            return;
        }
        let are_legal = |read: fn(&Reply) -> Move| {
            let mut moves = replies.iter().map(read).take_while(|&it| it != Move::Unreadable);
            let take = |empty: u64, played: Move| {
                let square = 1 << played.square()?;
                (empty & square != 0).then_some(empty ^ square)
            };
            moves.try_fold(board.empty_mask(), take).is_some()
        };
        match (are_legal(|reply| reply.played), are_legal(|reply| reply.if_from_one)) {
            (true, true) => {}
            (true, false) => self.only_from_zero += 1,
            (false, false) => self.neither += 1,
            (false, true) => {
                self.only_from_one += 1;
                for square in replies.iter().filter_map(|it| it.if_from_one.square()) {
                    self.squares |= 1 << square;
                }
                self.is_any_past_the_end |= replies.iter().any(|it| it.played == Move::OffBoard);
            }
        }
    }

    /// Whether the numbers show that they count from 1: some move is one past the last square and all
    /// would then be legal, or many would become legal and few illegal.
    pub fn counts_from_one(&self) -> bool {
        let are_all_legal = self.only_from_zero + self.neither == 0;
        let are_many = self.only_from_one >= MANY.max(MANY_TO_ONE * self.only_from_zero)
            && self.squares.count_ones() >= SQUARES;
        (self.is_any_past_the_end && are_all_legal) || are_many
    }
}
