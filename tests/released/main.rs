//! What users wrote against each release still builds, and gives the results that it gave.
//!
//! Every `.txt` file here was written by a release, so a failure is mended in the product. Those
//! with `second` in their path are from commit 2391680, and the rest from a5017f9. To add a check,
//! copy this folder into a checkout of that commit, and there run
//! `RECORD=1 cargo test --features cli --test released` and `RECORD=1 tests/released/run`.

mod rust;
#[cfg(all(unix, feature = "cli"))]
mod shell;

use std::{env, fs, path::Path};

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

fn recorded(file: &str) -> String {
    fs::read_to_string(Path::new(HERE).join(file)).unwrap()
}

/// Holds each line of `output` to that of `file`, by `agree(then, now)`.
fn compare(file: &str, output: &str, agree: impl Fn(&str, &str) -> bool) {
    if env::var_os("RECORD").is_some() {
        return fs::write(Path::new(HERE).join(file), output).unwrap();
    }
    let recorded = recorded(file);
    for (number, (then, now)) in (1..).zip(recorded.lines().zip(output.lines())) {
        assert!(agree(then, now), "{file}, line {number}\nthen: {then}\n now: {now}");
    }
    assert_eq!(recorded.lines().count(), output.lines().count(), "lines of {file}");
}
