//! Solves a game backwards, from the full boards to the empty one, a layer at a time.
//!
//! A layer depends only on the one after it, and its rows do not depend on each other. So the
//! threads share out rows, and only two layers are ever unpacked in memory.

mod masks;
mod row;
mod writer;

use std::{sync::Mutex, vec, vec::Vec};

use rayon::prelude::*;

use super::{Rules, format::Header, index::row_length};
use masks::Masks;
use row::RowSolver;
use writer::Writer;

/// A position's worth to the side to move: 0 for a draw, or `HORIZON` less the marks on the
/// board when the game ends, negated for a loss. A move's value is then just the reply's, negated.
type Value = i8;
const HORIZON: Value = 32;

pub(super) fn solve(rules: Rules, progress: impl FnMut(u64, u64) + Send) -> (Header, Vec<u8>) {
    let masks = Masks::new(rules);
    let slots = |marks: usize| masks.classes(marks).len() * row_length(marks) as usize;
    let total = (0..=rules.squares()).map(|marks| slots(marks) as u64).sum();
    let progress = Mutex::new((0, progress));

    let mut writer = Writer::new(rules);
    let mut positions = 0;
    let mut later = Vec::new();
    for marks in (0..=rules.squares()).rev() {
        let solver = RowSolver::new(rules, &masks, marks, &later);
        let mut values = vec![0; slots(marks)];
        let rows = values.par_chunks_mut(row_length(marks) as usize).zip(masks.classes(marks));
        positions += rows
            .map(|(row, &occupied)| {
                let reached = solver.solve(occupied, row);
                // Poisoned only if `progress` panicked, and that panic is already on its way out.
                if let Ok((done, report)) = progress.lock().as_deref_mut() {
                    *done += row.len() as u64;
                    report(*done, total);
                }
                reached
            })
            .sum::<u32>();
        // Full boards are finished, so the rules answer for them.
        if marks < rules.squares() {
            writer.add_layer(marks, masks.classes(marks), &values);
        }
        later = values;
    }
    writer.finish(positions)
}
