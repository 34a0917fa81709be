//! Turns rows of signs into their labels, in place.

use std::mem;

use tic_tac_table::mnk::{Oracle, PartialAnalysis, Position, Rules, Solver};

use super::{
    BadRow,
    label::{self, Summary, UNKNOWN},
    sign,
};

/// Some rows of a batch. On the way in, `player` holds the sides to move and `moves` the boards.
pub struct Rows<'a> {
    pub rules: Rules,
    /// The number of the first row in the whole batch.
    pub first: usize,
    pub player: &'a mut [i8],
    pub result: &'a mut [i8],
    pub plies: &'a mut [i8],
    pub best_move: &'a mut [i8],
    pub moves: &'a mut [i8],
    pub safe_moves: &'a mut [i8],
    pub scores: Option<Scores<'a>>,
}

/// What `score` adds. A reply that names no square has its verdict on the way in.
pub struct Scores<'a> {
    pub depth: &'a mut [i8],
    pub played: &'a mut [i8],
    pub verdict: &'a mut [i8],
    pub reward: &'a mut [f32],
}

impl<'a> Rows<'a> {
    pub fn count(&self) -> usize {
        self.player.len()
    }

    /// How many rows take a few times as long as starting a thread.
    pub fn worth_a_thread(&self) -> usize {
        if self.are_looked_up() { 1 << 16 } else { 1 << 10 }
    }

    /// Takes away the first `most` rows, or all that are left.
    pub fn split_off(&mut self, most: usize) -> Self {
        let count = self.count().min(most);
        let cells = count * self.rules.squares();
        self.first += count;
        Self {
            rules: self.rules,
            first: self.first - count,
            player: take_front(&mut self.player, count),
            result: take_front(&mut self.result, count),
            plies: take_front(&mut self.plies, count),
            best_move: take_front(&mut self.best_move, count),
            moves: take_front(&mut self.moves, cells),
            safe_moves: take_front(&mut self.safe_moves, cells),
            scores: self.scores.as_mut().map(|scores| Scores {
                depth: take_front(&mut scores.depth, count),
                played: take_front(&mut scores.played, count),
                verdict: take_front(&mut scores.verdict, count),
                reward: take_front(&mut scores.reward, count),
            }),
        }
    }

    /// For a solver that reads a table, and so leaves nothing unknown.
    pub fn label(mut self, solver: &mut Solver) -> Result<(), BadRow> {
        for row in 0..self.count() {
            let position = self.position(row)?;
            let analysis = solver.analyze_partly(position.board(), position.player());
            let analysis = analysis.map_err(|error| (self.first + row, error.to_string()))?;
            self.write(row, &analysis, &analysis);
        }
        Ok(())
    }

    /// The square that a row's reply names.
    pub fn played(&self, row: usize) -> Option<usize> {
        self.scores.as_ref()?.played[row].try_into().ok()
    }

    pub fn are_looked_up(&self) -> bool {
        self.rules == Rules::STANDARD && self.scores.is_none()
    }

    pub fn position(&self, row: usize) -> Result<Position, BadRow> {
        let board = &self.moves[row * self.rules.squares()..][..self.rules.squares()];
        sign::position(self.rules, self.player[row], board)
            .map_err(|cause| (self.first + row, cause))
    }

    /// The verdict on the row's reply comes from `of_move`.
    pub fn write(&mut self, row: usize, analysis: &PartialAnalysis, of_move: &PartialAnalysis) {
        let (summary, squares) = (Summary::of(analysis.position(), analysis), self.rules.squares());
        self.player[row] = summary.player;
        self.result[row] = summary.result;
        self.plies[row] = summary.plies;
        self.best_move[row] = summary.best_move;
        let moves = &mut self.moves[row * squares..][..squares];
        label::write_moves(analysis, moves);
        label::write_safe_moves(summary.result, moves, &mut self.safe_moves[row * squares..]);

        let played = self.played(row);
        let Some(scores) = &mut self.scores else { return };
        scores.depth[row] = analysis.complete().map_or(UNKNOWN, |it| label::depth(self.rules, &it));
        scores.reward[row] = 0.0;
        if let Some(square) = played {
            scores.verdict[row] = label::verdict(of_move.verdict(square));
            scores.reward[row] = of_move.earns_reward(square).map_or(f32::NAN, f32::from);
        }
    }
}

fn take_front<'a, T>(column: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    let (front, rest) = mem::take(column).split_at_mut(length);
    *column = rest;
    front
}
