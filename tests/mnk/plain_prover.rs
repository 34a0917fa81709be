//! A prover for boards that are too large for minimax. It uses nothing from the crate, and knows
//! only that a threat must be blocked.

use std::collections::HashMap;

use crate::reference::Minimax;

pub struct PlainProver {
    lines: Vec<u64>,
    full: u64,
    known: HashMap<(u64, u64, u32), bool>,
}

fn bits(mask: u64) -> impl Iterator<Item = u64> {
    (0..64).map(|square| 1 << square).filter(move |bit| mask & bit != 0)
}

impl PlainProver {
    pub fn new(width: usize, height: usize, line: usize) -> Self {
        let game = Minimax::new(width, height, line, false);
        let mask = |line: &Vec<usize>| line.iter().map(|square| 1u64 << square).sum();
        let full = u64::MAX >> (64 - game.squares);
        Self { lines: game.lines.iter().map(mask).collect(), full, known: HashMap::new() }
    }

    /// The squares that complete a line for `own`.
    pub fn threats(&self, own: u64, other: u64) -> u64 {
        let gaps = self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own);
        gaps.filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap)
    }

    /// The plies in which either side forces a line, if that is at most `horizon`.
    pub fn plies(&mut self, mover: u64, waiter: u64, horizon: u32) -> Option<u32> {
        (1..=horizon).find(|&plies| match plies % 2 {
            1 => self.wins(mover, waiter, plies),
            _ => self.loses(mover, waiter, plies),
        })
    }

    fn wins(&mut self, mover: u64, waiter: u64, plies: u32) -> bool {
        if self.threats(mover, waiter) != 0 {
            return true;
        } else if plies < 3 {
            return false;
        } else if let Some(&known) = self.known.get(&(mover, waiter, plies)) {
            return known;
        }
        let wins =
            bits(self.moves(mover, waiter)).any(|bit| self.loses(waiter, mover | bit, plies - 1));
        self.known.insert((mover, waiter, plies), wins);
        wins
    }

    fn loses(&mut self, mover: u64, waiter: u64, plies: u32) -> bool {
        let moves = self.moves(mover, waiter);
        moves != 0
            && self.threats(mover, waiter) == 0
            && bits(moves).all(|bit| self.wins(waiter, mover | bit, plies - 1))
    }

    fn moves(&self, mover: u64, waiter: u64) -> u64 {
        match self.threats(waiter, mover) {
            0 => self.full & !(mover | waiter),
            blocks => blocks,
        }
    }
}
