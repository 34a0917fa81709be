use std::{
    io::{Write, stdout},
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use tic_tac_table::{Level, mnk::Oracle};

use crate::{
    args::{BoardArgs, SeedArgs},
    write::say,
};

/// Print the best square, counted from 0, row by row
///
/// Exits with 1 if the game is over, and with 2 if the board cannot be read.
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
        let (mut solver, position) = self.board.open()?;
        let (board, player, mut random) = (position.board(), position.player(), self.seed.random());
        let square = match self.level {
            Some(level) => solver.choose_move(level, board, player, || random.u32(..))?,
            None => solver.best_move(board, player)?,
        };
        drop(solver);
        if let Some(outcome) = board.outcome() {
            say("no move", format_args!("the game is over: {outcome}"));
        }
        let Some(square) = square else { return Ok(ExitCode::FAILURE) };
        writeln!(stdout(), "{square}")?;
        Ok(ExitCode::SUCCESS)
    }
}
