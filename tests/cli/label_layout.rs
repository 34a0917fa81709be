//! How a file's layout is guessed, told, given by flags or refused.

use serde_json::Value;

use crate::{Run, piped, ttt};

/// Runs a command on a named file, and on the same bytes through a pipe.
pub fn both_ways(args: &[&str], file: impl AsRef<[u8]>) -> [Run; 2] {
    let named = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&named, &file).unwrap();
    [
        ttt(&[args, &[named.path().to_str().unwrap()]].concat()),
        piped(&[args, &["-"]].concat(), file),
    ]
}

fn positions(run: &Run) -> Vec<String> {
    let good = run.records().into_iter().filter(|record| record["status"] != "error");
    good.map(|record| format!("{} {}", record["board"], record["player"]).replace('"', ""))
        .collect()
}

fn is_refused_once(run: &Run) -> bool {
    run.code == 2 && run.out.is_empty() && run.err.lines().count() == 1
}

#[test]
fn the_example_files_are_read_or_refused() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/files.json")).unwrap();
    for case in cases {
        let texts = |name| case[name].as_array().into_iter().flatten().flat_map(Value::as_str);
        let is_grade = case["command"] == "grade";
        let mut args = vec![if is_grade { "grade" } else { "label" }];
        args.extend(texts("flags"));
        args.extend(["--json", "--answers"].iter().filter(|_| is_grade));
        for run in both_ways(&args, case["text"].as_str().unwrap()) {
            let is_right = if case["or_refused"] == true && is_refused_once(&run) {
                true
            } else if is_grade {
                run.code == 0
                    && run.json()["mistakes"] == case["mistakes"]
                    && run.json()["illegal"] == 0
            } else {
                let bad = run.records().len() - positions(&run).len();
                case["rows"].is_array()
                    && positions(&run).iter().eq(texts("rows"))
                    && bad as u64 <= case["bad_rows_allowed"].as_u64().unwrap_or(0)
                    && run.code == if bad == 0 { 0 } else { 2 }
            };
            assert!(is_right, "{case} {run:?}");
        }
    }
}
