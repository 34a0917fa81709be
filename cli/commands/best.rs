use std::{
    io::{Write, stdout},
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use tic_tac_table::Level;

use super::position::Position;
use crate::{
    args::{BoardArgs, SeedArgs},
    write::{note, say},
};

/// Print the best square, counted from 0, row by row
///
/// Exits with 1 if the game is over, and with 2 if the board cannot be read, or if the search
/// reaches --max-nodes or --max-time before it proves a move best.
#[derive(Args)]
pub struct Best {
    /// Move at this level instead: easy, careful, medium, hard, or 0 to 100
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Best {
    pub fn run(self) -> Result<ExitCode> {
        let (mut solver, position) = Position::open(&self.board)?;
        let square = match self.level {
            None => position.best_move(&mut solver)?,
            Some(level) => {
                let chosen = position.choose_move(&mut solver, level, &mut self.seed.random())?;
                if chosen.is_some_and(|chosen| chosen.is_guess) {
                    let remedy = self.board.time.remedy();
                    note(format!(
                        "this move is a guess, not proved to be the best within the limit: {remedy}"
                    ));
                }
                chosen.map(|chosen| chosen.square)
            }
        };
        drop(solver);
        if let Some(outcome) = position.board().outcome() {
            say("no move", format_args!("the game is over: {outcome}"));
        }
        let Some(square) = square else { return Ok(ExitCode::FAILURE) };
        writeln!(stdout(), "{square}")?;
        Ok(ExitCode::SUCCESS)
    }
}
