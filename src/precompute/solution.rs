//! The one solve from which every table is written.

use std::collections::BTreeMap;

use super::{
    minimax::{Minimax, positions},
    tie_break::TieBreak,
};
use crate::{
    layout::{self, Entry},
    rules::{Sides, Square},
};

pub struct Solution {
    minimax: Minimax,
    /// The unfinished positions up to symmetry. Sorted by key, so that output is reproducible.
    classes: BTreeMap<u16, (Sides, Entry)>,
}

impl Solution {
    pub fn solve() -> Self {
        let minimax = Minimax::solve();
        let mut tie_break = TieBreak::new(&minimax);
        let classes = positions()
            .filter(|&position| !position.is_over() && position.canonical().0 == position)
            .map(|class| {
                let entry = Entry {
                    best_move: tie_break.best_move(class),
                    score: minimax.evaluation(class).score() as i8,
                    best_moves: minimax.best_moves(class).mask(),
                };
                (layout::key(class), (class, entry))
            })
            .collect();
        Self { minimax, classes }
    }

    pub fn classes(&self) -> impl Iterator<Item = (Sides, Entry)> {
        self.classes.values().copied()
    }

    pub fn score(&self, position: Sides) -> i8 {
        self.minimax.evaluation(position).score() as i8
    }

    /// Their mask, which is empty when the game is over.
    pub fn best_moves(&self, position: Sides) -> u16 {
        if position.is_over() { 0 } else { self.minimax.best_moves(position).mask() }
    }

    pub fn best_move(&self, position: Sides) -> Option<Square> {
        let (class, symmetry) = position.canonical();
        let (_, entry) = self.classes.get(&layout::key(class))?;
        Some(symmetry.origin(entry.best_move))
    }
}
