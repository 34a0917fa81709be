//! Which positions a player is asked, and the truth about them.

mod depth;
mod draw;
mod games;
mod layers;
mod positions;
mod questions;
mod random;

pub use depth::depth;
pub(super) use depth::{DEEP, examine, is_shallow};
pub use draw::Sample;
pub(super) use positions::{full_run, unfinished};
pub use positions::{history, positions};
pub(super) use questions::{Order, Question, Questions};
pub(super) use random::{Random, Shuffle};
