//! Rows that wait for their records, so that every core can work on them. Order is kept.

use std::{collections::VecDeque, mem};

use anyhow::{Error, Result};
use rustc_hash::FxHashMap;
use tic_tac_table::{
    Player,
    mnk::{MoveVerdict, Oracle, PartialAnalysis, Position, Solver},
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
    is_complete: bool,
    /// The verdicts on those moves that were played and that the analysis leaves unknown.
    asked_alone: Vec<(usize, MoveVerdict)>,
}

/// A position to solve, and the mask of the moves that were played in it.
struct Unsolved {
    position: Position,
    played: u64,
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
    unsolved: Vec<Unsolved>,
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
                let played = reply.map(|reply| reply.played);
                let place = self.place_of(position, played.and_then(Move::square));
                self.queue.turns.push_back(Turn { place, played });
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

    /// A solved position is solved again if this move's verdict has not been asked for.
    fn place_of(&mut self, position: Position, played: Option<usize>) -> usize {
        let (masks, solved) =
            (Player::ALL.map(|side| position.board().mask(side)), &self.queue.solved);
        let new = solved.len() + self.unsolved.len();
        let place = self.places.entry((masks, position.player())).or_insert(new);
        if solved.get(*place).zip(played).is_some_and(|(it, square)| it.verdict(square).is_none()) {
            *place = new;
        }
        if *place == new {
            self.unsolved.push(Unsolved { position, played: 0 });
        }
        if let Some((waiting, square)) = place.checked_sub(solved.len()).zip(played) {
            self.unsolved[waiting].played |= 1 << square;
        }
        *place
    }

    /// Writes each record as soon as its position is solved.
    fn write(&mut self) -> Result<()> {
        let (searches, format) = (self.solver.searches(), self.queue.records.format());
        let unsolved = mem::take(&mut self.unsolved);
        let shares = unsolved.chunks(if searches { 1 } else { TABLE_SHARE });
        let solve_share = |solver: &mut Solver, share: &[Unsolved]| -> Result<Vec<Solved>> {
            share.iter().map(|unsolved| Solved::new(solver, unsolved, format)).collect()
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
        // A larger table's positions seldom recur, and cost less to read again than to keep.
        let is_worth_keeping = searches || self.solver.rules().squares() <= 9;
        if !is_worth_keeping || self.queue.solved.len() > KNOWN_RECORDS {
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
                    let judge = |played: Move| {
                        played.verdict(|at| solved.verdict(at).unwrap_or(MoveVerdict::Unknown))
                    };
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

impl Solved {
    fn new(solver: &mut Solver, unsolved: &Unsolved, format: Format) -> Result<Self> {
        let (board, player) = (unsolved.position.board(), unsolved.position.player());
        let analysis = solver.analyze_partly(board, player)?;
        let mut asked_alone = Vec::new();
        for square in board.available_moves().filter(|square| unsolved.played >> square & 1 == 1) {
            if analysis.verdict(square) == MoveVerdict::Unknown {
                asked_alone
                    .push((square, solver.analyze_move(board, player, square)?.verdict(square)));
            }
        }
        Ok(Self {
            record: Record::new(format, &Facts::Lasting(analysis.clone())),
            is_complete: analysis.complete().is_some(),
            analysis,
            asked_alone,
        })
    }

    /// `None` if the move has yet to be asked about alone.
    fn verdict(&self, square: usize) -> Option<MoveVerdict> {
        match self.analysis.verdict(square) {
            MoveVerdict::Unknown => {
                self.asked_alone.iter().find(|it| it.0 == square).map(|it| it.1)
            }
            verdict => Some(verdict),
        }
    }
}

impl Tally {
    fn add(&mut self, solved: &Solved, line: u64) {
        if !solved.record.is_reachable {
            self.unreachable.get_or_insert((0, line)).0 += 1;
        }
        match solved.analysis.evaluation() {
            None => self.unknown += 1,
            Some(_) => self.partly_known += u64::from(!solved.is_complete),
        }
    }
}
