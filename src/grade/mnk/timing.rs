//! How long moves took.

use std::{time::Duration, vec::Vec};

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
    /// The benchmark's own solver's times for a best move, in the same positions.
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
        let mut times: Vec<Duration> = times.into_iter().collect();
        times.sort_unstable();
        let worst = *times.last()?;
        let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        let total = times.iter().fold(Duration::ZERO, |total, &time| total.saturating_add(time));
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

/// One timed move.
pub(super) struct Lap {
    pub(super) player: Duration,
    pub(super) solver: Duration,
    pub(super) nodes: Option<u64>,
}

impl Timing {
    pub(super) fn of(laps: &[Lap], warm_up: usize) -> Option<Self> {
        let counts: Option<Vec<u64>> = laps.iter().map(|lap| lap.nodes).collect();
        Some(Self {
            moves: laps.len(),
            warm_up,
            player: Times::of(laps.iter().map(|lap| lap.player))?,
            solver: Times::of(laps.iter().map(|lap| lap.solver))?,
            pipe: None,
            nodes: counts.map(|counts| Nodes {
                mean: counts.iter().map(|&count| count as f64).sum::<f64>() / counts.len() as f64,
                worst: counts.into_iter().max().unwrap_or(0),
            }),
        })
    }
}
