//! `grade -- COMMAND`, with shell scripts as the players.

use std::{process::Command, thread, time::Duration};

use crate::{Run, TTT, start, ttt};

fn grade(flags: &[&str], script: &str) -> Run {
    ttt(&[&["grade", "--json"], flags, &["--", "sh", "-c", script, TTT]].concat())
}

#[test]
fn a_perfect_program_passes() {
    let script = r#""$0" label --format csv | { read header; while IFS=, read a b c d e f g best rest; do echo $best; done; }"#;
    let run = grade(&["--require-perfect"], script);
    assert!(
        run.code == 0 && run.json()["positions"] == 4520 && run.json()["slower"] == 0,
        "{run:?}"
    );
    assert!(run.json()["worst_seconds"].as_f64() >= run.json()["mean_seconds"].as_f64());
}

#[test]
fn a_poor_program_is_reported_and_fails_only_on_request() {
    let script = "while read line; do echo 4; done";
    let run = grade(&[], script);
    assert!(
        run.code == 0
            && run.json()["complete"] == true
            && run.err.contains("first illegal reply was \"4\"")
    );
    assert_eq!(run.json()["shortest_loss"]["second"], serde_json::json!([4]));
    assert_eq!(grade(&["--require-perfect"], script).code, 1);
    assert_eq!(grade(&[], "while read line; do echo; done").json()["illegal"], 4520);
}

#[test]
fn a_broken_program_gets_a_message_and_the_report_so_far() {
    for (timeout, script, answered, message) in [
        ("60", "read line; echo 4; read line; exit 3", 1, "exit status: 3"),
        ("60", "exec >&-; exec sleep 60", 0, "closed its output"),
        ("2", "read line; echo 4; exec sleep 60", 1, "no reply within 2s"),
        ("0.2", "read line; printf 4; exec sleep 60", 0, "flush"),
        ("60", "exec yes 4", 0, "more than one line"),
        ("60", "yes 4 | tr -d '\\n'", 0, "a line of over"),
    ] {
        let run = grade(&["--timeout", timeout], script);
        assert!(run.code == 2 && run.err.contains(message), "{script}: {run:?}");
        assert!(
            run.json()["positions"] == answered && run.json()["complete"] == false,
            "{script}: {run:?}"
        );
    }
    ttt(&["grade", "--", "./no such program"]).assert_refused("cannot start");
    ttt(&["grade", "--timeout", "0", "--", "true"]).assert_refused("timeout");
}

/// The program's children inherit our standard error, so it closes only when they have all ended.
#[test]
fn nothing_is_left_running_after_a_timeout_or_an_interrupt() {
    let directory = tempfile::tempdir().unwrap();
    for (timeout, message) in [("1", "no reply"), ("100", "interrupted")] {
        let ready = directory.path().join(timeout);
        let script = "(sleep 20; echo survived >&2) & : > \"$0\"; wait";
        let child = start(&[
            "grade",
            "--timeout",
            timeout,
            "--",
            "sh",
            "-c",
            script,
            ready.to_str().unwrap(),
        ]);
        if message == "interrupted" {
            while !ready.exists() {
                thread::sleep(Duration::from_millis(10));
            }
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        }
        let err = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(err.contains(message) && !err.contains("survived"), "{err}");
    }
}
