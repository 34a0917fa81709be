//! `play` through a pipe.

use crate::{Run, piped};

fn play(flags: &[&str], keys: &str) -> Run {
    let run = piped(&[&["play"], flags].concat(), keys.replace(' ', "\n"));
    assert!(run.code == 0 && !run.out.contains('\x1b'), "{run:?}");
    run
}

fn last_frame(run: &Run) -> &str {
    run.out.rsplit("\n\n").next().unwrap()
}

#[test]
fn two_players_keep_score_and_undo_takes_a_point_back() {
    let won = play(&["--two-players"], "1 4 2 5 3");
    assert!(
        last_frame(&won).contains("X wins!") && last_frame(&won).contains("X 1 · O 0 · Draws 0")
    );
    assert_eq!(last_frame(&won).matches("= X =").count(), 3);
    assert!(last_frame(&play(&["--two-players"], "1 4 2 5 3 u")).contains("X 0 · O 0"));
    let later = play(&["--two-players"], "1 4 2 5 3 f 1 4 2 5 3 n 1 2 3 5 4 6 8 7 9");
    assert!(last_frame(&later).contains("X 1 · O 1 · Draws 1"));
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let run = play(&["--two-players"], "u 5 5 0 10 what q 1");
    for message in ["nothing to undo", "Square 5 is taken", "Squares are 1 to 9", "\"what\" is not"]
    {
        assert!(run.err.contains(message), "{run:?}");
    }
    assert_eq!(run.out, play(&["--two-players"], "5").out);
}

#[test]
fn the_computer_can_begin_and_undo_goes_back_to_your_turn() {
    let flags = ["--as", "O", "--level", "hard", "--seed", "1"];
    let opened = play(&flags, "u");
    assert!(
        last_frame(&opened).contains("The computer played")
            && opened.err.contains("nothing to undo")
    );
    let free = if opened.out.contains("played 1.") { "2" } else { "1" };
    assert_eq!(last_frame(&play(&flags, &format!("{free} u"))), last_frame(&opened));
    assert!(play(&["--as", "O", "--first", "O"], "").out.ends_with("\nYour move.\n"));
    assert!(last_frame(&play(&["--level=medium"], "l s")).contains("you are O · level hard"));
}

#[test]
fn a_seed_repeats_the_games_and_hard_loses_none() {
    let keys = "1 2 3 4 5 6 7 8 9 n 5 9 1 3 7 2 4 6 8 n ".repeat(10);
    let run = play(&["--level", "hard", "--seed", "7"], &keys);
    assert_eq!(run.out, play(&["--level", "hard", "--seed", "7"], &keys).out);
    assert!(last_frame(&run).contains("You 0 · ") && run.out.contains("The computer wins."));
}

#[test]
fn only_a_win_climbs_the_ladder() {
    let run = play(&["--ladder", "--seed", "3"], &"5 1 9 3 7 2 4 6 8 n ".repeat(60));
    let mut rung = 1;
    for frame in run.out.split("\n\n").skip(1) {
        assert!(
            frame.contains(&format!("ladder {rung} of 5, level {}\n", 25 * (rung - 1))),
            "{frame}"
        );
        rung += usize::from(frame.contains("You win"));
    }
    assert_eq!(rung, 5);
}

#[test]
fn hints_show_each_squares_result() {
    let frame = |keys| last_frame(&play(&["--two-players", "--hints"], keys)).to_owned();
    assert_eq!((frame("1").matches("loss in").count(), frame("1").matches("draw").count()), (7, 1));
    assert!(!frame("1 h").contains("loss"));
}

#[test]
fn other_boards_can_be_played() {
    let run = play(&["--two-players", "--size", "4x3", "--misere"], "10 1 11 2 12");
    assert!(last_frame(&run).contains("O wins!"));
}
