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
    const MANUAL: &str = include_str!("../../docs/grading.md");
    fn check(value: &Value, manual: &str) {
        for (name, inner) in value.as_object().into_iter().flatten() {
            assert!(manual.contains(&format!("`{name}`")), "{name}");
            check(inner.get(0).unwrap_or(inner), manual);
        }
    }
    for player in ["random", "search"] {
        let report = grade(&format!("--baseline {player} --sample 20 --games 1"));
        check(&report, MANUAL);
    }
    let answers = ttt(&words("grade --json --baseline hard --sample 1 --results -")).records();
    check(&answers[0], MANUAL);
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
    let sample =
        ttt(&words("export --size 4x3 --sample 50 --min-depth 2 --seed 5 --format csv")).out;
    let run = piped(
        &words("grade --json --size 4x3 --answers - --require-perfect --move-column best_move"),
        sample,
    );
    let (recorded, live) =
        (run.json(), grade("--size 4x3 --sample 50 --min-depth 2 --seed 5 --baseline hard"));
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
        ("--baseline hard --min-depth 9", "no position of depth 9"),
        ("--baseline hard --size 5x5 --line 4 --sample 10000001", "limit of 10000000"),
        ("--baseline hard --games 1 --opponent easy", "hard or safe"),
        ("--baseline hard --opponent safe", "--games"),
        ("--baseline hard --results nowhere/x", "there is no folder"),
        ("--baseline hard --strict", "cannot be used with"),
        ("--strict -- cat", "cannot be used with"),
        ("--baseline hard -- true", "cannot be used with"),
        ("--answers - --games 5", "cannot be used with"),
    ] {
        ttt(&words(&format!("grade {flags}"))).assert_refused(cause);
    }
    let run = ttt(&words("grade --baseline hard --sample 4000"));
    assert!(run.code == 0 && run.err.contains("only 3191 positions"), "{run:?}");
}

#[test]
fn results_pair_two_players_position_by_position() {
    let results = |player: &str| {
        let flags = "--sample 30 --min-depth 3 --games 2 --opponent safe --json --results -";
        let mut records = ttt(&words(&format!("grade --baseline {player} {flags}"))).records();
        let report = records.pop().unwrap();
        assert!(report["opponent"] == "safe" && report["by_depth"][0]["depth"] == 3, "{report}");
        assert!(records.iter().any(|answer| answer["game"] == 4));
        records.retain(|answer| answer["pass"] == 1);
        let mistakes = records.iter().filter(|answer| answer["verdict"] == "mistake").count();
        assert!(records.len() == 30 && report["mistakes"] == mistakes, "{report}");
        (mistakes, records.iter().map(|answer| answer["board"].clone()).collect::<Vec<_>>())
    };
    let (hard, random) = (results("hard"), results("random"));
    assert!(hard.0 == 0 && random.0 > 0 && hard.1 == random.1);
}

#[test]
fn games_go_on_past_the_limit_and_say_so() {
    let report =
        grade("--size 9x7 --line 5 --max-nodes 200 --sample 1 --games 1 --baseline careful");
    let first = &report["games"]["first"];
    assert_eq!(report["max_nodes"], 200);
    assert!(first["played"] == 1 && first["unproved"] == 1 && first["perfect_result"].is_null());
}

#[test]
fn what_is_not_proved_is_never_perfect() {
    let flags = "--baseline hard --size 8x8 --line 5 --sample 1 --games 2 --max-nodes 300";
    let run = ttt(&words(&format!("grade --json --require-perfect {flags}")));
    assert!(run.code == 1 && run.json()["unknown"].as_u64() > Some(0), "{run:?}");

    let flags = "--baseline hard --size 4x2 --line 3 --max-nodes 8";
    let run = ttt(&words(&format!("grade --json --require-perfect {flags}")));
    assert!(run.code == 1 && run.json()["mistakes"] == 0, "{run:?}");
    assert!(run.json()["passed_over"].as_u64() > Some(0), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "grades 400,000 positions"]
fn a_position_takes_under_64_bytes() {
    let peak_bytes = |size: usize| {
        let flags = format!("grade --size 4x4 --baseline random --sample {size}");
        let (mut child, mut peak) = (crate::start(&words(&flags)), 0);
        while child.try_wait().unwrap().is_none() {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let kilobytes =
                status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
            peak = kilobytes.map_or(peak, |text| 1024 * text.parse::<usize>().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert!(child.wait().unwrap().success());
        peak
    };
    let bytes = (peak_bytes(300_000) - peak_bytes(100_000)) / 200_000;
    assert!((16..64).contains(&bytes), "{bytes}");
}
