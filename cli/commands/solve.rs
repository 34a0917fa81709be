use std::{
    io::{Write, stderr, stdout},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use serde_json::json;
use tic_tac_table::{
    Evaluation, Player,
    mnk::{Board, Oracle, Rules, TableBuf},
};

use crate::{
    output::Output,
    rules_args::{RulesArgs, explain},
    write::Worth,
};

/// Some minutes' worth.
const MAX_NODES: u64 = 500_000_000;

/// Solve a board of up to 64 squares, and print the value of the game
///
/// Over 20 squares there is no table: the value comes from a search, and the counts are left out.
#[derive(Args)]
pub struct Solve {
    /// Save the table, for --table. With -, it goes to standard output and the report to standard error
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

struct Solved {
    rules: Rules,
    value: Evaluation,
    table: Option<TableBuf>,
    time: Duration,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let output = self.output.as_deref().map(Output::open).transpose()?;
        ensure!(
            !output.as_ref().is_some_and(Output::is_terminal),
            "a table is not text: send --output to a file or a pipe, not a terminal"
        );
        let mut report: Box<dyn Write> = match output {
            Some(Output::Stdout) => Box::new(stderr()),
            _ => Box::new(stdout()),
        };
        let solved = self.solve()?;
        if let (Some(output), Some(table)) = (output, &solved.table) {
            output.write(table.as_table().as_bytes())?;
        }
        Ok(writeln!(report, "{}", if self.json { solved.json() } else { solved.text() })?)
    }

    fn solve(&self) -> Result<Solved> {
        let started = Instant::now();
        let setup = self.rules.setup()?.or_max_nodes(MAX_NODES);
        let (rules, empty) = (setup.rules, Board::empty(setup.rules));
        let (value, table) = if rules.fits_table() || self.output.is_some() {
            let table = setup.into_table()?;
            (table.as_table().evaluate(empty, Player::X)?, Some(table))
        } else {
            (
                setup
                    .into_watched_solver()?
                    .without_book()
                    .evaluate(empty, Player::X)
                    .map_err(explain)?,
                None,
            )
        };
        Ok(Solved { rules, value, table, time: started.elapsed() })
    }
}

impl Solved {
    fn json(&self) -> String {
        let table = self.table.as_ref().map(TableBuf::as_table);
        let mut fields = json!({
            "width": self.rules.width(),
            "height": self.rules.height(),
            "line": self.rules.line(),
            "misere": self.rules.is_misere(),
            "positions": table.map(|table| table.positions()),
            "result": self.value.result().to_string(),
            "plies": self.value.plies(),
            "bytes": table.map(|table| table.as_bytes().len()),
            "seconds": self.time.as_secs_f64(),
        });
        if let Some(fields) = fields.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
        fields.to_string()
    }

    fn text(&self) -> String {
        let table = self.table.as_ref().map(TableBuf::as_table);
        let rows = [
            ("rules", Some(self.rules.to_string())),
            ("positions", table.map(|table| table.positions().to_string())),
            ("first player", Some(Worth::on(self.rules, Some(self.value)).to_string())),
            ("table", table.map(|table| format!("{} bytes", table.as_bytes().len()))),
            ("time", Some(format!("{:.1?}", self.time))),
        ];
        let known =
            rows.into_iter().filter_map(|(name, value)| Some(format!("{name:14}{}", value?)));
        known.collect::<Vec<_>>().join("\n")
    }
}
