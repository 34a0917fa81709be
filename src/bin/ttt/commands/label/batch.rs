//! Rows that wait for their records, so that every core can work on them. Order is kept.

use std::io::{IsTerminal, stdout};

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tic_tac_table::{
    Player,
    mnk::{MoveVerdict, Oracle, PartialAnalysis, Position, Solver},
};

use crate::{
    args::ReadArgs,
    per_thread::PerThread,
    read::{Move, Row, Value},
    write::{Format, Progress, Record, Records, say},
};

/// A batch is written once it has this many positions to work out, or its rows this many bytes.
const BATCH_POSITIONS: usize = 256;
const BATCH_BYTES: usize = 64 * 1024;
/// Where a position may take seconds, a batch has only so many for each core, to show progress.
const LONG_SEARCHES: usize = 8;
/// How many records are remembered: those of every 3×3 position that a game reaches.
const KNOWN_RECORDS: usize = 12_000;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub rows: u64,
    pub bad: u64,
    /// How many positions no game reaches, and the first one's line.
    pub unreachable: Option<(u64, u64)>,
    /// How many positions have no result, and how many others have a move that has none.
    pub unknown: u64,
    pub partly_known: u64,
}

struct Waiting {
    line: u64,
    source: String,
    kept: Vec<(String, Value)>,
    /// How many of the batch's turns are this row's.
    turns: Result<usize>,
}

struct Solved {
    record: Record,
    analysis: PartialAnalysis,
    is_reachable: bool,
    is_complete: bool,
}

pub struct Batch {
    pub records: Records,
    format: Format,
    solvers: PerThread<Solver>,
    most_unsolved: usize,
    /// Each position's place in `solved`, which those in `unsolved` are about to join.
    places: FxHashMap<([u64; 2], Player), usize>,
    solved: Vec<Solved>,
    unsolved: Vec<Position>,
    rows: Vec<Waiting>,
    turns: Vec<(usize, Option<Move>)>,
    bytes: usize,
    tally: Tally,
    progress: Option<Progress>,
}

impl Batch {
    pub fn new(solver: Solver, records: Records, format: Format) -> Self {
        let is_slow = solver.rules().default_max_nodes().is_some();
        Self {
            records,
            format,
            solvers: PerThread::new(solver),
            most_unsolved: if is_slow {
                LONG_SEARCHES * rayon::current_num_threads()
            } else {
                BATCH_POSITIONS
            },
            places: FxHashMap::default(),
            solved: Vec::new(),
            unsolved: Vec::new(),
            rows: Vec::new(),
            turns: Vec::new(),
            bytes: 0,
            tally: Tally::default(),
            progress: (!stdout().is_terminal()).then(|| Progress::new("labelling")),
        }
    }

    pub fn push(
        &mut self,
        Row { line, source, written, kept }: Row,
        args: &ReadArgs,
    ) -> Result<()> {
        let before = self.turns.len();
        let turns = self.records.check(&kept).and(written).and_then(|written| args.turns(written));
        let turns = turns.map(|turns| {
            for (position, played) in turns {
                let masks = Player::ALL.map(|side| position.board().mask64(side));
                let place = self.places.entry((masks, position.player())).or_insert_with(|| {
                    self.unsolved.push(position);
                    self.solved.len() + self.unsolved.len() - 1
                });
                self.turns.push((*place, played));
            }
            self.turns.len() - before
        });
        self.bytes += source.len() + size_of::<Waiting>() * (1 + kept.len());
        self.rows.push(Waiting { line, source, kept, turns });
        if self.unsolved.len() >= self.most_unsolved || self.bytes >= BATCH_BYTES {
            self.write()?;
        }
        Ok(())
    }

    /// Answers every row so far.
    pub fn flush(&mut self) -> Result<()> {
        self.write()?;
        Ok(self.records.flush()?)
    }

    pub fn finish(mut self) -> Result<Tally> {
        self.flush()?;
        Ok(self.tally)
    }

    fn write(&mut self) -> Result<()> {
        self.solve()?;
        let (mut turns, tally) = (self.turns.drain(..), &mut self.tally);
        for Waiting { line, source, kept, turns: count } in self.rows.drain(..) {
            tally.rows += 1;
            if let Err(error) = &count {
                tally.bad += 1;
                say("error", format_args!("line {line}: {error:#}"));
                self.records.write_error(line, &source, &format!("{error:#}"), &kept)?;
            }
            for (place, played) in turns.by_ref().take(count.unwrap_or(0)) {
                let Solved { record, analysis, is_reachable, is_complete } = &self.solved[place];
                let played = played.map(|played| (played, verdict(analysis, played)));
                self.records.write(record, played, &kept)?;
                if !is_reachable {
                    tally.unreachable.get_or_insert((0, line)).0 += 1;
                }
                match analysis.evaluation() {
                    None => tally.unknown += 1,
                    Some(_) => tally.partly_known += u64::from(!is_complete),
                }
            }
        }
        self.bytes = 0;
        if self.solved.len() > KNOWN_RECORDS {
            self.places.clear();
            self.solved.clear();
        }
        if let Some(progress) = &mut self.progress {
            progress.set(tally.rows, None);
        }
        Ok(())
    }

    fn solve(&mut self) -> Result<()> {
        let (solvers, format) = (&self.solvers, self.format);
        let solve = |position: Position| {
            let analysis = solvers.get().analyze_partly(position.board(), position.player())?;
            let record = Record::new(format, position, analysis.clone());
            let is_complete = analysis.moves().all(|(_, value)| value.is_some());
            let is_reachable = position.check_reachable().is_ok();
            Ok(Solved { record, analysis, is_reachable, is_complete })
        };

        // Searches differ in length a thousandfold, so no thread takes more than one at a time.
        let found: Result<Vec<_>> =
            self.unsolved.par_drain(..).with_max_len(1).map(solve).collect();
        self.solved.extend(found?);
        Ok(())
    }
}

fn verdict(analysis: &PartialAnalysis, played: Move) -> &'static str {
    match played {
        Move::Square(square) => analysis.verdict(square).as_str(),
        Move::OffBoard => MoveVerdict::Illegal.as_str(),
        Move::Unreadable => "unreadable",
    }
}
