use std::{
    collections::HashSet,
    io, iter, mem,
    num::{NonZeroU8, NonZeroUsize},
    panic,
    sync::mpsc::{self, Receiver},
    thread,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use rayon::prelude::*;
use tic_tac_table::{
    Player,
    grade::{Sample, depth, history, positions},
    mnk::{Analysis, Board, Game, Oracle, Position, Rules, Solver},
};

use crate::{
    rules_args::{RulesArgs, explain},
    write::{Facts, Format, Progress, Record, Records, note},
};

/// What `export` adds to a record.
const COLUMNS: [&str; 4] = ["symmetry_class", "safe_moves", "depth", "history"];
/// How many finds from a table go to the other cores at a time.
const BLOCK: usize = 2048;
/// A larger board has so many positions that few mean to write them all.
const MOST_SQUARES_WITHOUT_A_NOTE: usize = 16;
const MOST_SQUARES_TO_LIST: usize = 25;

/// Write a record for each position of games that X begins, or for a sample of them
#[derive(Args)]
pub struct Export {
    /// One position for each symmetry class: on 3x3, 765 of the 5,478
    #[arg(long)]
    unique: bool,
    /// Every board, for each player who can be to move, whether or not a game reaches it
    #[arg(long, conflicts_with = "sample")]
    all: bool,
    /// This many distinct unfinished positions, lost ones too
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Only positions in which a player must look this many plies ahead. 3 leaves out wins in one
    /// and forced blocks
    #[arg(long, value_name = "N")]
    min_depth: Option<NonZeroU8>,
    /// Decides the sample
    #[arg(long, value_name = "S", default_value_t = 0, requires = "sample")]
    seed: u64,
    /// Every position with vanishing marks, with the moves that reach it
    #[arg(long, conflicts_with_all = ["sample", "seed", "min_depth", "RulesArgs"])]
    vanishing: bool,
    /// How to write the records
    #[arg(long, default_value = "jsonl")]
    format: Format,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Export {
    pub fn run(self) -> Result<()> {
        if self.vanishing {
            return super::vanishing::export(self.format, self.unique, self.all);
        }
        let setup = self.rules.setup()?;
        ensure!(
            self.sample.is_some() || setup.rules.squares() <= MOST_SQUARES_TO_LIST,
            "a board of over {MOST_SQUARES_TO_LIST} squares has too many positions to list; take some with --sample N"
        );
        let mut solver = setup.into_solver()?.for_batches();
        let mut records = Records::new(self.format).adding(&COLUMNS).eager(solver.searches());
        records.begin(Vec::new);
        match self.sample {
            Some(size) => self.write_sample(&mut records, &solver, size.get())?,
            None => self.write_every(&mut records, &mut solver)?,
        }
        Ok(records.flush()?)
    }

    fn write_every(&self, records: &mut Records, solver: &mut Solver) -> Result<()> {
        let rules = solver.rules();
        if rules.squares() > MOST_SQUARES_WITHOUT_A_NOTE {
            note(
                "a board this large has millions of positions or billions; --sample N takes fewer",
            );
        }
        let chosen: Box<dyn Iterator<Item = (Board, Player)>> =
            if self.all { Box::new(everything(rules)) } else { Box::new(positions(rules)) };
        let mut progress = Progress::new("exporting");
        let chosen = chosen.filter(|&(board, _)| !self.unique || board == board.canonical());
        let (min_depth, mut any) = (self.min_depth.map(NonZeroU8::get), false);
        for (done, (board, player)) in (0..).zip(chosen) {
            progress.set(done, None);
            let analysis = solver.analyze(board, player).map_err(explain)?;
            if min_depth.is_none() || depth(rules, &analysis) >= min_depth {
                any = true;
                let record = record(self.format, board, history(board, player).as_ref(), &analysis);
                records.write(&record, None, &[])?;
            }
        }
        ensure!(any, "there is no position {}", kind_of_position(self.min_depth));
        Ok(())
    }

    fn write_sample(&self, records: &mut Records, solver: &Solver, size: usize) -> Result<()> {
        let (mut classes, mut written) = (HashSet::new(), 0);
        let mut progress = Progress::new("sampling");
        let min_depth = self.min_depth.map(NonZeroU8::get);
        let (format, is_eager) = (self.format, solver.searches());
        let (full_blocks, blocks) = mpsc::sync_channel::<Vec<(Game, Analysis)>>(1);
        // Finds must be drawn in order, so the other cores make their records meanwhile.
        let sample = thread::scope(|scope| {
            let writer = scope.spawn(|| write_blocks(records, format, blocks));
            let mut block = Vec::new();
            let sample = Sample::draw(solver, self.seed, min_depth, |found| {
                progress.set(written as u64, Some(size as u64));
                let is_new = |(game, _): &(Game, _)| {
                    !self.unique || classes.insert(game.board().canonical())
                };
                if let Some(found) = found.filter(is_new) {
                    block.push(found);
                    written += 1;
                }
                let is_due = block.len() >= if is_eager { 1 } else { BLOCK };
                // A writer that has gone has an error to tell.
                let goes_on = !is_due || full_blocks.send(mem::take(&mut block)).is_ok();
                anyhow::Ok(goes_on && written < size)
            });
            _ = full_blocks.send(block);
            drop(full_blocks);
            writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
            sample
        })?;
        drop(progress);
        if written == 0 {
            bail!(self.no_sample(sample));
        }
        records.flush()?;
        self.note_shortfall(sample, written, size);
        Ok(())
    }

    fn no_sample(&self, sample: Sample) -> String {
        let cause = match sample.passed_over {
            0 if sample.is_exhausted => "there are none".into(),
            0 => "the games that a sample is drawn from end too soon, or seldom have them".into(),
            count => format!("{count} were not proved within --max-nodes"),
        };
        format!("found no positions {}: {cause}", self.kind())
    }

    fn kind(&self) -> String {
        self.min_depth.map_or("that are unfinished".into(), |_| kind_of_position(self.min_depth))
    }

    fn note_shortfall(&self, sample: Sample, written: usize, size: usize) {
        let passed_over = sample.passed_over;
        if passed_over > 0 {
            note(format!(
                "passed over {passed_over} positions that were not proved within --max-nodes"
            ));
        }
        let what = if self.unique { "symmetry classes" } else { "positions" };
        let kind = self.kind();
        if written < size && sample.is_exhausted && passed_over == 0 {
            note(format!("there are only {written} {what} {kind}; these are all"));
        } else if written < size {
            note(format!("found only {written} {what} {kind}; any others are rare"));
        }
    }
}

fn write_blocks(
    records: &mut Records,
    format: Format,
    blocks: Receiver<Vec<(Game, Analysis)>>,
) -> io::Result<()> {
    for block in blocks {
        let record =
            |(game, analysis): &(Game, _)| record(format, game.board(), Some(game), analysis);
        let made: Vec<Record> = block.par_iter().with_min_len(BLOCK / 16).map(record).collect();
        made.iter().try_for_each(|record| records.write(record, None, &[]))?;
    }
    Ok(())
}

fn record(format: Format, board: Board, game: Option<&Game>, analysis: &Analysis) -> Record {
    let mut record = Record::new(format, &Facts::Lasting(analysis.clone().into()));
    let [symmetry_class, safe_moves, look_ahead, moves] = COLUMNS;
    record.add_text(symmetry_class, board.canonical());
    record.add_list(safe_moves, Some(analysis.safe_moves()));
    record.add_number(look_ahead, depth(board.rules(), analysis));
    record.add_list(moves, game.map(Game::history));
    record
}

/// The words that follow "positions", for those that a sample takes.
pub fn kind_of_position(min_depth: Option<NonZeroU8>) -> String {
    match min_depth {
        Some(depth) => format!("of depth {depth} or more"),
        None => "in which a mistake is possible".into(),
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
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(0), move |&last: &u64| {
        (last != mask).then(|| last.wrapping_sub(mask) & mask)
    })
}
