mod batch;

use std::{cell::RefCell, collections::HashSet, path::PathBuf, process::ExitCode, rc::Rc};

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::{
    BAD_INPUT,
    args::{FileArgs, ReadArgs},
    read::{Given, Input, Row, Rows},
    rules_args::RulesArgs,
    write::{Format, Records, say},
};
use batch::Batch;

/// The most distinct fields that JSON rows can bring into a CSV header.
const MAX_COLUMNS: usize = 1000;

/// Write a record for each board, or each move of each game, in a file
///
/// Reads a board per line, CSV and other columns, Markdown, ARFF, JSON Lines or a JSON array, and
/// keeps the other columns. It says which columns it took for what, and refuses a file that could
/// mean two things. With --move-column or --game-column, each record has the move's verdict.
/// A player column overrides --player. Each line is answered as it arrives, so a bot can keep
/// the pipe open. A bad row, or one over 64 KiB, is reported with its line number and gets an
/// error record; the exit status is then 2.
#[derive(Args)]
pub struct Label {
    /// The file, or - for standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// How to write the records
    #[arg(long, default_value = "jsonl")]
    format: Format,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten, next_help_heading = "What the file holds")]
    flags: FileArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Label {
    pub fn run(self) -> Result<ExitCode> {
        let (setup, mut input) = (self.rules.setup()?, Input::open(&self.file)?);
        let given = self.read.given(setup.rules, self.flags.clone());
        let records = Records::new(self.format).with_moves(self.flags.has_moves());
        let solver = setup.into_solver()?.for_batches();
        let batch = Rc::new(RefCell::new(Batch::new(solver, records, self.format)));
        let is_file = input.is_file;
        if !is_file {
            let batch = Rc::clone(&batch);
            input.before_waiting(move || batch.borrow_mut().flush());
        }

        let mut rows = Rows::new(input, given.clone(), |note| say("note", note));
        let read = (|| {
            while let Some(row) = rows.next_row()? {
                let mut batch = batch.borrow_mut();
                let names =
                    || rows.columns().unwrap_or_else(|| self.field_names(&row, &given, is_file));
                batch.records.begin(names)?;
                batch.push(row, &self.read)?;
            }
            anyhow::Ok(batch.borrow_mut().records.begin(|| rows.columns().unwrap_or_default())?)
        })();
        let mut batch = batch.borrow_mut();
        let tally = batch.finish();
        let tally = read.and(tally.map_err(Into::into))?;

        if let Some(line) = tally.first_unreachable {
            let count = tally.unreachable;
            say(
                "note",
                format_args!(
                    "no game reaches {count} of the positions; the first is on line {line}"
                ),
            );
        }
        if let Some(line) = tally.first_off_board {
            let first = self.read.count_from;
            say(
                "note",
                format_args!(
                    "line {line} has a move off the board; your moves were counted from {first} (--count-from)"
                ),
            );
        }
        if tally.bad > 0 {
            say(
                "error",
                format_args!("{} of {} rows could not be labelled", tally.bad, tally.rows),
            );
            return Ok(BAD_INPUT.into());
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The fields of JSON rows, which may differ from row to row. A file is read once more to find
    /// them all; a stream has only its first row to go by.
    fn field_names(&self, first: &Row, given: &Given, is_file: bool) -> Vec<String> {
        let mut names: Vec<String> = first.kept.iter().map(|(name, _)| name.clone()).collect();
        let rereadable = is_file && first.source.trim_start().starts_with('{');
        if let Some(Ok(input)) = rereadable.then(|| Input::open(&self.file)) {
            let mut seen: HashSet<String> = names.iter().cloned().collect();
            let mut rows = Rows::new(input, given.clone(), drop);
            while let (true, Ok(Some(row))) = (names.len() < MAX_COLUMNS, rows.next_row()) {
                let fields = row.kept.into_iter().map(|(name, _)| name);
                names.extend(fields.filter(|name| seen.insert(name.clone())));
            }
        }
        names
    }
}
