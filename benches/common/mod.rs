//! Reads back what criterion measured, so that a run can end with its ratios.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use criterion::Criterion;

pub struct Run {
    pub criterion: Criterion,
    started: SystemTime,
}

fn directory() -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion")
}

impl Run {
    pub fn start() -> Self {
        let criterion = Criterion::default()
            .output_directory(&directory())
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(2))
            .configure_from_args();
        Self { criterion, started: SystemTime::now() }
    }

    /// The median nanoseconds of one iteration, if this run measured it.
    pub fn median(&self, group: &str, name: &str) -> Option<f64> {
        let path = directory().join(group).join(name).join("new/estimates.json");
        if fs::metadata(&path).ok()?.modified().ok()? < self.started {
            return None;
        }
        let estimates: serde_json::Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        estimates["median"]["point_estimate"].as_f64()
    }
}
