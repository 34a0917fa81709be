//! The search itself: whether the attacker can force a line in time.

use core::ops::ControlFlow;

use super::{
    lines::{Lines, NONE},
    memory::{Key, Memory},
    order::Candidates,
    pairing::can_be_paired,
    side::{Chances, Side},
};
use crate::{
    mnk::{Board, LookupError, oracle::Source},
    rules::{Evaluation, Player, Verdict},
};

const NODES_BETWEEN_WATCHES: u64 = 1 << 14;

pub(super) struct Prover<'a> {
    pub(super) lines: &'a Lines,
    pub(super) memory: Memory<'a>,
    pub(super) nodes: &'a mut u64,
    pub(super) left: Option<&'a mut u64>,
    pub(super) watcher: &'a dyn Fn(u64) -> ControlFlow<()>,
}

impl Prover<'_> {
    /// Whether `mover` gets its way over the next `plies`, which must fit on the empty squares.
    ///
    /// The side that has the last of those plies is the attacker, and succeeds by making a line.
    /// The other is the defender, and succeeds if that does not happen. So the mover attacks when
    /// `plies` is odd, and it succeeds if some move leaves the other side failing.
    fn succeeds(&mut self, mover: &Side, waiter: &Side, plies: u8) -> Result<bool, LookupError> {
        self.count_node()?;
        let (is_attacking, moves) = (plies % 2 == 1, plies.div_ceil(2));
        let own = Chances::new(self.lines, mover, waiter, moves);
        let other = Chances::new(self.lines, waiter, mover, plies / 2);

        if (if is_attacking { own } else { other }).live == NONE {
            return Ok(!is_attacking);
        } else if own.wins() != 0 {
            return Ok(true);
        }
        let blocks = other.wins();
        if blocks != 0 {
            let square = blocks.trailing_zeros() as usize;
            return Ok(blocks == 1 << square && self.succeeds_by(square, mover, waiter, plies)?);
        } else if own.fork_spoilers().is_some() {
            return Ok(true);
        } else if !is_attacking {
            return self.succeeds_by_any(own, other, plies);
        }

        let key = Key::new(self.lines.rules, [mover.marks, waiter.marks]);
        if let Some(wins) = self.memory.recall(key, moves) {
            return Ok(wins);
        }
        let wins = !can_be_paired(own) && self.succeeds_by_any(own, other, plies)?;
        self.memory.note(key, moves, wins);
        Ok(wins)
    }

    fn succeeds_by_any(
        &mut self,
        own: Chances<'_>,
        other: Chances<'_>,
        plies: u8,
    ) -> Result<bool, LookupError> {
        for square in Candidates::new(own, other, plies % 2 == 1) {
            if self.succeeds_by(square, own.side, other.side, plies)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn succeeds_by(
        &mut self,
        square: usize,
        mover: &Side,
        waiter: &Side,
        plies: u8,
    ) -> Result<bool, LookupError> {
        let mut moved = mover.clone();
        moved.take(self.lines, square);
        Ok(!self.succeeds(waiter, &moved, plies - 1)?)
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), LookupError> {
        if let Some(left) = &mut self.left {
            **left = left.checked_sub(1).ok_or(LookupError::NodeLimit)?;
        }
        *self.nodes += 1;
        let is_due = *self.nodes % NODES_BETWEEN_WATCHES == 0;
        if is_due && (self.watcher)(*self.nodes).is_break() {
            Err(LookupError::Stopped)
        } else {
            Ok(())
        }
    }

    /// Whether the side to move wins, or else loses, within `plies`.
    fn ends_in(
        &mut self,
        result: Verdict,
        sides: &[Side; 2],
        plies: u8,
    ) -> Result<bool, LookupError> {
        // A win takes an odd number of plies, and a loss an even one.
        let is_win = result == Verdict::Win;
        let Some(spare) = plies.checked_sub(is_win.into()) else { return Ok(false) };
        Ok(self.succeeds(&sides[0], &sides[1], plies - spare % 2)? == is_win)
    }

    fn sides(&self, board: Board, player: Player) -> [Side; 2] {
        board.sides64(player).map(|marks| Side::new(self.lines, marks))
    }
}

impl Source for Prover<'_> {
    fn read(&mut self, board: Board, player: Player) -> Result<Evaluation, LookupError> {
        let (sides, empty) = (self.sides(board, player), board.empty_mask64().count_ones() as u8);
        for plies in 1..empty.min(if board.rules().squares() > 25 { 10 } else { 0 }) {
            let result = if plies % 2 == 1 { Verdict::Win } else { Verdict::Loss };
            if self.ends_in(result, &sides, plies)? {
                return Ok(Evaluation::new(result, plies));
            }
        }
        for (result, mut plies) in [(Verdict::Win, 1), (Verdict::Loss, 2)] {
            if self.ends_in(result, &sides, empty)? {
                while plies + 2 <= empty && !self.ends_in(result, &sides, plies)? {
                    plies += 2;
                }
                return Ok(Evaluation::new(result, plies));
            }
        }
        Ok(Evaluation::new(Verdict::Draw, empty))
    }

    fn concedes(
        &mut self,
        board: Board,
        player: Player,
        goal: Evaluation,
    ) -> Result<bool, LookupError> {
        let (sides, plies) = (self.sides(board, player), goal.plies().saturating_sub(1));
        Ok(match goal.result() {
            Verdict::Win => self.ends_in(Verdict::Loss, &sides, plies)?,
            Verdict::Draw => !self.ends_in(Verdict::Win, &sides, plies)?,
            Verdict::Loss => !self.ends_in(Verdict::Win, &sides, plies.saturating_sub(1))?,
        })
    }
}
