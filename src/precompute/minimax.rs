//! Full minimax over every position, each solved once.

use bitvec::{order::Lsb0, vec::BitVec};

use crate::rules::{
    Evaluation, Sides, Square, Squares, Verdict,
    lines::{FULL, has_line},
    rank,
};

/// Every arrangement in which at most one side has a line.
pub fn positions() -> impl Iterator<Item = Sides> {
    (0..=FULL).flat_map(|mover| {
        let free = FULL & !mover;
        // Steps through the subsets of `free`, in rising order.
        std::iter::successors(Some(0), move |&subset: &u16| {
            (subset != free).then(|| subset.wrapping_sub(free) & free)
        })
        .filter(move |&opponent| !(has_line(mover) && has_line(opponent)))
        .map(move |opponent| Sides::new(mover, opponent))
    })
}

pub fn slot(position: Sides) -> usize {
    rank::of(position.mover(), position.opponent()) as usize
}

pub fn moves(position: Sides) -> Squares {
    Squares::from_mask(position.empty())
}

/// The position after a move, as the other side sees it.
pub fn after(position: Sides, square: Square) -> Sides {
    Sides::new(position.opponent(), position.mover() | square.bit())
}

pub struct Minimax {
    solved: BitVec<u8, Lsb0>,
    evaluations: Vec<Evaluation>,
}

impl Minimax {
    pub fn solve() -> Self {
        let mut minimax = Self {
            solved: BitVec::repeat(false, rank::COUNT),
            evaluations: vec![Evaluation::new(Verdict::Draw, 0); rank::COUNT],
        };
        for position in positions() {
            minimax.search(position);
        }
        minimax
    }

    /// The value of perfect play for the side to move.
    fn search(&mut self, position: Sides) -> Evaluation {
        let slot = slot(position);
        if !self.solved[slot] {
            self.evaluations[slot] = if has_line(position.mover()) {
                Evaluation::new(Verdict::Win, 0)
            } else if has_line(position.opponent()) {
                Evaluation::new(Verdict::Loss, 0)
            } else {
                moves(position)
                    .map(|square| self.search(after(position, square)).before_move())
                    .max()
                    .unwrap_or(Evaluation::new(Verdict::Draw, 0))
            };
            self.solved.set(slot, true);
        }
        self.evaluations[slot]
    }

    pub fn evaluation(&self, position: Sides) -> Evaluation {
        self.evaluations[slot(position)]
    }

    /// Every move with the best score, on an unfinished board.
    pub fn best_moves(&self, position: Sides) -> Squares {
        let best = self.evaluation(position);
        moves(position)
            .filter(|&square| self.evaluation(after(position, square)).before_move() == best)
            .collect()
    }
}
