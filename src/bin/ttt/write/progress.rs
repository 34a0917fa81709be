use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(300);

/// A bar on standard error, if that is a terminal and the work is long. It clears when dropped.
pub struct Progress {
    verb: &'static str,
    /// What to count when the total is unknown.
    unit: Option<&'static str>,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(verb: &'static str, unit: Option<&'static str>) -> Self {
        Self { verb, unit, started: Instant::now(), bar: None }
    }

    pub fn set(&mut self, done: u64, total: Option<u64>) {
        if self.bar.is_none() && self.started.elapsed() >= QUIET {
            let template = match (total, self.unit) {
                (Some(_), _) => format!("{} {{wide_bar}} {{percent:>3}}%", self.verb),
                (None, unit) => {
                    format!("{} {{spinner}} {{human_pos}} {}", self.verb, unit.unwrap_or_default())
                }
            };
            let style = ProgressStyle::with_template(&template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = Some(bar.with_style(style).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }
}
