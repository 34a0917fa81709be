//! Chooses one move among those with the best score.

use std::cmp::Reverse;

use super::minimax::{Minimax, after, moves, slot};
use crate::rules::{Sides, Square, Squares, lines::has_line, rank};

/// A sure win. As 9!, it divides exactly by every run of reply counts.
const CERTAIN: i32 = 362_880;

#[derive(Clone, Copy)]
struct Choice {
    square: Square,
    /// The expected result against a random opponent, from `-CERTAIN` to `CERTAIN`.
    expected: i32,
}

pub struct TieBreak<'a> {
    minimax: &'a Minimax,
    choices: Vec<Option<Choice>>,
}

impl<'a> TieBreak<'a> {
    pub fn new(minimax: &'a Minimax) -> Self {
        Self { minimax, choices: vec![None; rank::COUNT] }
    }

    /// The move for an unfinished, canonical position.
    pub fn best_move(&mut self, class: Sides) -> Square {
        if class == Sides::new(0, 0) { Square::Center } else { self.choose(class).square }
    }

    fn choose(&mut self, class: Sides) -> Choice {
        if let Some(choice) = self.choices[slot(class)] {
            return choice;
        }
        let best = self.minimax.best_moves(class);
        let blocks: Squares =
            best.clone().filter(|square| has_line(class.opponent() | square.bit())).collect();
        let choice = (if blocks.is_empty() { best } else { blocks })
            .map(|square| Choice { square, expected: self.expected(after(class, square)) })
            .max_by_key(|choice| (choice.expected, Reverse(choice.square)))
            .expect("an unfinished board has a move");
        self.choices[slot(class)] = Some(choice);
        choice
    }

    /// Our expected result when the random opponent is to move in `theirs`.
    fn expected(&mut self, theirs: Sides) -> i32 {
        if theirs.is_over() {
            return -self.final_result(theirs);
        }
        let replies = moves(theirs);
        let total: i32 = replies
            .clone()
            .map(|reply| match after(theirs, reply) {
                ours if ours.is_over() => self.final_result(ours),
                ours => self.choose(ours.canonical().0).expected,
            })
            .sum();
        total / replies.len() as i32
    }

    fn final_result(&self, finished: Sides) -> i32 {
        (self.minimax.evaluation(finished).score() as i32).signum() * CERTAIN
    }
}
