use std::{
    cell::RefCell,
    collections::HashSet,
    io::{IsTerminal, stdout},
    path::PathBuf,
    process::ExitCode,
    rc::Rc,
};

use anyhow::{Result, anyhow};
use clap::{Args, ValueHint};
use tic_tac_table::mnk::{Position, Rules};

use super::open;
use crate::{
    BAD_INPUT,
    args::ReadArgs,
    read::{Row, Rows},
    write::{Format, Progress, Records, say},
};

/// The most distinct fields that JSON rows can bring into a CSV header.
const MAX_COLUMNS: usize = 1000;

/// Write a record for each board in a file
///
/// Reads a board per line, CSV or TSV, JSON Lines or a JSON array, and keeps the other columns.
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
}

impl Label {
    pub fn run(self) -> Result<ExitCode> {
        let records = Rc::new(RefCell::new(Records::new(self.format)));
        let mut input = open(&self.file)?;
        input.before_waiting({
            let records = Rc::clone(&records);
            move || records.borrow_mut().flush()
        });
        let mut rows =
            Rows::new(input, self.read.notation(Rules::STANDARD), |note| say("note", note));
        let mut progress = (!stdout().is_terminal()).then(|| Progress::new("labelling"));

        let (mut count, mut bad, mut unreachable, mut first_unreachable) = (0u64, 0u64, 0u64, None);
        while let Some(row) = rows.next_row()? {
            let mut records = records.borrow_mut();
            records.begin(|| rows.columns().unwrap_or_else(|| self.field_names(&row)))?;
            match records.check(&row.kept).and_then(|()| self.position(&row)) {
                Ok(position) if records.write(position, &row.kept)? => {}
                Ok(_) => {
                    unreachable += 1;
                    first_unreachable.get_or_insert(row.line);
                }
                Err(error) => {
                    bad += 1;
                    say("error", format_args!("line {}: {error:#}", row.line));
                    records.write_error(&row, &format!("{error:#}"))?;
                }
            }
            count += 1;
            if let Some(progress) = progress.as_mut().filter(|_| count % 1024 == 0) {
                progress.set(count, None);
            }
        }
        drop(progress);
        let mut records = records.borrow_mut();
        records.begin(|| rows.columns().unwrap_or_default())?;
        records.flush()?;

        if let Some(line) = first_unreachable {
            say(
                "note",
                format_args!(
                    "no game reaches {unreachable} of the positions; the first is on line {line}"
                ),
            );
        }
        if bad > 0 {
            say("error", format_args!("{bad} of {count} rows could not be labelled"));
            return Ok(BAD_INPUT.into());
        }
        Ok(ExitCode::SUCCESS)
    }

    fn position(&self, row: &Row) -> Result<Position> {
        let &(board, player) = row.position.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        self.read.position(board, player.or(self.read.player))
    }

    /// The fields of JSON rows, which may differ from row to row. A file is read once more to find
    /// them all; a stream has only its first row to go by.
    fn field_names(&self, first: &Row) -> Vec<String> {
        let mut names: Vec<String> = first.kept.iter().map(|(name, _)| name.clone()).collect();
        let rereadable = first.source.trim_start().starts_with('{')
            && self.file.is_file()
            && self.file.as_os_str() != "-";
        if let Some(Ok(input)) = rereadable.then(|| open(&self.file)) {
            let mut seen: HashSet<String> = names.iter().cloned().collect();
            let mut rows = Rows::new(input, self.read.notation(Rules::STANDARD), drop);
            while let (true, Ok(Some(row))) = (names.len() < MAX_COLUMNS, rows.next_row()) {
                names.extend(
                    row.kept
                        .into_iter()
                        .map(|(name, _)| name)
                        .filter(|name| seen.insert(name.clone())),
                );
            }
        }
        names
    }
}
