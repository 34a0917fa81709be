//! Solves all the positions that share one set of occupied squares.
//!
//! One move takes every slot of a row to the same row of the next layer, under the same symmetry.
//! The canonical form is therefore found once a move, and a slot costs only a few reads.

use std::vec::Vec;

use super::{
    HORIZON, Value,
    masks::{Lines, MaskImages, Masks, images_of, union},
};
use crate::mnk::{MAX_TABLE_SQUARES, Rules, squares_of, table::index::row_length};

pub(super) struct RowSolver<'a> {
    rules: Rules,
    masks: &'a Masks,
    marks: usize,
    /// For each slot, which of the occupied squares the opponent holds, in two halves.
    patterns: Vec<[u16; 2]>,
    later: &'a [Value],
}

/// Moves each bit of a pattern to a place of its own, by one read for each half.
struct Spread([[u32; Self::SIZE]; 2]);

// Each half of a pattern must fit a `u16`, and index one of the two tables whole.
const _: () =
    assert!(1 << MAX_TABLE_SQUARES.div_ceil(2) <= Spread::SIZE && Spread::SIZE <= 1 << 16);

impl Spread {
    const SIZE: usize = 1024;

    fn set(&mut self, marks: usize, mut targets: impl Iterator<Item = u32>) {
        for (table, bits) in self.0.iter_mut().zip([marks / 2, marks.div_ceil(2)]) {
            for (bit, target) in (0..bits).zip(&mut targets) {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | target);
            }
        }
    }

    fn get(&self, [low, high]: [u16; 2]) -> usize {
        (self.0[0][usize::from(low) % Self::SIZE] | self.0[1][usize::from(high) % Self::SIZE])
            as usize
    }
}

impl<'a> RowSolver<'a> {
    pub(super) fn new(rules: Rules, masks: &'a Masks, marks: usize, later: &'a [Value]) -> Self {
        let half = marks / 2;
        // Slots rise by the mover's pattern, so they fall by the opponent's.
        let patterns = (0..1u32 << marks)
            .rev()
            .filter(|theirs| theirs.count_ones() as usize == marks - half)
            .map(|theirs| [(theirs % (1 << half)) as u16, (theirs >> half) as u16])
            .collect();
        Self { rules, masks, marks, patterns, later }
    }

    /// Fills the row, and returns how many of the boards that it stands for arise in games.
    pub(super) fn solve(&self, occupied: u32, row: &mut [Value]) -> u32 {
        let images = images_of(self.rules, occupied);
        let mut spread = Spread([[0; Spread::SIZE]; 2]);
        if occupied != self.rules.full32() {
            row.fill(-HORIZON);
        }
        for square in squares_of(self.rules.full32() ^ occupied) {
            self.try_move(occupied, union(images, self.masks.squares[square]), &mut spread, row);
        }
        let reached = self.mark_finished(occupied, &mut spread, row);
        let symmetries_kept = images.iter().filter(|&&image| image == occupied).count();
        reached * (images.len() / symmetries_kept) as u32
    }

    /// Raises each slot to the value of the move that makes the occupied squares `after`.
    fn try_move(&self, occupied: u32, after: MaskImages, spread: &mut Spread, row: &mut [Value]) {
        let (class, symmetry): (u32, usize) = after.into_iter().zip(0..).min().unwrap_or_default();
        let targets = squares_of(occupied).map(|square| {
            let image = self.masks.squares[square][symmetry];
            1 << (class & (image - 1)).count_ones()
        });
        spread.set(self.marks, targets);

        let length = row_length(self.marks + 1) as usize;
        let replies = &self.later[self.masks.rows[class as usize] as usize * length..][..length];
        let places = &self.masks.places[..];
        for (value, &pattern) in row.iter_mut().zip(&self.patterns) {
            // Our opponent is the next position's mover.
            *value = (*value).max(-replies[places[spread.get(pattern)] as usize]);
        }
    }

    /// Overwrites the slots whose game is over, and counts the slots that games reach.
    fn mark_finished(&self, occupied: u32, spread: &mut Spread, row: &mut [Value]) -> u32 {
        spread.set(self.marks, squares_of(occupied).map(|square| 1 << square));
        let margin = HORIZON - self.marks as Value;
        let after_their_line = if self.rules.is_misere() { margin } else { -margin };
        let lines = &self.masks.lines[..];
        let mut reached = 0;
        for (value, &pattern) in row.iter_mut().zip(&self.patterns) {
            let opponent = spread.get(pattern);
            let (mine, theirs) = (lines[occupied as usize ^ opponent], lines[opponent]);
            reached += u32::from((mine == Lines::None) & (theirs != Lines::Apart));
            // A board where the mover has a line is never reached, so any finished value serves.
            let finished = (mine != Lines::None) | (theirs != Lines::None);
            *value = if finished { after_their_line } else { *value };
        }
        reached
    }
}
