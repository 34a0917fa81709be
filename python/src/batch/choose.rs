//! A move for each board of a batch, as an opponent for many environments at once.

use numpy::PyArrayMethods;
use pyo3::prelude::*;
use tic_tac_table::mnk::{Rules, Solver};

use super::{BadRow, Batch, label::NONE, on_every_core, read::Column, sign};
use crate::{
    interrupt::Interrupt,
    level::{Chooser, numbers_for},
    pool::Pool,
};

/// How many rows take a few times as long as starting a thread, where nothing is searched.
const WORTH_A_THREAD: usize = 1 << 13;

/// Some rows of a batch. Each side to move is overwritten by its move.
struct Part<'a> {
    /// The number of the first row in the whole batch.
    first: usize,
    boards: &'a [i8],
    players: &'a mut [i8],
}

/// The moves, and how many of them are guesses.
pub fn choose<'py>(
    pool: &Pool,
    batch: Batch<'py>,
    chooser: Chooser,
    seed: u64,
) -> PyResult<(Column<'py>, usize)> {
    let (py, rules, interrupt) = (batch.boards.py(), batch.rules, Interrupt::new());
    let mut solver = pool.take_for_batch(py, &interrupt)?;
    let searches = solver.searches() && chooser.looks_ahead();
    if searches {
        // A bad row at the end is better found now than after an hour's search.
        batch.positions()?;
    }
    let (share, mut guesses) = (if searches { 1 } else { WORTH_A_THREAD }, 0);
    {
        let (boards, mut players) = (batch.boards.readonly(), batch.players.readwrite());
        let boards = boards.as_slice()?.chunks(share * rules.squares());
        let parts = boards.zip(players.as_slice_mut()?.chunks_mut(share)).enumerate();
        let parts =
            parts.map(|(at, (boards, players))| Part { first: at * share, boards, players });
        let choose = |solver: &mut Solver, part: Part| part.choose(solver, rules, chooser, seed);
        on_every_core(py, &interrupt, &mut solver, parts, choose, |count| guesses += count)?;
    }
    pool.give_back(solver);
    Ok((batch.players, guesses))
}

impl Part<'_> {
    fn choose(
        self,
        solver: &mut Solver,
        rules: Rules,
        chooser: Chooser,
        seed: u64,
    ) -> Result<usize, BadRow> {
        let mut guesses = 0;
        let rows = self.boards.chunks_exact(rules.squares()).zip(self.players);
        for (row, (board, slot)) in (self.first..).zip(rows) {
            let position = sign::position(rules, *slot, board).map_err(|cause| (row, cause))?;
            // Environments that stand on the same board must not all get the same move.
            let random = numbers_for(seed, position, row);
            let decision = chooser
                .decide(solver, position, random)
                .map_err(|error| (row, error.to_string()))?;
            guesses += usize::from(decision.is_some_and(|decision| decision.is_guess()));
            *slot = decision.map_or(NONE, |decision| decision.square() as i8);
        }
        Ok(guesses)
    }
}
