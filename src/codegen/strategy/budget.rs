//! Keeps the compiler within its memory. Long, thin boards have more positions than any machine holds.

use super::CompileError;

pub(super) const MAX_GIGABYTES: u64 = 2;
/// A position that is ruled on, or that waits to be sorted, with the slack of a growing list.
const BYTES_PER_POSITION: u64 = 48;
const MAX_POSITIONS: u64 = MAX_GIGABYTES * 1_000_000_000 / BYTES_PER_POSITION;

/// With fewer positions in two plies, their growth is too uneven to forecast from.
const LEAST_TO_FORECAST: usize = 100_000;
/// With every two plies, the rate of growth keeps about 0.6 of itself. This is less, so that a
/// forecast falls short, and refuses only what would not fit.
const SLOWING: f64 = 0.45;

/// Refuses to hold so many positions at once.
pub(super) fn allow(positions: usize) -> Result<(), CompileError> {
    if positions as u64 <= MAX_POSITIONS { Ok(()) } else { Err(CompileError::TooManyPositions) }
}

/// Refuses early, from the count of positions with each number of marks so far.
pub(super) fn forecast(layers: &[usize]) -> Result<(), CompileError> {
    let &[.., a, b, c, d] = layers else { return Ok(()) };
    if c + d < LEAST_TO_FORECAST {
        return Ok(());
    }
    let (mut coming, mut growth, mut total) =
        ((c + d) as f64, (c + d) as f64 / (a + b).max(1) as f64, 0.0);
    while coming >= 1.0 {
        total += coming;
        growth *= SLOWING;
        coming *= growth;
    }
    // At the widest, about as many wait to be sorted as are ruled on in all.
    allow((2.0 * total) as usize)
}
