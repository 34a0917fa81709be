//! How long moves took.

use std::{time::Duration, vec::Vec};

use crate::grade::reply::Judgement;

/// The time for a move, from the first answer in each position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// How many moves were timed.
    pub moves: usize,
    /// How many were left out as a warm-up: the first few, and the first after each failure.
    pub warm_up: usize,
    /// The player's times.
    pub player: Times,
    /// The benchmark's own solver's times for a best move, in the same positions. Of over
    /// 10,000, or over 100 beyond 25 squares, it takes that many, evenly spread.
    pub solver: Times,
    /// What it costs just to reach the player, which its times include. It is the caller's to fill.
    pub pipe: Option<Times>,
    /// The player's nodes, if every reply counted them.
    pub nodes: Option<Nodes>,
}

/// A summary of some times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// The time that half of them are within.
    pub median: Duration,
    /// The time that 99 in 100 are within.
    pub p99: Duration,
    /// The longest.
    pub worst: Duration,
    /// The mean.
    pub mean: Duration,
}

impl Times {
    /// Sums up some times. `None` if there are none.
    pub fn of(times: impl IntoIterator<Item = Duration>) -> Option<Self> {
        Self::summarise(&mut Vec::from_iter(times), |time| time)
    }

    fn summarise<T: Copy + Ord>(times: &mut [T], duration: fn(T) -> Duration) -> Option<Self> {
        times.sort_unstable();
        let worst = duration(*times.last()?);
        let percentile =
            |percent: usize| duration(times[(times.len() * percent).div_ceil(100) - 1]);
        let total =
            times.iter().copied().map(duration).fold(Duration::ZERO, Duration::saturating_add);
        let mean = total / u32::try_from(times.len()).unwrap_or(u32::MAX);
        Some(Self { median: percentile(50), p99: percentile(99), worst, mean })
    }
}

/// How many nodes a player searched for a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nodes {
    /// The mean.
    pub mean: f64,
    /// The most.
    pub worst: u64,
}

/// The first answers are graded but not timed: a tenth of them, and at most this many.
const WARM_UP: usize = 10;

/// Our solver's times in the order of asking: one for each `stride` positions.
#[derive(Clone, Debug)]
pub(in crate::grade) struct SolverTimes {
    pub(in crate::grade) times: Vec<Duration>,
    pub(in crate::grade) stride: usize,
}

/// The times of a player's first answers.
pub(in crate::grade) struct Laps {
    nanoseconds: Vec<u64>,
    to_warm_up: usize,
    warmed_up: usize,
    /// The places of the first and the last timed move in the order of asking.
    span: Option<(usize, usize)>,
    /// The total and the most, while every reply has counted them.
    nodes: Option<(f64, u64)>,
}

impl Laps {
    pub(in crate::grade) fn new(positions: usize) -> Self {
        Self {
            nanoseconds: Vec::with_capacity(positions),
            to_warm_up: positions.div_ceil(10).min(WARM_UP),
            warmed_up: 0,
            span: None,
            nodes: Some((0.0, 0)),
        }
    }

    pub(in crate::grade) fn add(&mut self, place: usize, judged: &Judgement) {
        match judged.time {
            // After a failure the player may have to start afresh.
            None => self.to_warm_up = self.to_warm_up.max(1),
            Some(_) if self.to_warm_up > 0 => {
                self.to_warm_up -= 1;
                self.warmed_up += 1;
            }
            Some(time) => {
                self.nanoseconds.push(time.as_nanos().try_into().unwrap_or(u64::MAX));
                self.span = Some((self.span.map_or(place, |(first, _)| first), place));
                let both = self.nodes.zip(judged.nodes);
                self.nodes = both.map(|((total, most), new)| (total + new as f64, most.max(new)));
            }
        }
    }

    pub(in crate::grade) fn timing(mut self, solver: &SolverTimes) -> Option<Timing> {
        let ((first, last), moves) = (self.span?, self.nanoseconds.len());
        let beside = &solver.times[first / solver.stride..=last / solver.stride];
        Some(Timing {
            moves,
            warm_up: self.warmed_up,
            player: Times::summarise(&mut self.nanoseconds, Duration::from_nanos)?,
            solver: Times::of(beside.iter().copied())?,
            pipe: None,
            nodes: self.nodes.map(|(total, worst)| Nodes { mean: total / moves as f64, worst }),
        })
    }
}
