//! Turns rows of signs into their labels, in place.

use std::mem;

use tic_tac_table::mnk::{
    LookupError, MoveVerdict, Oracle, PartialAnalysis, Position, Rules, Solver,
};

use super::{
    BadRow,
    label::{self, Summary, UNKNOWN},
    sign,
};
use crate::interrupt::Interrupt;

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
    pub fn worth_a_thread(&self, searches: bool) -> usize {
        match (searches, self.are_looked_up()) {
            (true, _) => 1,
            (false, false) => 1 << 10,
            (false, true) => 1 << 16,
        }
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

    pub fn check(&self, interrupt: &Interrupt) -> Result<(), BadRow> {
        (0..self.count()).try_for_each(|row| {
            interrupt.poll();
            self.position(row).map(drop)
        })
    }

    pub fn label(mut self, solver: &mut Solver) -> Result<(), BadRow> {
        for row in 0..self.count() {
            let position = self.position(row)?;
            let labelled =
                solver.analyze_partly(position.board(), position.player()).and_then(|analysis| {
                    self.write(row, position, &analysis);
                    self.scores
                        .as_mut()
                        .map_or(Ok(()), |scores| scores.write(row, &analysis, solver))
                });
            labelled.map_err(|error| (self.first + row, error.to_string()))?;
        }
        Ok(())
    }

    pub fn are_looked_up(&self) -> bool {
        self.rules == Rules::STANDARD && self.scores.is_none()
    }

    pub fn position(&self, row: usize) -> Result<Position, BadRow> {
        let board = &self.moves[row * self.rules.squares()..][..self.rules.squares()];
        sign::position(self.rules, self.player[row], board)
            .map_err(|cause| (self.first + row, cause))
    }

    fn write(&mut self, row: usize, position: Position, analysis: &PartialAnalysis) {
        let (summary, squares) = (Summary::of(position, analysis), self.rules.squares());
        self.player[row] = summary.player;
        self.result[row] = summary.result;
        self.plies[row] = summary.plies;
        self.best_move[row] = summary.best_move;
        let moves = &mut self.moves[row * squares..][..squares];
        label::write_moves(analysis, moves);
        label::write_safe_moves(summary.result, moves, &mut self.safe_moves[row * squares..]);
    }
}

impl Scores<'_> {
    fn write(
        &mut self,
        row: usize,
        analysis: &PartialAnalysis,
        solver: &mut Solver,
    ) -> Result<(), LookupError> {
        let (board, player) = (analysis.position().board(), analysis.position().player());
        self.depth[row] =
            analysis.complete().map_or(UNKNOWN, |it| label::depth(board.rules(), &it));
        self.reward[row] = 0.0;
        let Ok(square) = usize::try_from(self.played[row]) else { return Ok(()) };
        let is_unknown = analysis.verdict(square) == MoveVerdict::Unknown;
        let alone = is_unknown.then(|| solver.analyze_move(board, player, square)).transpose()?;
        let analysis = alone.as_ref().unwrap_or(analysis);
        self.verdict[row] = label::verdict(analysis.verdict(square));
        self.reward[row] = analysis.earns_reward(square).map_or(f32::NAN, f32::from);
        Ok(())
    }
}

fn take_front<'a, T>(column: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    let (front, rest) = mem::take(column).split_at_mut(length);
    *column = rest;
    front
}
