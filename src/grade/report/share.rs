//! Shares with confidence intervals.

use std::{fmt, format};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;
/// As many made-up positions as Wilson's interval adds trials.
const DOUBT: f64 = Z * Z;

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
    pub(in crate::grade) fn of_trials(rate: f64, trials: f64) -> Self {
        let pull = Z * Z / trials;
        let center = (rate + pull / 2.0) / (1.0 + pull);
        let radius = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        // Rounding must not put the rate outside its own interval.
        let (low, high) = ((center - radius).clamp(0.0, rate), (center + radius).clamp(rate, 1.0));
        Self { rate, low, high }
    }

    /// The accuracy on a sample, from how many answers each position had, and the share of them that
    /// was correct.
    ///
    /// Answers to one position may all be alike, so the spread between positions sets the variance. A
    /// few positions may agree by chance, so it is taken as if there were `DOUBT` more that lie as
    /// far apart as shares can.
    pub(in crate::grade) fn of_sample(
        positions: impl Iterator<Item = (f64, f64)> + Clone,
    ) -> Option<Self> {
        let answers: f64 = positions.clone().map(|(answers, _)| answers).sum();
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            positions.clone().map(|(count, share)| count * of(count, share)).sum::<f64>() / answers
        };
        let rate = mean(&|_, share| share);
        let between = mean(&|_, share| (share - rate).powi(2));
        let within = mean(&|_, share| share * (1.0 - share));
        // Kish's effective size: positions count for fewer where some have far more answers than others.
        let size = answers / mean(&|count, _| count);
        let spread = between + within * DOUBT / (size + DOUBT);
        (answers > 0.0).then(|| Self::with_variance(rate, spread / size, size))
    }

    /// The accuracy on every position, where only the spread within each is luck.
    pub(in crate::grade) fn of_all(
        shares: impl Iterator<Item = f64>,
        passes: usize,
        varies: bool,
    ) -> Option<Self> {
        let ((count, rate, within), passes) = (moments(shares)?, passes as f64);
        Some(if varies {
            Self::with_variance(rate, within / (passes - 1.0) / (count * count), count * passes)
        } else {
            Self { rate, low: rate, high: rate }
        })
    }

    /// Wilson's interval for as many trials as would give the rate this variance. Where no
    /// variance was seen, it falls back on `trials`.
    fn with_variance(rate: f64, variance: f64, trials: f64) -> Self {
        let effective = rate * (1.0 - rate) / variance;
        Self::of_trials(rate, if effective.is_finite() { effective } else { trials })
    }
}

/// How many shares there are, their mean, and the sum of the variances of one answer in each.
fn moments(shares: impl Iterator<Item = f64>) -> Option<(f64, f64, f64)> {
    let (mut count, mut sum, mut within) = (0.0, 0.0, 0.0);
    for share in shares {
        count += 1.0;
        sum += share;
        within += share * (1.0 - share);
    }
    (count > 0.0).then(|| (count, sum / count, within))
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
