//! Solves a game backwards, from the full boards to the empty one, a layer at a time.
//!
//! A layer depends only on the one after it, and its rows do not depend on each other. So the
//! threads share out rows, and only two layers are ever unpacked in memory.

mod cores;
mod masks;
mod row;
mod writer;

use std::{hint::black_box, sync::Mutex, vec, vec::Vec};

use super::{
    header::Header,
    index::{binomial, row_length},
};
use crate::mnk::{MAX_TABLE_SQUARES, Rules, SolveError};
use cores::*;
use masks::Masks;
use row::RowSolver;
use writer::Writer;

/// A position's worth to the side to move: 0 for a draw, or `HORIZON` less the marks on the
/// board when the game ends, negated for a loss. A move's value is then just the reply's, negated.
type Value = i8;
const HORIZON: Value = 32;

// A decisive value must never be 0.
const _: () = assert!(MAX_TABLE_SQUARES < HORIZON as usize);
// The file counts positions and bytes in 32 bits, and there are fewer of each than 3^squares.
const _: () = assert!(3u64.pow(MAX_TABLE_SQUARES as u32) <= u32::MAX as u64);

/// Asks for the most memory that a solve holds at once, and gives it back.
pub(super) fn check_memory(rules: Rules) -> Result<(), SolveError> {
    let squares = rules.squares();
    // Flipping a single row upside down merges nothing.
    let merged =
        rules.symmetries().len() / if rules.width().min(rules.height()) == 1 { 2 } else { 1 };
    let slots = (0..=squares).map(|marks| {
        u64::from(binomial(squares, marks)) * u64::from(row_length(marks)) / merged as u64
    });
    // Two layers at a byte a slot, the file at five bits a slot, and `Masks` with working space.
    let layers = 2 * slots.clone().max().unwrap_or(0);
    let bytes = layers + slots.sum::<u64>() * 5 / 8 + (24 << squares);
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // Unused, the allocation would be optimised away.
    black_box(&probe);
    if granted { Ok(()) } else { Err(SolveError::OutOfMemory { bytes }) }
}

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
