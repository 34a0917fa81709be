use std::{
    collections::HashSet,
    io::{IsTerminal, stdout},
    iter,
    num::NonZeroUsize,
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use tic_tac_table::{
    Player,
    grade::mnk::{Sample, positions},
    mnk::{Analysis, Board, Oracle, Position, Rules, Solver},
};

use crate::{
    read::Value,
    rules_args::RulesArgs,
    write::{Format, Progress, Records, say},
};

/// What `export` adds to a record.
const COLUMNS: [&str; 2] = ["symmetry_class", "safe_moves"];
/// A larger board has so many positions that few mean to write them all.
const MOST_SQUARES_WITHOUT_A_NOTE: usize = 16;

/// Write a record for each position of games that X begins, or for a sample of them
#[derive(Args)]
pub struct Export {
    /// One position for each symmetry class: on 3x3, 765 of the 5,478
    #[arg(long)]
    unique: bool,
    /// Every board, for each player who can be to move, whether or not a game reaches it
    #[arg(long, conflicts_with = "sample")]
    all: bool,
    /// This many distinct positions in which a mistake is possible, spread over the move numbers
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Decides the sample
    #[arg(long, value_name = "S", default_value_t = 0, requires = "sample")]
    seed: u64,
    /// How to write the records
    #[arg(long, default_value = "jsonl")]
    format: Format,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Export {
    pub fn run(self) -> Result<ExitCode> {
        let mut solver = self.rules.setup()?.into_solver()?.for_batches();
        let mut records = Records::new(self.format);
        records.begin(|| COLUMNS.map(String::from).into())?;
        match self.sample {
            Some(size) => self.write_sample(&mut records, &mut solver, size.get())?,
            None => self.write_every(&mut records, &mut solver)?,
        }
        records.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn write_every(&self, records: &mut Records, solver: &mut Solver) -> Result<()> {
        let rules = solver.rules();
        if rules.squares() > MOST_SQUARES_WITHOUT_A_NOTE {
            say(
                "note",
                "a board this large has millions of positions or billions; --sample N takes fewer",
            );
        }
        let chosen: Box<dyn Iterator<Item = (Board, Player)>> =
            if self.all { Box::new(everything(rules)) } else { Box::new(positions(rules)) };
        let mut progress = progress("exporting");
        let chosen = chosen.filter(|&(board, _)| !self.unique || board == board.canonical());
        for (written, (board, player)) in (0..).zip(chosen) {
            progress(written, None);
            self.write(records, board, player, &solver.analyze(board, player)?)?;
        }
        Ok(())
    }

    fn write_sample(&self, records: &mut Records, solver: &mut Solver, size: usize) -> Result<()> {
        let mut sample = Sample::new(solver, self.seed);
        let mut progress = progress("sampling");
        let mut classes = HashSet::new();
        let mut written = 0;
        for found in sample.by_ref() {
            let (board, player, analysis) = found?;
            if !self.unique || classes.insert(board.canonical()) {
                self.write(records, board, player, &analysis)?;
                written += 1;
                progress(written as u64, Some(size as u64));
            }
            if written == size {
                return Ok(());
            }
        }
        let what = if self.unique { "symmetry classes" } else { "positions" };
        let note = if sample.is_exhausted() {
            format!("there are only {written} {what} in which a mistake is possible; these are all")
        } else {
            format!(
                "found only {written} {what} in which a mistake is possible; any others are rare"
            )
        };
        say("note", note);
        Ok(())
    }

    fn write(
        &self,
        records: &mut Records,
        board: Board,
        player: Player,
        analysis: &Analysis,
    ) -> Result<()> {
        let safe: Vec<String> = analysis.safe_moves().map(|square| square.to_string()).collect();
        let safe = match self.format {
            Format::Jsonl => Value::Json(format!("[{}]", safe.join(","))),
            Format::Csv => Value::Text(safe.join(" ")),
        };
        let class = Value::Text(board.canonical().to_string());
        let added: Vec<_> = COLUMNS.map(String::from).into_iter().zip([class, safe]).collect();
        records.write_analysed(Position::new(board, Some(player))?, analysis, &added)?;
        Ok(())
    }
}

/// Records that go to the terminal are progress enough, and a bar would garble them.
fn progress(verb: &'static str) -> impl FnMut(u64, Option<u64>) {
    let mut bar = (!stdout().is_terminal()).then(|| Progress::new(verb));
    move |done, total| {
        if let Some(bar) = &mut bar {
            bar.set(done, total);
        }
    }
}

/// Every position that a solver for these rules answers, in the order of X's mask and then O's.
fn everything(rules: Rules) -> impl Iterator<Item = (Board, Player)> {
    let all = (1 << rules.squares()) - 1;
    let boards = (0..=all).flat_map(move |x| {
        submasks(all & !x).filter_map(move |o| Board::from_masks(rules, x, o).ok())
    });
    let pairs = boards.flat_map(|board| Player::ALL.map(|player| (board, player)));
    pairs.filter(|&(board, player)| Position::new(board, Some(player)).is_ok())
}

/// In rising order. Subtracting the mask adds 1, and carries across the bits that it lacks.
fn submasks(mask: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(0), move |&last: &u32| {
        (last != mask).then(|| last.wrapping_sub(mask) & mask)
    })
}
