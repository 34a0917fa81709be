//! Rows that wait for their records, so that every core can work on them. Order is kept.

use std::{collections::VecDeque, mem};

use anyhow::{Error, Result};
use rustc_hash::FxHashMap;
use tic_tac_table::{
    Player,
    mnk::{Oracle, PartialAnalysis, Position, Solver},
};

use crate::{
    args::ReadArgs,
    read::{Move, Row, Value},
    write::{Facts, Format, Progress, Record, Records, say},
};

/// A batch is written once it has this many positions to work out, or its rows this many bytes.
const BATCH_POSITIONS: usize = 2048;
const BATCH_BYTES: usize = 256 * 1024;
/// How many positions a core takes at a time from a table. Searches are taken singly.
const TABLE_SHARE: usize = 128;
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

struct Solved {
    record: Record,
    analysis: PartialAnalysis,
    is_reachable: bool,
    is_complete: bool,
}

struct WaitingRow {
    line: u64,
    kept: Vec<(String, Value)>,
    /// How many of the waiting turns are this row's, or else its text and what is wrong with it.
    turns: Result<usize, (String, Error)>,
}

/// One record of a row.
#[derive(Clone, Copy)]
struct Turn {
    /// Its position's place among the solved ones.
    place: usize,
    played: Option<Move>,
}

pub struct Batch {
    solver: Solver,
    /// Each position's place among the solved ones, which those in `unsolved` are about to join.
    places: FxHashMap<([u64; 2], Player), usize>,
    unsolved: Vec<Position>,
    bytes: usize,
    queue: Queue,
}

/// The rows whose records are not yet written, and the positions that are solved for them.
struct Queue {
    rows: VecDeque<WaitingRow>,
    turns: VecDeque<Turn>,
    solved: Vec<Solved>,
    records: Records,
    tally: Tally,
    progress: Option<Progress>,
}

impl Batch {
    pub fn new(solver: Solver, records: Records, progress: Option<Progress>) -> Self {
        let (rows, turns, solved, tally) = Default::default();
        let queue = Queue { rows, turns, solved, records, tally, progress };
        Self { solver, places: FxHashMap::default(), unsolved: Vec::new(), bytes: 0, queue }
    }

    pub fn records(&mut self) -> &mut Records {
        &mut self.queue.records
    }

    pub fn push(&mut self, row: Row, args: &ReadArgs) -> Result<()> {
        let Row { line, source, written, kept } = row;
        self.bytes += source.len() + size_of::<WaitingRow>() * (1 + kept.len());
        let turns = written.and_then(|written| {
            self.queue.records.check(&kept)?;
            let before = self.queue.turns.len();
            for (position, reply) in args.turns(written)? {
                let place = self.place_of(position);
                self.queue.turns.push_back(Turn { place, played: reply.map(|reply| reply.played) });
            }
            Ok(self.queue.turns.len() - before)
        });
        let turns = turns.map_err(|error| (source, error));
        self.queue.rows.push_back(WaitingRow { line, kept, turns });
        if self.unsolved.len() >= BATCH_POSITIONS || self.bytes >= BATCH_BYTES {
            self.write()?;
        }
        Ok(())
    }

    /// Answers every row so far.
    pub fn flush(&mut self) -> Result<()> {
        self.write()?;
        Ok(self.queue.records.flush()?)
    }

    pub fn finish(mut self) -> Result<Tally> {
        self.flush()?;
        Ok(self.queue.tally)
    }

    fn place_of(&mut self, position: Position) -> usize {
        let masks = Player::ALL.map(|side| position.board().mask(side));
        *self.places.entry((masks, position.player())).or_insert_with(|| {
            self.unsolved.push(position);
            self.queue.solved.len() + self.unsolved.len() - 1
        })
    }

    /// Writes each record as soon as its position is solved.
    fn write(&mut self) -> Result<()> {
        let (searches, format) = (self.solver.searches(), self.queue.records.format());
        let unsolved = mem::take(&mut self.unsolved);
        let shares = unsolved.chunks(if searches { 1 } else { TABLE_SHARE });
        let solve_share = |solver: &mut Solver, share: &[Position]| -> Result<Vec<Solved>> {
            share.iter().map(|&position| solve(solver, position, format)).collect()
        };
        let mut take = |share: Option<Result<Vec<Solved>>>| {
            self.queue.solved.extend(share.transpose()?.into_iter().flatten());
            self.queue.write_solved()?;
            if searches {
                self.queue.records.flush()?;
            }
            anyhow::Ok(true)
        };
        take(None)?;
        self.solver.map_on_every_core(shares, solve_share, take)?;

        self.bytes = 0;
        if self.queue.solved.len() > KNOWN_RECORDS {
            self.places.clear();
            self.queue.solved.clear();
        }
        Ok(())
    }
}

impl Queue {
    /// Writes records, up to the first whose position is not solved yet.
    fn write_solved(&mut self) -> Result<()> {
        while let Some(WaitingRow { line, kept, turns }) = self.rows.front_mut() {
            match turns {
                Ok(0) => {}
                Ok(count) => {
                    let Turn { place, played } = self.turns[0];
                    let Some(solved) = self.solved.get(place) else { break };
                    let judge = |played: Move| played.verdict(|at| solved.analysis.verdict(at));
                    let played = played.map(|played| (played, judge(played)));
                    self.records.write(&solved.record, played, kept)?;
                    self.tally.add(solved, *line);
                    self.turns.pop_front();
                    *count -= 1;
                    continue;
                }
                Err((source, error)) => {
                    self.tally.bad += 1;
                    say("error", format_args!("line {line}: {error:#}"));
                    self.records.write_error(*line, source, &format!("{error:#}"), kept)?;
                }
            }
            self.tally.rows += 1;
            self.rows.pop_front();
        }
        if let Some(progress) = &mut self.progress {
            progress.set(self.tally.rows, None);
        }
        Ok(())
    }
}

fn solve(solver: &mut Solver, position: Position, format: Format) -> Result<Solved> {
    let analysis = solver.analyze_partly(position.board(), position.player())?;
    Ok(Solved {
        record: Record::new(format, &Facts::Lasting(analysis.clone())),
        is_reachable: position.check_reachable().is_ok(),
        is_complete: analysis.moves().all(|(_, value)| value.is_some()),
        analysis,
    })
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
