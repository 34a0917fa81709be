use std::{
    io::{Write, stdout},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use serde_json::json;
use tic_tac_table::{Player, mnk::Board};

use crate::{args::GameArgs, write::describe};

/// Solve a board of any size, and print the value of the game
#[derive(Args)]
pub struct Solve {
    /// Save the table, for --table
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let started = Instant::now();
        let solved = self.game.game()?.into_table();
        let time = started.elapsed();
        if let Some(path) = &self.output {
            solved.save(path).with_context(|| format!("cannot write {path:?}"))?;
        }

        let table = solved.as_table();
        let (rules, positions, bytes) = (table.rules(), table.positions(), table.as_bytes().len());
        let value = table.evaluate(Board::empty(rules), Player::X)?;
        let text = if self.json {
            json!({
                "width": rules.width(),
                "height": rules.height(),
                "line": rules.line(),
                "misere": rules.is_misere(),
                "positions": positions,
                "result": value.result().to_string(),
                "plies": value.plies(),
                "bytes": bytes,
                "seconds": time.as_secs_f64(),
            })
            .to_string()
        } else {
            format!(
                "rules         {rules}\n\
                 positions     {positions}\n\
                 first player  {}\n\
                 table         {bytes} bytes\n\
                 time          {time:.1?}",
                describe(value)
            )
        };
        writeln!(stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }
}
