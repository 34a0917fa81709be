use std::{
    io::{Write, stdout},
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use tic_tac_table::Level;

use crate::{
    args::{BoardArgs, SeedArgs},
    write::say,
};

/// Print the best square, counted from 0, row by row
///
/// Exits with 1 if the game is over, and with 2 if the board cannot be read.
#[derive(Args)]
pub struct Best {
    /// Move at this level instead: easy, medium, hard, or 0 to 100
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Best {
    pub fn run(self) -> Result<ExitCode> {
        let (engine, position) = self.board.open()?;
        let square = match self.level {
            Some(level) => engine.choose_move(level, position, &mut self.seed.random())?,
            None => engine.analyze(position)?.best_move,
        };
        if let Some(outcome) = position.board.outcome() {
            say("no move", format_args!("the game is over: {outcome}"));
        }
        let Some(square) = square else { return Ok(ExitCode::FAILURE) };
        writeln!(stdout(), "{square}")?;
        Ok(ExitCode::SUCCESS)
    }
}
