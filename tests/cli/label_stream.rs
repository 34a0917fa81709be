//! `label` as a bot drives it.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc::channel,
    thread,
    time::Duration,
};

use crate::{Run, piped, start};

const BOT: &str = "label --input-format lines";

/// Sends each piece of input, and waits for its one line of output with the pipe still open.
fn converse(exchanges: &[(&str, &str)]) {
    converse_with("label", exchanges);
}

fn converse_with(command: &str, exchanges: &[(&str, &str)]) {
    let mut child = start(&Vec::from_iter(command.split(' ')));
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (input, expected) in exchanges {
        stdin.write_all(input.as_bytes()).unwrap();
        // The limit only keeps a failure from hanging.
        let line = lines.recv_timeout(Duration::from_secs(60)).unwrap();
        assert!(line.contains(expected), "{input:?} gave {line}");
    }
    drop(stdin);
    assert_eq!(lines.iter().count(), 0);
    child.wait().unwrap();
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    converse(&[
        ("XX..O....\n", "\"best_move\":2"),
        ("\n\n?\n", "\"line\":4"),
        ("         \r", "\"best_move\":4"),
    ]);
}

#[test]
fn a_bad_first_line_is_answered_without_a_second() {
    thread::scope(|scope| {
        for first in [
            "hello\n",
            "?\n",
            "[\n",
            "{\n",
            "[\"X\",\n",
            "[[\"X\",\n",
            "\"open\n",
            "a,?\n",
            "{\"a\":1}\n",
        ] {
            let exchanges = [(first, "\"status\":\"error\""), (".........\n", "\"best_move\":4")];
            scope.spawn(move || converse_with(BOT, &exchanges));
        }
    });
}

#[test]
fn a_first_line_that_could_be_a_header_is_answered_too() {
    converse_with(BOT, &[("1,2,3,4,5,6,7,8,9\n", "\"best_move\":4")]);
    converse(&[(",,,,,,,,\n", "\"best_move\":4")]);
    converse_with("label --no-header", &[("0,1,2,3,4,5,6,7,8\n", "\"best_move\":4")]);
}

#[test]
fn a_long_record_is_refused_before_it_ends() {
    converse_with(
        BOT,
        &[(&"X".repeat(1_100_000), "over the limit"), ("XXX\n.........\n", "\"best_move\":4")],
    );
}

#[test]
fn a_stray_word_hides_no_side_after_it() {
    converse(&[
        ("X........ hello\n", "\"column_2\":\"hello\""),
        ("X........ X\n", "--player-column"),
    ]);
}

#[test]
fn rows_of_a_table_and_searches_are_answered_as_they_arrive() {
    converse(&[("id,board\n1,XX..O....\n", "\"id\":\"1\""), ("2,?\n", "\"line\":3")]);
    converse(&[("id,board\n1,?\n", "\"line\":2")]);
    converse_with(
        "label --size 5x5 --line 4",
        &[("XXX..OOO.................\n", "\"best_move\":3"), ("?\n", "\"line\":2")],
    );
}

/// Runs `label` with a pause after each line.
fn label_slowly(flag: &str, file: &str) -> Run {
    let mut child = start(&["label", flag]);
    let mut stdin = child.stdin.take().unwrap();
    for line in file.split_inclusive('\n') {
        // A file that is refused is not read to its end.
        _ = stdin.write_all(line.as_bytes());
        thread::sleep(Duration::from_millis(300));
    }
    drop(stdin);
    Run::of(child)
}

#[test]
fn a_pause_changes_nothing() {
    thread::scope(|scope| {
        for (file, code) in [
            ("id,game\n1,XO.......\n", 2),
            ("hello\nXO.......\n", 2),
            ("0,1,2,3,4,5,6,7,8\nX,O,,,,,,,\n", 0),
            ("board,note\nXO.......,\"a\nb\"\n", 0),
            ("```\n| board |\n|---|\n| XO....... |\n```\n", 0),
            ("My games\nturn,state\nO,XO.......\n", 0),
            ("[\n  \"XO....... O\"\n]\n", 0),
        ] {
            for flag in ["--format=jsonl", "--format=csv"] {
                scope.spawn(move || {
                    let (slow, quick) = (label_slowly(flag, file), piped(&["label", flag], file));
                    assert_eq!((slow.code, slow.out, slow.err), (code, quick.out, quick.err));
                    assert_eq!(quick.code, code);
                });
            }
        }
    });
}
