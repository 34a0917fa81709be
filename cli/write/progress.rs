use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(300);

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Takes any bar off the screen while `write` runs.
pub fn beside_bars<T>(write: impl FnOnce() -> T) -> T {
    BARS.suspend(write)
}

/// A bar on standard error, if that is a terminal and the work is long. It clears when dropped.
pub struct Progress {
    verb: &'static str,
    unit: &'static str,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(verb: &'static str) -> Self {
        Self { verb, unit: "rows", started: Instant::now(), bar: None }
    }

    /// What it counts when there is no total, if not rows.
    pub fn counting(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub fn set(&mut self, done: u64, total: Option<u64>) {
        if self.bar.is_none() && self.started.elapsed() >= QUIET {
            let template = match total {
                Some(_) => format!("{} {{wide_bar}} {{percent:>3}}%", self.verb),
                None => format!("{} {{spinner}} {{human_pos}} {}", self.verb, self.unit),
            };
            let style = ProgressStyle::with_template(&template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = Some(BARS.add(bar.with_style(style).with_finish(ProgressFinish::AndClear)));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }
}
