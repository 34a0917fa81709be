//! Rows that wait for their records, so that every core can work on them. Order is kept.

use std::{mem, sync::Arc};

use anyhow::{Error, Result};
use rustc_hash::FxHashMap;
use tic_tac_table::{
    Player,
    mnk::{Position, Solver},
};

use super::solving::{Solved, Solving};
use crate::{
    args::ReadArgs,
    per_thread::PerThread,
    read::{Move, Row, Value},
    write::{Format, Progress, Records, say},
};

/// A batch is written once it has this many positions to work out, or its rows this many bytes.
const BATCH_POSITIONS: usize = 256;
const BATCH_BYTES: usize = 64 * 1024;
/// How many positions a core takes at a time from a table. Searches are taken singly.
const TABLE_SHARE: usize = 64;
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
    kept: Vec<(String, Value)>,
    /// How many of the batch's turns are this row's, or else its text and what is wrong with it.
    turns: Result<usize, (String, Error)>,
}

pub struct Batch {
    pub records: Records,
    format: Format,
    searches: bool,
    solvers: Arc<PerThread<Solver>>,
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
    pub fn new(
        solver: Solver,
        records: Records,
        format: Format,
        progress: Option<Progress>,
    ) -> Self {
        Self {
            records,
            format,
            searches: solver.searches(),
            solvers: PerThread::new(solver).into(),
            places: FxHashMap::default(),
            solved: Vec::new(),
            unsolved: Vec::new(),
            rows: Vec::new(),
            turns: Vec::new(),
            bytes: 0,
            tally: Tally::default(),
            progress,
        }
    }

    pub fn push(
        &mut self,
        Row { line, source, written, kept }: Row,
        args: &ReadArgs,
    ) -> Result<()> {
        let before = self.turns.len();
        let turns = written.and_then(|written| self.records.check(&kept).and(args.turns(written)));
        let turns = turns.map(|turns| {
            for (position, reply) in turns {
                let masks = Player::ALL.map(|side| position.board().mask(side));
                let place = self.places.entry((masks, position.player())).or_insert_with(|| {
                    self.unsolved.push(position);
                    self.solved.len() + self.unsolved.len() - 1
                });
                self.turns.push((*place, reply.map(|reply| reply.played)));
            }
            self.turns.len() - before
        });
        self.bytes += source.len() + size_of::<Waiting>() * (1 + kept.len());
        self.rows.push(Waiting { line, kept, turns: turns.map_err(|error| (source, error)) });
        if self.unsolved.len() >= BATCH_POSITIONS || self.bytes >= BATCH_BYTES {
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

    /// Writes each row as soon as its positions are solved.
    fn write(&mut self) -> Result<()> {
        let (mut solving, mut turns) =
            (self.start_solving(), mem::take(&mut self.turns).into_iter());
        for Waiting { line, kept, turns: count } in mem::take(&mut self.rows) {
            if let Err((source, error)) = &count {
                self.tally.bad += 1;
                say("error", format_args!("line {line}: {error:#}"));
                self.records.write_error(line, source, &format!("{error:#}"), &kept)?;
            }
            for (place, played) in turns.by_ref().take(count.unwrap_or(0)) {
                while place >= self.solved.len() {
                    if self.searches {
                        self.records.flush()?;
                    }
                    self.show_progress();
                    self.solved.extend(solving.next_share()?);
                }
                let solved = &self.solved[place];
                let played = played.map(|played| {
                    (played, played.verdict(|square| solved.analysis.verdict(square)))
                });
                self.records.write(&solved.record, played, &kept)?;
                self.tally.add(solved, line);
            }
            self.tally.rows += 1;
        }
        self.bytes = 0;
        if self.solved.len() > KNOWN_RECORDS {
            self.places.clear();
            self.solved.clear();
        }
        self.show_progress();
        Ok(())
    }

    fn start_solving(&mut self) -> Solving {
        let share = if self.searches { 1 } else { TABLE_SHARE };
        Solving::start(self.solvers.clone(), mem::take(&mut self.unsolved), share, self.format)
    }

    fn show_progress(&mut self) {
        if let Some(progress) = &mut self.progress {
            progress.set(self.tally.rows, None);
        }
    }
}

impl Tally {
    fn add(&mut self, solved: &Solved, line: u64) {
        if !solved.is_reachable {
            self.unreachable.get_or_insert((0, line)).0 += 1;
        }
        match solved.analysis.evaluation() {
            None => self.unknown += 1,
            Some(_) => self.partly_known += u64::from(!solved.is_complete),
        }
    }
}
