//! `grade --baseline`, and grading on other boards.

use serde_json::{Value, json};

use crate::{piped, ttt};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn grade(flags: &str) -> Value {
    ttt(&words(&format!("grade --json {flags}"))).json()
}

#[test]
fn random_play_gets_intervals_and_is_seen_to_vary() {
    let report = grade("--baseline random --repeat 4 --games 200 --seed 1");
    let number = |path: &str| report.pointer(path).and_then(Value::as_f64).unwrap();
    let (low, high) = (number("/mean_accuracy/low"), number("/mean_accuracy/high"));
    assert!(0.39 < low && low < high && high < 0.42, "{low} to {high}");
    assert_eq!(report["consistency"]["varies"], true);
    assert_eq!([number("/mean_accuracy/passes"), number("/games/second/played")], [4.0, 200.0]);
    assert!(number("/games/second/share_lost/rate") > 0.5 && number("/games/first/won") == 0.0);
}

#[test]
fn the_manual_names_every_field() {
    fn check(value: &Value, manual: &str) {
        for (name, inner) in value.as_object().into_iter().flatten() {
            assert!(manual.contains(&format!("`{name}`")), "{name}");
            check(inner.get(0).unwrap_or(inner), manual);
        }
    }
    for player in ["random", "search"] {
        let report = grade(&format!("--baseline {player} --sample 20 --games 1"));
        check(&report, include_str!("../../docs/grading.md"));
    }
}

#[test]
fn a_seed_repeats_a_run() {
    let run = |seed| {
        let report = grade(&format!("--baseline medium --sample 99 --games 20 --seed {seed}"));
        ["accuracy", "games", "worst_mistakes"].map(|name| report[name].clone())
    };
    assert!(run(1) == run(1) && run(1) != run(2));
}

#[test]
fn a_large_board_is_sampled_and_require_perfect_judges_what_was_asked() {
    let run = ttt(&words("grade --json --size 4x3 --baseline search --require-perfect"));
    let report = run.json();
    assert_eq!((run.code, &report["complete"]), (0, &json!(false)));
    assert_eq!([&report["positions"], &report["sample_seed"]], [1000, 0]);
    assert_eq!(report["by_move"].as_array().unwrap().len(), 12);
    assert!(report["timing"]["nodes"]["mean"].as_f64() > Some(1.0));
    assert_eq!(ttt(&words("grade --size 4x3 --baseline careful --require-perfect")).code, 1);
    assert_eq!(grade("--size 5x5 --line 3 --sample 9 --baseline hard")["accuracy"]["correct"], 9);
}

#[test]
fn a_sample_can_be_exported_answered_and_graded() {
    let sample = ttt(&words("export --size 4x3 --sample 50 --seed 5 --format csv")).out;
    let run = piped(&words("grade --json --size 4x3 --answers - --require-perfect"), sample);
    let (recorded, live) = (run.json(), grade("--size 4x3 --sample 50 --seed 5 --baseline hard"));
    assert!(run.code == 0 && recorded["positions"] == 50, "{run:?}");
    assert_eq!(recorded["by_move"], live["by_move"]);
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (flags, cause) in [
        ("--baseline clever", "a baseline is random, search"),
        ("--baseline search --misere", "misère cannot be searched"),
        ("--baseline hard --repeat 0", "--repeat"),
        ("--baseline hard --sample 0", "--sample"),
        ("--baseline hard --sample 5 --line 1", "no position in which a mistake is possible"),
        ("--baseline hard --strict", "cannot be used with"),
        ("--baseline hard -- true", "cannot be used with"),
        ("--answers - --games 5", "cannot be used with"),
    ] {
        ttt(&words(&format!("grade {flags}"))).assert_refused(cause);
    }
    let run = ttt(&words("grade --baseline hard --sample 4000"));
    assert!(run.code == 0 && run.err.contains("only 3191 positions"), "{run:?}");
}
