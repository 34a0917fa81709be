//! `grade -- COMMAND`, with shell scripts as the players.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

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

/// The cases mostly wait, so they may as well wait together.
fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    let check = &check;
    thread::scope(|scope| cases.into_iter().for_each(|case| _ = scope.spawn(move || check(case))));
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
    assert_eq!(grade(&["--require-perfect", "--sample", "9"], script).code, 1);
    assert_eq!(grade(&["--sample", "9"], "while read line; do echo; done").json()["illegal"], 9);
}

#[test]
fn a_broken_program_gets_a_message_and_the_report_so_far() {
    let cases = [
        ("60", "read line; echo 4; read line; exit 3", 1, "crash", "exit status: 3"),
        ("60", "exec >&-; exec sleep 60", 0, "crash", "closed its output"),
        ("60", "sleep 300 & exit 3", 0, "crash", "exit status: 3"),
        ("1", "sleep 300 & exit 0", 0, "crash", "exit status: 0"),
        ("1", "read line; echo 4; exec sleep 60", 1, "timeout", "no reply within 1s"),
        ("0.2", "read line; printf 4; exec sleep 60", 0, "timeout", "flush"),
        ("60", "exec yes 4", 0, "extra_output", "more than one line"),
        ("60", "yes 4 | tr -d '\\n'", 0, "extra_output", "a line of over"),
    ];
    side_by_side(cases, |(timeout, script, answered, reason, message)| {
        let run = grade(&["--timeout", timeout], script);
        let stopped = &run.json()["stopped"];
        assert!(stopped["reason"] == reason, "{script}: {run:?}");
        assert!(stopped["message"].as_str().unwrap().contains(message), "{script}: {run:?}");
        assert!(run.code == 2 && run.err.contains(message), "{script}: {run:?}");
        assert!(
            run.json()["positions"] == answered && run.json()["complete"] == false,
            "{script}: {run:?}"
        );
    });
    assert_eq!(grade(&["--require-perfect"], "exit 3").code, 1);
    ttt(&["grade", "--", "./no such program"]).assert_refused("cannot start");
    ttt(&["grade", "--timeout", "0", "--", "true"]).assert_refused("timeout");
}

/// The program's children inherit our standard error, so it closes only when they have all ended.
#[test]
fn nothing_is_left_running_after_a_timeout_or_an_interrupt() {
    // `timeout` leaves the process group, and `setsid -f` the session and its parent too.
    let all = ["", "timeout 60", "setsid -f"];
    let wrappers = if cfg!(target_os = "linux") { &all[..] } else { &all[..1] };
    let endings = [("1", "no reply"), ("100", "interrupted")];
    let cases = wrappers.iter().flat_map(|wrapper| endings.map(|ending| (wrapper, ending)));
    side_by_side(cases, |(wrapper, (timeout, message))| {
        let folder = tempfile::tempdir().unwrap();
        let ready = folder.path().join("ready");
        let inner = r#"sh -c ': > "$0"; sleep 20; echo survived >&2' "$0""#;
        let script = format!("{wrapper} {inner} & sleep 20");
        let flags = ["grade", "--timeout", timeout, "--", "sh", "-c"];
        let child = start(&[&flags[..], &[&script, ready.to_str().unwrap()]].concat());
        if message == "interrupted" {
            signal_when_ready(&ready, "INT", child.id());
        }
        let err = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(err.contains(message) && !err.contains("survived"), "{wrapper}: {err}");
    });
}

#[cfg(target_os = "linux")]
#[test]
fn each_restart_ends_what_the_program_started_but_not_what_our_shell_did() {
    let stray = "timeout 60 sh -c 'sleep 20; echo survived >&2' & sleep 0.05; exit 3";
    // By `exec`, the shell's child becomes ours. It speaks once we have gone.
    let script = r#"(while kill -0 $$ 2> /dev/null; do sleep 0.02; done; echo spared >&2) &
        exec "$0" grade --keep-going=2 -- sh -c "$1""#;
    let output = Command::new("sh")
        .args(["-c", script, TTT, stray])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn();
    let mut child = output.unwrap();
    let stderr = child.stderr.take().unwrap();
    child.wait().unwrap();
    let err = std::io::read_to_string(stderr).unwrap();
    assert!(
        err.contains("2 failures") && err.contains("spared") && !err.contains("survived"),
        "{err}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_asks_for_a_key_at_the_terminal_is_told_the_cause() {
    // What getpass does: it turns the echo off, and reads.
    let ask = "sh -c 'stty -echo < /dev/tty; read key < /dev/tty'";
    let cases = [format!("-- {ask}"), format!("--timeout 1 -- sh -c \"timeout 60 {ask}; true\"")];
    side_by_side(cases, |flags| {
        let mut pty = crate::pty::Pty::run(&format!("\"$ttt\" grade {flags}"), 400, 40);
        assert_eq!(pty.wait_for_exit().code(), Some(2));
        let screen = pty.text();
        assert!(screen.contains("getpass") && !screen.contains("flush"), "{screen}");
        assert!(pty.is_restored());
    });
}

#[test]
fn an_interrupted_baseline_still_gives_its_report() {
    // The first is busy answering, and the second searching for its opponent's moves.
    let cases =
        ["--repeat 1000000000", "--size 8x8 --line 5 --max-nodes 5000 --sample 1 --games 1000000"];
    side_by_side(cases, |flags| {
        let folder = tempfile::tempdir().unwrap();
        let results = folder.path().join("results");
        let mut args = vec!["grade", "--json", "--baseline", "random", "--results"];
        args.extend([results.to_str().unwrap()].into_iter().chain(flags.split(' ')));
        let child = start(&args);
        while !fs::metadata(&results).is_ok_and(|results| results.len() > 0) {
            thread::sleep(Duration::from_millis(10));
        }
        signal_when_ready(&results, "INT", child.id());
        let output = child.wait_with_output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (output.status.code(), &report["stopped"]["reason"]),
            (Some(2), &json!("interrupted"))
        );
        assert!(report["positions"].as_u64() > Some(0), "{report}");
    });
}

#[test]
fn prose_and_the_other_sides_mark_are_unreadable() {
    let cases = [
        ("[ $player = X ] && echo O$square || echo X$square", 5, "no reply could be read"),
        ("echo I cannot play $square player games", 5, "no reply could be read"),
        ("echo \"<think>9</think><answer>$square</answer>\"", 0, ""),
        (r"printf '\033[2Jpass\n'", 5, "a square's number such as 4"),
    ];
    side_by_side(cases, |(action, unreadable, note)| {
        let run = grade(&["--sample", "5"], &each(action));
        assert!(run.json()["unreadable"] == unreadable, "{action}: {run:?}");
        assert_eq!(run.code, if unreadable == 0 { 0 } else { 2 });
        assert!(run.err.contains(note) && run.err.is_empty() == note.is_empty(), "{run:?}");
        assert!(!run.err.contains('\x1b'), "{run:?}");
    });
}

#[test]
fn a_reply_may_have_a_byte_order_mark_and_stray_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let results = folder.path().join("results");
    let flags = ["--sample", "5", "--count-from=0", "--results", results.to_str().unwrap()];
    let run = grade(
        &flags,
        &format!(
            r"read first; printf '\357\273\2779\r\n'; {}",
            each(r"printf '\223 <move>%s</move>\n' $square")
        ),
    );
    assert_eq!(["illegal", "unreadable"].map(|name| run.json()[name].clone()), [1, 0], "{run:?}");
    let results = fs::read_to_string(results).unwrap();
    assert!(results.contains(r#""reply":"9""#) && results.contains("\u{fffd} <move>"), "{results}");
}

#[test]
fn a_program_is_graded_on_a_wide_board() {
    let flags = ["--size", "6x6", "--line", "4", "--max-nodes", "2000", "--sample", "40"];
    let report = grade(&flags, &each("echo $square")).json();
    assert_eq!(["positions", "illegal", "unknown"].map(|name| &report[name]), [40, 0, 0]);
    assert!(report["mistakes"].as_u64() > Some(0) && report["passed_over"].as_u64() > Some(0));
}

#[test]
fn extra_output_is_caught_whatever_its_words_and_timing() {
    let slow_reply = "sleep 0.03; echo I play $square";
    let counting = |action: &str| format!("n=0; {}", each(&format!("n=$((n + 1)); {action}")));
    // A sample of 6 is asked twice, which makes 12 questions.
    let scripts = [
        format!("echo Model loaded; {}", each(slow_reply)),
        format!("echo 4; {}", each("sleep 0.2; echo $square")),
        format!("echo; {}", each("sleep 0.03; echo pass")),
        counting(&format!("[ $n = 11 ] && echo cache full; {slow_reply}")),
        counting("[ $n = 12 ] && echo thinking && sleep 1; echo I play $square"),
        counting("[ $n = 11 ] && sleep 0.3; echo $square; [ $n != 12 ] || { sleep 0.1; echo so; }"),
        format!("{}; sleep 0.7; echo 4", each("echo $square")),
    ];
    side_by_side(scripts, |script| {
        let run = grade(&["--sample", "6"], &script);
        let caught = run.json()["stopped"]["reason"] == "extra_output";
        assert!(run.code == 2 && caught, "{script}: {run:?}");
    });
}

#[test]
fn a_farewell_is_only_noted() {
    let run = grade(&["--sample", "3"], &format!("{}; echo Goodbye", each("echo $square")));
    assert!(run.code == 0 && run.err.contains("\"Goodbye\" after its input had ended"), "{run:?}");
}

#[test]
fn keep_going_restarts_the_program_up_to_its_limit() {
    // A sample of 7 has one position with a single mark, and one with two. Each is asked twice,
    // and the first hangs only once.
    let folder = tempfile::tempdir().unwrap();
    let hang = format!("mkdir {:?} && sleep 60; exit 4", folder.path().join("hung"));
    let script =
        each(&format!("case $board in *X*X*) echo $square;; *O*) exit 3;; *) {hang};; esac"));
    let run =
        grade(&["--sample", "7", "--min-depth", "1", "--timeout", "1", "--keep-going"], &script);
    let report = run.json();
    assert!(run.code == 0 && run.err.contains("exit status: 3"), "{run:?}");
    assert_eq!(["positions", "illegal", "failed"].map(|name| &report[name]), [7, 2, 2]);
    assert!(report["stopped"].is_null());

    let run = grade(&["--keep-going=3"], "exit 3");
    assert!(run.code == 2 && run.json()["failed"] == 3, "{run:?}");
    assert_eq!(run.json()["stopped"]["reason"], "too_many_failures");
}

#[test]
fn a_search_that_fails_on_the_opening_is_graded_on_the_late_positions() {
    let script = each("case $board in *X*) echo $square;; *) exit 3;; esac");
    assert_eq!(grade(&[], &script).json()["positions"], 4519);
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
    let report = grade(&["--sample", "20"], &format!("sleep 0.5; {}", each("echo $square"))).json();
    let timing = &report["timing"];
    assert!(timing["player"]["worst_seconds"].as_f64() < report["worst_seconds"].as_f64());
    assert_eq!([&timing["moves"], &timing["warm_up"]], [18, 2]);
    assert!(timing["pipe"]["median_seconds"].as_f64() > Some(0.0), "{timing}");
}

#[test]
fn a_hang_up_ends_the_run_unless_it_is_under_nohup() {
    let directory = tempfile::tempdir().unwrap();
    let wait = r#": > "$0"; while [ -e "$0" ]; do sleep 0.01; done"#;
    let script = format!("{wait}; {}", each("echo $square"));
    for (wrapper, code) in [("env", 2), ("nohup", 0)] {
        let ready = directory.path().join(wrapper);
        let mut command = Command::new(wrapper);
        command.args([TTT, "grade", "--sample", "3", "--", "sh", "-c", &script]).arg(&ready);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        signal_when_ready(&ready, "HUP", child.id());
        fs::remove_file(&ready).unwrap();
        let ended = child.wait_with_output().unwrap().status.code();
        // These tests may themselves be run under nohup, which children inherit.
        let survives = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        assert_eq!(ended, Some(if survives { 0 } else { code }), "{wrapper}");
    }
}

#[test]
fn time_spent_suspended_is_not_the_programs() {
    // The program stops `ttt`, as Ctrl-Z would, and replies meanwhile.
    let suspend = "kill -STOP $PPID; (sleep 2; kill -CONT $PPID) & sleep 0.2";
    let script = each(&format!("[ $done ] || {{ {suspend}; }}; done=1; echo $square"));
    let run = grade(&["--timeout", "1.5", "--sample", "3"], &script);
    assert!(run.code == 0 && run.json()["worst_seconds"].as_f64() < Some(1.5), "{run:?}");
}
