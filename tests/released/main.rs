//! What users wrote against the first release still builds, and gives the results that it gave.
//!
//! Every `.txt` file here was written by that release, so a failure is mended in the product. To
//! add a check, copy this folder into a checkout of that release, and there run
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
