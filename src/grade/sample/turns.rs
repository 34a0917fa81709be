//! Drawing positions, with the move numbers taking turns.

use std::{collections::VecDeque, iter, mem, vec, vec::Vec};

use super::{
    cores::{Batch, Cores},
    layer::{Found, Layer, State, Terms},
    random::Random,
};
use crate::{
    Player,
    mnk::{Analysis, Board, LookupError, Oracle, Solver},
};

/// The effort without a find after which a move number waits until the others have run dry.
/// Patience then doubles.
const FIRST_PATIENCE: u64 = 1 << 12;
/// The most turns that a move number takes at a time from a table, to repay starting the threads.
const TABLE_TURNS: usize = 512;

/// Distinct positions of games that X begins, each with its analysis.
///
/// The move numbers take turns, and within one every wanted position is as likely as the next. The
/// rules and the seed decide the order, on every platform and with every oracle. If the oracle has
/// a limit of nodes, positions that it cannot prove whole are [passed over](Self::passed_over).
///
/// ```
/// use tic_tac_table::grade::Sample;
/// use tic_tac_table::mnk::BuiltIn;
///
/// let mut oracle = BuiltIn;
/// let mut sample = Sample::new(&mut oracle, 7);
/// assert_eq!(sample.by_ref().count(), 3191);
/// assert!(sample.is_exhausted());
/// assert_eq!(Sample::unfiltered(&mut oracle, 7).count(), 4520);
/// ```
#[derive(Debug)]
pub struct Sample<'a, O> {
    oracle: &'a mut O,
    terms: Terms,
    /// The patience at which it gives up, where there are too many positions to try them all.
    last_patience: Option<u64>,
    drawing: VecDeque<Layer>,
    waiting: VecDeque<Layer>,
    ready: VecDeque<Found>,
    passed_over: usize,
}

impl<'a, O: Oracle> Sample<'a, O> {
    /// Draws positions in which a mistake is possible.
    pub fn new(oracle: &'a mut O, seed: u64) -> Self {
        Self::with_min_depth(oracle, seed, 1)
    }

    /// Draws positions of this [`depth`](super::depth) or more.
    pub fn with_min_depth(oracle: &'a mut O, seed: u64, min_depth: u8) -> Self {
        Self::start(oracle, seed, Some(min_depth))
    }

    /// Draws any unfinished positions, lost ones too.
    pub fn unfiltered(oracle: &'a mut O, seed: u64) -> Self {
        Self::start(oracle, seed, None)
    }

    fn start(oracle: &'a mut O, seed: u64, min_depth: Option<u8>) -> Self {
        let (rules, mut random) = (oracle.rules(), Random(seed));
        // A mistake needs a choice, and no depth is more than the empty squares.
        let fewest_empty = min_depth.map_or(1, |depth| depth.max(2).into());
        let marks = 0..(rules.squares() + 1).saturating_sub(fewest_empty);
        // Deep positions and wide boards take long to solve, and so get fewer tries.
        let (solving, last_patience) = match rules.squares() {
            ..=16 => (16, None),
            17..=25 if min_depth <= Some(1) => (16, Some(1 << 18)),
            17..=25 => (16, Some(1 << 14)),
            26.. => (64, Some(1 << 14)),
        };
        Self {
            oracle,
            terms: Terms { min_depth, patience: FIRST_PATIENCE, solving },
            last_patience,
            drawing: marks.map(|marks| Layer::new(rules, marks, &mut random)).collect(),
            waiting: VecDeque::new(),
            ready: VecDeque::new(),
            passed_over: 0,
        }
    }

    /// Whether every position has been tried.
    ///
    /// On up to 16 squares a sample ends only then. On more, it also ends when finds grow too rare.
    pub fn is_exhausted(&self) -> bool {
        self.drawing.is_empty() && self.waiting.is_empty() && self.ready.is_empty()
    }

    /// How many positions it has left out because they were not proved within the oracle's limit.
    pub fn passed_over(&self) -> usize {
        self.passed_over
    }

    /// Whether a move number has a turn to take. If all have run dry, they return with more patience.
    fn goes_on(&mut self) -> bool {
        let is_patient = self.last_patience.is_none_or(|last| self.terms.patience < last);
        if self.drawing.is_empty() && is_patient {
            self.terms.patience = self.terms.patience.saturating_mul(2);
            mem::swap(&mut self.drawing, &mut self.waiting);
        }
        !self.drawing.is_empty()
    }

    /// Takes what the next move numbers found in up to `turns` turns each, in the order in which
    /// single turns would have given it.
    fn merge(&mut self, finds: Vec<Vec<Found>>, turns: usize) {
        let layers = self.drawing.drain(..finds.len());
        let mut queue: VecDeque<_> = layers.zip(finds.into_iter().map(Vec::into_iter)).collect();
        for _ in 0..turns {
            for (mut layer, mut finds) in mem::take(&mut queue) {
                self.passed_over += mem::take(&mut layer.passed_over);
                if let Some(found) = finds.next() {
                    self.ready.push_back(found);
                    queue.push_back((layer, finds));
                } else if layer.state == State::Dry {
                    self.waiting.push_back(layer);
                }
            }
        }
        self.drawing.extend(queue.into_iter().map(|(layer, _)| layer));
    }
}

impl<O: Oracle> Iterator for Sample<'_, O> {
    type Item = Result<(Board, Player, Analysis), LookupError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.goes_on() {
            match self.drawing[0].draw(self.oracle, self.terms, &Batch::default()) {
                Ok(found) => self.merge(vec![Vec::from_iter(found)], 1),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Sample<'_, Solver> {
    /// Hands `take` the next `size` positions, or as many as there are, each as soon as it is solved.
    /// They are the iterator's, solved on every core.
    ///
    /// During a wait `take` gets `None` every 50 ms, to show progress or give up.
    /// No other thread outlives the call.
    ///
    /// # Errors
    ///
    /// The first from `take`, or from the solver. Some positions may then be skipped.
    pub fn draw<E: From<LookupError>>(
        &mut self,
        mut size: usize,
        mut take: impl FnMut(Option<(Board, Player, Analysis)>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut cores = Cores::new(self.oracle);
        let most_turns = if self.oracle.searches() { 1 } else { TABLE_TURNS };
        while size > 0 && (!self.ready.is_empty() || self.goes_on()) {
            if let Some(found) = self.ready.pop_front() {
                size -= 1;
                take(Some(found))?;
                continue;
            }
            // A turn finds one position at most, so none of these is taken in vain.
            let (turns, terms) = ((size / self.drawing.len()).clamp(1, most_turns), self.terms);
            let take_turns = |solver: &mut Solver, layer: &mut Layer, batch: &Batch| {
                iter::from_fn(|| layer.draw(solver, terms, batch).transpose()).take(turns).collect()
            };
            // Each move number's first find is next in order, and need not wait for the others.
            let (mut finds, mut given) = (Vec::new(), 0);
            let take_first = |found: Option<Vec<Found>>| {
                let first = found.as_ref().and_then(|found| found.first().cloned());
                finds.extend(found);
                given += usize::from(first.is_some());
                take(first)
            };
            cores.for_each(self.drawing.iter_mut().take(size), take_turns, take_first)?;
            self.merge(finds, turns);
            self.ready.drain(..given);
            size -= given;
        }
        Ok(())
    }
}
