//! Measures another player against perfect play. Needs the `grade` feature.
//!
//! Any move that keeps the result is correct, and accuracy counts only the positions in which
//! a mistake is possible. Raw accuracy flatters: in many positions every move is as good.
//!
//! | to grade | take |
//! |---|---|
//! | a closure, on every 3×3 position | [`grade`] |
//! | a closure on any board, with samples, repeats and games | [`Benchmark`] |
//! | replies that were recorded elsewhere | [`Grader`] |
//!
//! Each gives a [`Report`]. A player gives a [`Reply`], which names a [`Move`] and gets a [`Judgement`].
//!
//! ```
//! use tic_tac_table::grade::{Benchmark, Plan};
//! use tic_tac_table::mnk::{Rules, Solver};
//!
//! let mut plan = Plan::default();
//! plan.sample = Some(200);
//! plan.games = 10;
//! let mut benchmark = Benchmark::new(Solver::new(Rules::new(4, 4, 4)?)?, plan)?;
//! let report = benchmark.run(|board, _player| Ok(board.available_moves().next().into()))?;
//! assert_eq!((report.accuracy.positions, report.complete), (200, false));
//! println!("{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `run` takes positions from `sample`, has `reply` judge what the player says, and adds that to a
// `report`. Each of the other three knows only those before it.
mod opponent;
mod reply;
mod report;
mod run;
mod sample;
mod turn_check;

pub use opponent::Opponent;
pub use reply::{
    AnswerPattern, ChatValue, CountCheck, Judgement, Move, PatternError, Reason, Reply,
    ReplyReader, Stop, last_said,
};
pub use report::{
    Accuracy, Consistency, Games, MeanAccuracy, Mistake, Nodes, Report, Share, ShortestLoss, Times,
    Timing,
};
pub use run::{Baseline, Benchmark, Grader, Plan, grade};
pub use sample::{Sample, depth, history, positions};
pub use turn_check::TurnCheck;
