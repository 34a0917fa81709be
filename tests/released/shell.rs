//! Runs the commands of each release's transcript. Each `$` line is followed by its standard output,
//! and by its exit status in brackets unless that is 0. Messages are no promise.

use std::{env, fs, path::Path, process::Command};

use serde_json::Value;

use crate::{HERE, compare, recorded};

#[test]
fn the_first_release() {
    replay("shell.txt");
}

#[test]
fn the_second_release() {
    replay("shell-second.txt");
}

fn replay(transcript: &str) {
    let folder = tempfile::tempdir().unwrap();
    let table = Path::new(HERE).join("../cases/3x3-misere-v1.ttt");
    fs::copy(table, folder.path().join("misere.ttt")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_ttt")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());

    let mut output = String::new();
    for line in recorded(transcript).lines().filter(|line| line.starts_with("$ ")) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line[2..]]).env("PATH", &path).env_remove("CLICOLOR_FORCE");
        let run = shell.current_dir(&folder).output().unwrap();
        output += &format!("{line}\n{}", String::from_utf8(run.stdout).unwrap());
        if !run.status.success() {
            output += &format!("[{}]\n", run.status.code().unwrap());
        }
    }
    compare(transcript, &output, |then, now| match [then, now].map(serde_json::from_str) {
        [Ok(then @ Value::Object(_)), Ok(now)] => keeps(&then, &now),
        _ => then == now,
    });
}

/// Whether `now` has every field of `then`, with the same value. It may have more.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(name, then)| {
            now.get(name).is_some_and(|now| match then {
                Value::Number(_) if name.ends_with("seconds") => now.is_number(),
                Value::String(_) if name == "error" || name == "message" => now.is_string(),
                // Repeated recorded answers had none, and now have one.
                Value::Null if name == "mean_accuracy" => true,
                // How an interval is worked out, and how many nodes a search takes, may improve.
                Value::Number(_) if matches!(&**name, "low" | "high" | "mean" | "worst") => {
                    now.is_number()
                }
                _ => keeps(then, now),
            })
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}
