//! `grade -- COMMAND`, with shell scripts as the players.

use std::{
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{Run, TTT, start, ttt};

/// Sets `$square` to the lowest empty square of `$board`.
const LOWEST: &str = "marks=${board%%.*}; square=${#marks}";

fn grade(flags: &[&str], script: &str) -> Run {
    ttt(&[&["grade", "--json"], flags, &["--", "sh", "-c", script, TTT]].concat())
}

/// A program that runs `action` for each position, with `$square` a legal move.
fn each(action: &str) -> String {
    format!("while read board player; do {LOWEST}; {action}; done")
}

fn signal_when_ready(ready: &Path, signal: &str, id: u32) {
    while !ready.exists() {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).status().unwrap();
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
    assert_eq!(run.json()["shortest_loss"]["second"], json!([4]));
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
            signal_when_ready(&ready, "INT", child.id());
        }
        let err = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(err.contains(message) && !err.contains("survived"), "{err}");
    }
}

#[test]
fn the_json_says_why_a_run_stopped() {
    for (timeout, script, reason, message) in [
        ("60", "sleep 300 & exit 3", "crash", "exit status: 3"),
        ("1", "sleep 300 & exit 0", "crash", "exit status: 0"),
        ("0.1", "exec sleep 60", "timeout", "no reply"),
    ] {
        let run = grade(&["--timeout", timeout], script);
        let stopped = &run.json()["stopped"];
        assert!(run.code == 2 && stopped["reason"] == reason, "{script}: {run:?}");
        assert!(stopped["message"].as_str().unwrap().contains(message), "{script}: {run:?}");
    }
    assert_eq!(grade(&["--require-perfect"], "exit 3").code, 1);
}

#[test]
fn extra_output_is_caught_whatever_its_words_and_timing() {
    let slow_reply = "sleep 0.03; echo I play $square";
    let counting = |action: &str| format!("n=0; {}", each(&format!("n=$((n + 1)); {action}")));
    // A sample of 6 is asked twice, which makes 12 questions.
    for script in [
        format!("echo Model loaded; {}", each(slow_reply)),
        format!("echo 4; {}", each("sleep 0.2; echo $square")),
        format!("echo; {}", each("sleep 0.03; echo pass")),
        counting(&format!("[ $n = 11 ] && echo cache full; {slow_reply}")),
        counting("[ $n = 12 ] && echo thinking && sleep 1; echo I play $square"),
        counting("[ $n = 11 ] && sleep 0.3; echo $square; [ $n != 12 ] || { sleep 0.1; echo so; }"),
        format!("{}; sleep 0.7; echo 4", each("echo $square")),
    ] {
        let run = grade(&["--sample", "6"], &script);
        let caught = run.json()["stopped"]["reason"] == "extra_output";
        assert!(run.code == 2 && caught, "{script}: {run:?}");
    }
}

#[test]
fn a_farewell_is_only_noted() {
    let run = grade(&["--sample", "3"], &format!("{}; echo Goodbye", each("echo $square")));
    assert!(run.code == 0 && run.err.contains("\"Goodbye\" after its input had ended"), "{run:?}");
}

#[test]
fn keep_going_restarts_the_program_up_to_its_limit() {
    // A sample of 7 has one position with a single mark, and one with two. Each is asked twice.
    let script = each("case $board in *X*X*) echo $square;; *O*) exit 3;; *) sleep 60;; esac");
    let run = grade(&["--sample", "7", "--timeout", "1", "--keep-going"], &script);
    let report = run.json();
    assert!(run.code == 0 && run.err.contains("exit status: 3"), "{run:?}");
    assert_eq!(["positions", "illegal", "failed"].map(|name| &report[name]), [7, 2, 2]);
    assert!(report["stopped"].is_null());

    let run = grade(&["--keep-going=3"], "exit 3");
    assert!(run.code == 2 && run.json()["failed"] == 3, "{run:?}");
    assert_eq!(run.json()["stopped"]["reason"], "too_many_failures");
}

#[test]
fn a_slow_search_is_graded_on_the_late_positions() {
    let script = each("case $board in *X*) echo $square;; *) sleep 60;; esac");
    assert_eq!(grade(&["--timeout", "1"], &script).json()["positions"], 4519);
}

#[test]
fn moves_are_read_in_every_notation_on_any_board() {
    let flags = ["--size", "4x3", "--sample", "30"];
    let counts = |more: &[&str], action: &str| {
        let report = grade(&[&flags, more].concat(), &each(action)).json();
        ["mistakes", "illegal", "unreadable"].map(|name| report[name].as_u64().unwrap())
    };
    let plain = counts(&[], "echo $square");
    assert!(plain[0] > 0 && plain[1] == 0);
    assert_eq!(counts(&[], "echo \"($((square / 4)), $((square % 4)))\""), plain);
    let lettered = "set -- a b c d; shift $((square % 4)); echo $1$((square / 4 + 1))";
    assert_eq!(counts(&[], lettered), plain);
    assert_eq!(counts(&["--count-from", "1"], "echo $((square + 1))"), plain);
    assert_eq!(counts(&[], "echo 12"), [0, 30, 0]);
    assert_eq!(counts(&[], "echo I resign"), [0, 30, 30]);
}

#[test]
fn start_up_is_in_the_released_times_and_not_in_the_new() {
    let report = grade(&["--sample", "20"], &format!("sleep 1; {}", each("echo $square"))).json();
    let timing = &report["timing"];
    assert!(timing["player"]["worst_seconds"].as_f64() < report["worst_seconds"].as_f64());
    assert_eq!([&timing["moves"], &timing["warm_up"]], [18, 2]);
    assert!(timing["pipe"]["median_seconds"].as_f64() > Some(0.0), "{timing}");
}

#[test]
fn a_hang_up_ends_the_run_unless_it_is_under_nohup() {
    let directory = tempfile::tempdir().unwrap();
    let script = format!(": > \"$0\"; sleep 1; {}", each("echo $square"));
    for (wrapper, code) in [("env", 2), ("nohup", 0)] {
        let ready = directory.path().join(wrapper);
        let mut command = Command::new(wrapper);
        command.args([TTT, "grade", "--sample", "3", "--", "sh", "-c", &script]).arg(&ready);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        signal_when_ready(&ready, "HUP", child.id());
        let ended = child.wait_with_output().unwrap().status.code();
        // These tests may themselves be run under nohup, which children inherit.
        let survives = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        assert_eq!(ended, Some(if survives { 0 } else { code }), "{wrapper}");
    }
}
