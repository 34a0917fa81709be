use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::Args;
use tic_tac_table::mnk::Oracle;

use crate::{
    args::BoardArgs,
    write::{Cell, Format, Record, describe, draw},
};

/// Draw a board with the result of every move
///
/// "Win in 3" counts both players' moves, this one included. Brackets mark the best moves.
#[derive(Args)]
pub struct Analyze {
    /// Print the record, as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

impl Analyze {
    pub fn run(self) -> Result<ExitCode> {
        let (mut solver, position) = self.board.open()?;
        let analysis = solver.analyze(position.board(), position.player())?;
        drop(solver);
        let mut out = anstream::stdout();
        if self.json {
            writeln!(out, "{}}}", Record::new(Format::Jsonl, position, analysis).unclosed())?;
            return Ok(ExitCode::SUCCESS);
        }

        let lines = draw(position.board(), |square| Cell {
            number: square,
            hint: analysis.of_move(square),
            bracketed: analysis.best_moves().any(|best| best == square),
        });
        writeln!(out, "{}\n", lines.join("\n"))?;
        if let Some(outcome) = position.board().outcome() {
            writeln!(out, "The game is over: {outcome}.")?;
        } else if let Some(best) = analysis.best_move() {
            let others: Vec<String> = analysis
                .best_moves()
                .filter(|&other| other != best)
                .map(|other| other.to_string())
                .collect();
            let others = if others.is_empty() {
                String::new()
            } else {
                format!(" (as good: {})", others.join(", "))
            };
            writeln!(
                out,
                "{} to move: {}. Best move: {best}{others}.",
                position.player(),
                describe(analysis.evaluation())
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
