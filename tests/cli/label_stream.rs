//! `label` as a bot drives it.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc::channel,
    thread,
    time::Duration,
};

use crate::start;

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
    for first in ["hello\n", "[\n", "{\n", "[\"X\",\n", "\"open\n"] {
        converse(&[(first, "\"status\":\"error\""), (".........\n", "\"best_move\":4")]);
    }
}

#[test]
fn a_first_line_that_could_be_a_header_is_answered_too() {
    converse(&[("1,2,3,4,5,6,7,8,9\n", "\"best_move\":4")]);
}

#[test]
fn a_long_record_is_refused_before_it_ends() {
    converse(&[(&"X".repeat(70_000), "over the limit"), ("XXX\n.........\n", "\"best_move\":4")]);
}

#[test]
fn a_line_with_two_readings_is_answered_too() {
    for first in ["X........,XO.......\n", "X........ hello\n", "a,b\n"] {
        converse(&[(first, "\"status\":\"error\""), ("X........ X\n", "\"player\":\"X\"")]);
    }
}

#[test]
fn rows_of_a_table_and_searches_are_answered_as_they_arrive() {
    converse(&[("id,board\n1,XX..O....\n", "\"id\":\"1\""), ("2,?\n", "\"line\":3")]);
    converse_with(
        "label --size 5x5 --line 4",
        &[("XXX..OOO.................\n", "\"best_move\":3"), ("?\n", "\"line\":2")],
    );
}

#[test]
fn no_timer_decides_once_the_layout_is_given() {
    let mut child = start(&["label", "--separator=,", "--header", "--board-column=2"]);
    let mut stdin = child.stdin.take().unwrap();
    for piece in ["1,", "X........\n", "2,XO.......\n"] {
        stdin.write_all(piece.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(250));
    }
    drop(stdin);
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(out.lines().count() == 1 && out.contains("XO......."), "{out}");
}
