mod batch;

use std::{
    cell::RefCell,
    io::{self, IsTerminal, Read, stdout},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use crate::{
    BAD_INPUT,
    args::{FileArgs, PatternArgs, ReadArgs},
    read::{Input, Rows, Settings},
    rules_args::RulesArgs,
    write::{Format, Progress, Records, note, say},
};
use batch::{Batch, Tally};

/// Write a record for each board, or each move of each game, in a file
///
/// Reads a board per line, CSV and other columns, Markdown, ARFF, JSON Lines or a JSON array, and
/// keeps the other columns. It says which columns it took for what, and refuses a file that could
/// mean two things. With --move-column or --game-column, each record has the move's verdict.
/// A player column overrides --player. Each line is answered as it arrives, so a bot can keep
/// the pipe open; with --input-format lines, so is a bad first line. A bad row, or one over 1 MiB,
/// is reported with its line number and gets an error record; the exit status is then 2.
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
    #[command(flatten)]
    pattern: PatternArgs,
    #[command(flatten, next_help_heading = "What the file holds")]
    flags: FileArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Label {
    pub fn run(self) -> Result<ExitCode> {
        let pattern = self.pattern.answer_pattern.clone();
        ensure!(
            pattern.is_none() || self.flags.has_moves(),
            "--answer-pattern needs --move-column"
        );
        let (setup, input) = (self.rules.setup()?, Input::open(&self.file)?);
        let settings = self.read.settings(setup.rules, self.flags.clone(), pattern);
        let records = Records::new(self.format).with_moves(self.flags.has_moves());
        // A bar would stand in the way of boards that are being typed.
        let progress =
            (input.is_file || !stdout().is_terminal()).then(|| Progress::new("labelling"));
        let batch = RefCell::new(Batch::new(setup.into_solver()?.for_batches(), records, progress));
        let read = self.read_into(&batch, input, settings);
        let tally = batch.into_inner().finish();
        read?;
        Ok(report(tally?))
    }

    fn read_into(&self, batch: &RefCell<Batch>, input: Input, settings: Settings) -> Result<()> {
        let mut source = AnsweredInput { input, batch };
        let mut rows = Rows::open(&mut source, settings, note)?;
        batch.borrow_mut().records().begin(|| rows.columns.clone());
        while let Some(row) = rows.next_row()? {
            batch.borrow_mut().push(row, &self.read)?;
        }
        Ok(())
    }
}

/// Answers every row so far before it waits on a pipe, whose writer may be waiting for them.
struct AnsweredInput<'a> {
    input: Input,
    batch: &'a RefCell<Batch>,
}

impl Read for AnsweredInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.input.is_file {
            let flushed = self.batch.borrow_mut().flush();
            flushed.map_err(|error| error.downcast().unwrap_or_else(io::Error::other))?;
        }
        self.input.source.read(buffer)
    }
}

fn report(Tally { rows, bad, unreachable, unknown, partly_known }: Tally) -> ExitCode {
    if let Some((count, line)) = unreachable {
        note(format!("no game reaches {count} of the positions; the first is on line {line}"));
    }
    if unknown + partly_known > 0 {
        note(format!(
            "the result is unknown for {unknown} of the positions, and for some move in \
             {partly_known} more; raise --max-nodes, or give --max-nodes none"
        ));
    }
    if bad > 0 {
        say("error", format_args!("{bad} of {rows} rows could not be labelled"));
        return BAD_INPUT.into();
    }
    ExitCode::SUCCESS
}
