//! Labels rows by searching. A position is searched once, however many rows hold it.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use tic_tac_table::mnk::{LookupError, MoveVerdict, Oracle, PartialAnalysis, Position, Solver};

use super::{bad_row, on_every_core, rows::Rows};
use crate::interrupt::Interrupt;

/// The rows that hold one position, each with the square that its reply names.
struct Group {
    position: Position,
    rows: Vec<(usize, Option<usize>)>,
}

struct Answer<'a> {
    group: &'a Group,
    analysis: PartialAnalysis,
    /// By square, for the moves that were played and that the analysis leaves unknown.
    asked_alone: BTreeMap<usize, PartialAnalysis>,
}

pub fn label(
    py: Python,
    interrupt: &Interrupt,
    solver: &mut Solver,
    mut rows: Rows,
) -> PyResult<()> {
    // This also finds a bad row at the end now, and not after an hour's search.
    let groups = interrupt.without_gil(py, || {
        let (mut groups, mut places) = (Vec::new(), BTreeMap::new());
        for row in 0..rows.count() {
            interrupt.poll();
            let position = rows.position(row)?;
            let place = *places.entry(position).or_insert(groups.len());
            if place == groups.len() {
                groups.push(Group { position, rows: Vec::new() });
            }
            groups[place].rows.push((row, rows.played(row)));
        }
        Ok(groups)
    })?;
    let groups = groups.map_err(|bad| bad_row(py, bad))?;
    on_every_core(
        py,
        interrupt,
        solver,
        groups.iter(),
        |solver, group| group.answer(solver).map_err(|error| (group.rows[0].0, error.to_string())),
        |Answer { group, analysis, asked_alone }| {
            for &(row, played) in &group.rows {
                let alone = played.and_then(|square| asked_alone.get(&square));
                rows.write(row, &analysis, alone.unwrap_or(&analysis));
            }
        },
    )
}

impl Group {
    fn answer(&self, solver: &mut Solver) -> Result<Answer<'_>, LookupError> {
        let (board, player) = (self.position.board(), self.position.player());
        let (analysis, mut asked_alone) = (solver.analyze_partly(board, player)?, BTreeMap::new());
        for square in self.rows.iter().filter_map(|&(_, played)| played) {
            if analysis.verdict(square) == MoveVerdict::Unknown
                && !asked_alone.contains_key(&square)
            {
                asked_alone.insert(square, solver.analyze_move(board, player, square)?);
            }
        }
        Ok(Answer { group: self, analysis, asked_alone })
    }
}
