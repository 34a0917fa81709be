//! Grading on any board, with samples, repeats, games and timing.
//!
//! A [`Benchmark`] asks a player that it can call. A [`Grader`] takes replies that were recorded
//! elsewhere. Both give a [`Report`].
//!
//! ```
//! use tic_tac_table::grade::mnk::{Benchmark, Plan, Reply};
//! use tic_tac_table::mnk::{Rules, Solver};
//!
//! let mut plan = Plan::default();
//! plan.sample = Some(200);
//! plan.games = 10;
//! let mut benchmark = Benchmark::new(Solver::new(Rules::new(4, 4, 4)?)?, plan)?;
//! let report = benchmark.run(|board, _player| Ok(Reply::from(board.available_moves().next())))?;
//! assert_eq!((report.accuracy.positions, report.complete), (200, false));
//! println!("{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod baseline;
mod benchmark;
mod cores;
mod depth;
mod grader;
#[cfg(feature = "serde")]
mod json;
mod layer;
mod opponent;
mod plan;
mod positions;
mod print;
mod questions;
mod random;
mod reply;
mod report;
mod run;
mod sample;
mod share;
mod shortest_loss;
mod tally;
mod timing;

pub use answer::Answer;
pub use baseline::{Baseline, ParseBaselineError};
pub use benchmark::Benchmark;
pub use depth::depth;
pub use grader::Grader;
pub use opponent::{Opponent, ParseOpponentError};
pub use plan::Plan;
pub use positions::positions;
pub use reply::{Reason, Reply, Stop};
pub use report::{Games, MeanAccuracy, Mistake, Report, ShortestLoss};
pub use sample::Sample;
pub use share::Share;
pub use timing::{Nodes, Times, Timing};
