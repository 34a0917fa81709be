//! Which positions a player is asked, and the truth about them.

mod cores;
mod depth;
mod layer;
mod positions;
mod questions;
mod random;
mod turns;

pub(super) use cores::{Batch, Cores};
pub use depth::depth;
pub(super) use layer::{examine, is_shallow};
pub use positions::positions;
pub(super) use positions::{full_run, unfinished};
pub(super) use questions::{Order, Question, Questions};
pub(super) use random::{Random, Shuffle};
pub use turns::Sample;
