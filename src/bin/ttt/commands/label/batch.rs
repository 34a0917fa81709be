//! Rows that wait for their records, so that every core can work on them. Order is kept.

use std::{
    io::{self, IsTerminal, stdout},
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tic_tac_table::{
    Player,
    mnk::{Analysis, Oracle, Position, Solver},
};

use crate::{
    args::ReadArgs,
    read::{Move, Row, Value},
    write::{Format, Progress, Record, Records, say},
};

/// A batch is written once it has this many positions to work out, or its rows this many bytes.
const BATCH_POSITIONS: usize = 256;
const BATCH_BYTES: usize = 64 * 1024;
/// How many records are remembered: those of every 3×3 position that a game reaches.
const KNOWN_RECORDS: usize = 12_000;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub rows: u64,
    pub bad: u64,
    pub unreachable: u64,
    pub first_unreachable: Option<u64>,
    pub first_off_board: Option<u64>,
}

struct Waiting {
    line: u64,
    source: String,
    kept: Vec<(String, Value)>,
    /// How many of the batch's turns are this row's.
    turns: Result<usize>,
}

pub struct Batch {
    pub records: Records,
    format: Format,
    /// One for each thread.
    solvers: Vec<Mutex<Solver>>,
    /// Each position's place in `rendered`, which those in `unknown` are about to join.
    places: FxHashMap<u64, usize>,
    rendered: Vec<(Record, Analysis, bool)>,
    unknown: Vec<Position>,
    rows: Vec<Waiting>,
    turns: Vec<(usize, Option<Move>)>,
    bytes: usize,
    tally: Tally,
    progress: Option<Progress>,
}

impl Batch {
    pub fn new(solver: Solver, records: Records, format: Format) -> Self {
        Self {
            records,
            format,
            solvers: vec![solver; rayon::current_num_threads()]
                .into_iter()
                .map(Mutex::new)
                .collect(),
            places: FxHashMap::default(),
            rendered: Vec::new(),
            unknown: Vec::new(),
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
    ) -> io::Result<()> {
        let before = self.turns.len();
        let turns = self.records.check(&kept).and(written).and_then(|written| args.turns(written));
        let turns = turns.map(|turns| {
            for (position, played) in turns {
                let place = self.places.entry(key(position)).or_insert_with(|| {
                    self.unknown.push(position);
                    self.rendered.len() + self.unknown.len() - 1
                });
                self.turns.push((*place, played));
            }
            self.turns.len() - before
        });
        self.bytes += source.len() + size_of::<Waiting>() * (1 + kept.len());
        self.rows.push(Waiting { line, source, kept, turns });
        if self.unknown.len() >= BATCH_POSITIONS || self.bytes >= BATCH_BYTES {
            self.write()?;
        }
        Ok(())
    }

    /// Answers every row so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write()?;
        self.records.flush()
    }

    pub fn finish(&mut self) -> io::Result<Tally> {
        self.flush()?;
        self.progress = None;
        Ok(self.tally)
    }

    fn write(&mut self) -> io::Result<()> {
        self.work_out().map_err(io::Error::other)?;
        let (mut turns, tally) = (self.turns.drain(..), &mut self.tally);
        for Waiting { line, source, kept, turns: count } in self.rows.drain(..) {
            tally.rows += 1;
            if let Err(error) = &count {
                tally.bad += 1;
                say("error", format_args!("line {line}: {error:#}"));
                self.records.write_error(line, &source, &format!("{error:#}"), &kept)?;
            }
            for (place, played) in turns.by_ref().take(count.unwrap_or(0)) {
                let (record, analysis, reachable) = &self.rendered[place];
                self.records.write(
                    record,
                    played.map(|played| (played, verdict(analysis, played))),
                    &kept,
                )?;
                if !reachable {
                    tally.unreachable += 1;
                    tally.first_unreachable.get_or_insert(line);
                }
                if played == Some(Move::OffBoard) {
                    tally.first_off_board.get_or_insert(line);
                }
            }
        }
        self.bytes = 0;
        if self.rendered.len() > KNOWN_RECORDS {
            self.places.clear();
            self.rendered.clear();
        }
        if let Some(progress) = &mut self.progress {
            progress.set(tally.rows, None);
        }
        Ok(())
    }

    fn work_out(&mut self) -> Result<()> {
        let (solvers, format) = (&self.solvers, self.format);
        let render = |position: Position| {
            let solver = &solvers[rayon::current_thread_index().unwrap_or(0)];
            let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
            let analysis = solver.analyze(position.board(), position.player())?;
            Ok((
                Record::new(format, position, analysis.clone()),
                analysis,
                position.check_reachable().is_ok(),
            ))
        };

        // Searches differ in length a thousandfold, so no thread takes more than one at a time.
        let found: Result<Vec<_>> =
            self.unknown.par_drain(..).with_max_len(1).map(render).collect();
        self.rendered.extend(found?);
        Ok(())
    }
}

fn verdict(analysis: &Analysis, played: Move) -> &'static str {
    let value = match played {
        Move::Square(square) => analysis.of_move(square),
        Move::OffBoard => None,
        Move::Unreadable => return "unreadable",
    };
    let best = analysis.evaluation();
    match value {
        None => "illegal",
        Some(value) if value == best => "best",
        Some(value) if value.result() == best.result() => "slower",
        Some(_) => "mistake",
    }
}

/// A position in one word, which is quick to hash. No mask has 32 squares.
fn key(position: Position) -> u64 {
    let [x, o] = Player::ALL.map(|side| u64::from(position.board().mask(side)));
    (x << 32) | (o << 1) | u64::from(position.player() == Player::O)
}
