//! What a person sees while a command works.

use crate::pty::Pty;

/// With no limit, an opening on this board takes longer than any test waits.
const ENDLESS: &str = "--size 12x5 --line 5 --max-nodes none";
/// A job that a script starts in the background ignores Ctrl-C, and passes that on.
const INTERRUPTIBLE: &str = "exec env --default-signal=INT $ttt";

#[test]
fn label_writes_each_record_before_the_next_search_ends_and_shows_progress() {
    let folder = tempfile::tempdir().unwrap();
    let (boards, labels) = (folder.path().join("boards"), folder.path().join("labels"));
    let won = format!("{:.<60}", "XXXXX.......OOOO");
    std::fs::write(&boards, format!("{won}\n{}\n", ".".repeat(60))).unwrap();
    let mut pty =
        Pty::run(&format!("{INTERRUPTIBLE} label {ENDLESS} {boards:?} > {labels:?}"), 80, 24);
    pty.wait_until(|screen| screen.contains("labelling") && screen.contains("1 rows"));
    pty.press("\x03").wait_for_exit();
    let written = std::fs::read_to_string(labels).unwrap();
    assert!(written.contains("x_won") && written.ends_with("}\n"), "{written}");
}

#[test]
fn export_writes_a_sample_as_it_is_drawn_and_shows_progress() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample");
    let script = format!(
        "{INTERRUPTIBLE} export --size 8x8 --line 5 --min-depth 15 --sample 100000 > {path:?}"
    );
    let mut pty = Pty::run(&script, 80, 24);
    pty.wait_until(|screen| screen.contains("sampling"));
    let written = || std::fs::read_to_string(&path).unwrap();
    pty.wait_until(|_| !written().is_empty());
    // A buffer would have held its first records back.
    assert!(written().len() < 60_000);
    pty.press("\x03").wait_for_exit();
    assert!(written().ends_with("}\n"));
}

#[test]
fn results_send_a_terminal_nothing_that_it_would_obey() {
    let script = r"printf '......... X 4\302\233\177\n' | $ttt grade --answers - --results -";
    let mut pty = Pty::run(script, 400, 100);
    pty.wait_for_exit();
    assert!(pty.text().contains(r"4\u009b\u007f"), "{}", pty.text());
}
