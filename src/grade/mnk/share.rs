//! Shares with confidence intervals.

use std::{fmt, format};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;

/// A share from 0 to 1, with a 95% confidence interval. It prints in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The share that was seen.
    pub rate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Share {
    /// Wilson's interval, which still has a width at 0 and at 1.
    pub(super) fn of_trials(rate: f64, trials: f64) -> Self {
        let pull = Z * Z / trials;
        let center = (rate + pull / 2.0) / (1.0 + pull);
        let radius = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        // Rounding must not put the rate outside its own interval.
        let (low, high) = ((center - radius).clamp(0.0, rate), (center + radius).clamp(rate, 1.0));
        Self { rate, low, high }
    }

    /// The accuracy on a sample, from each position's share of correct answers.
    ///
    /// The spread between positions holds both the luck of the sample and the player's own.
    pub(super) fn of_sample(shares: &[f64]) -> Self {
        let (count, rate) = (shares.len() as f64, mean(shares));
        let squares: f64 = shares.iter().map(|share| (share - rate).powi(2)).sum();
        Self::with_variance(rate, squares / (count * count), count)
    }

    /// The accuracy on every position, where only the spread within each is luck.
    pub(super) fn of_all(shares: &[f64], passes: usize, varies: bool) -> Self {
        let (count, passes, rate) = (shares.len() as f64, passes as f64, mean(shares));
        if !varies {
            return Self { rate, low: rate, high: rate };
        }
        let spread: f64 = shares.iter().map(|share| share * (1.0 - share)).sum();
        Self::with_variance(rate, spread / (passes - 1.0) / (count * count), count * passes)
    }

    /// Wilson's interval for as many trials as would give the rate this variance. Where no
    /// variance was seen, it falls back on `trials`.
    fn with_variance(rate: f64, variance: f64, trials: f64) -> Self {
        let effective = rate * (1.0 - rate) / variance;
        Self::of_trials(rate, if effective.is_finite() { effective } else { trials })
    }
}

fn mean(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.len() as f64
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rate, low, high] = [self.rate, self.low, self.high].map(Percent);
        write!(f, "{rate} (95% interval: {low} to {high})")
    }
}

/// Prints to one decimal, but never rounds to all or to nothing.
pub(super) struct Percent(pub(super) f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = if 0.0 < self.0 && self.0 < 1.0 { self.0.clamp(0.001, 0.999) } else { self.0 };
        f.pad(&format!("{:.1}%", 100.0 * share))
    }
}
