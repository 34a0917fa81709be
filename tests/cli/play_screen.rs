//! `play` on the full screen, through a pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::Pty;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";
const CTRL_L: &str = "\x0c";
const CTRL_Z: &str = "\x1a";

fn play(flags: &str) -> Pty {
    let mut game = Pty::run(&format!("exec \"$ttt\" play {flags}"), 80, 24);
    game.wait_for("");
    game
}

/// What stands on the board's lines, in reading order: marks, numbers and hints.
fn squares(screen: &str) -> Vec<&str> {
    let from_board = screen.lines().skip_while(|line| !line.contains("Draws")).skip(1);
    let board = from_board.take_while(|line| !line.contains(['.', ':']));
    let words = board.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
    words.filter(|word| !word.is_empty()).collect()
}

#[test]
fn arrows_numbers_and_enter_play_a_game() {
    let mut game = play("--two-players");
    assert!(game.text().contains("[ 5 ]") && !game.is_restored());
    game.press(&[UP, UP, LEFT, LEFT].concat()).wait_for("[ 1 ]");
    game.press(&[DOWN, DOWN, DOWN, RIGHT, RIGHT, RIGHT].concat()).wait_for("[ 9 ]");
    game.press("\r9").wait_for("Square 9 is taken.");
    let won = game.press("1728").wait_for("X wins!");
    assert_eq!(squares(&won).concat(), "OO3456XXX");
    assert!(won.matches("= X =").count() == 3 && won.contains("X 1 · O 0"));
    assert_eq!(squares(&game.press(" ").wait_for("X to move.")).concat(), "123456789");
}

#[test]
fn keys_typed_ahead_wait_for_the_computer() {
    let screen = play("--level hard").press("12").wait_for("The computer played 3.");
    assert_eq!(squares(&screen).concat(), "XXO4O6789");
}

#[test]
fn careful_blocks_and_wins_and_comes_after_easy() {
    let mut game = play("--level easy --seed 1 --size 5x5 --line 3");
    game.press("l").wait_for("level careful");
    let replied = game.press("1\r").wait_for("The computer played");
    let (second, gap) = if squares(&replied)[1..3] == ["2", "3"] { (2, 3) } else { (6, 11) };
    game.press(&format!("{second}\r")).wait_for(&format!("The computer played {gap}."));
}

#[test]
fn keys_with_ctrl_or_alt_change_nothing() {
    let mut game = play("--level hard");
    let before = game.press("1").wait_for("The computer played 5.");
    // Ctrl with L, \, ], U, N, S, F, H, Q and Space, then Alt with 3, n, q and Enter.
    game.press("\x0c\x1c\x1d\x15\x0e\x13\x06\x08\x11\0\x1b3\x1bn\x1bq\x1b\r");
    game.press(RIGHT).wait_for("[ 2 ]");
    assert_eq!(game.press(LEFT).wait_for("[ X ]"), before);
}

#[test]
fn ctrl_l_draws_the_screen_again() {
    let mut game = play("--two-players");
    let before = game.press("1").wait_for("O to move.");
    game.emulator.process(b"\x1b[2JA message from another program");
    assert_eq!(game.press(CTRL_L).wait_for("O to move."), before);
}

#[test]
fn pasted_text_is_not_run_as_keys() {
    let mut game = play("--two-players");
    game.press("1").wait_for("O to move.");
    let screen = game.paste("23 new\rquit").wait_for("Pasted text is ignored.");
    assert_eq!(squares(&screen).concat(), "X23456789");
    game.press("2").wait_for("X to move.");
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let script = "set -m; \"$ttt\" play --two-players; echo stopped with $?; read line; fg";
    let mut game = Pty::run(script, 80, 24);
    game.wait_for("X to move.");
    let before = game.press("1").wait_for("O to move.");
    let stopped = format!("stopped with {}", 128 + Signal::TSTP.as_raw());
    game.press(CTRL_Z).wait_until(|screen| screen.contains(&stopped));
    assert!(game.is_restored());
    assert_eq!(game.press("\r").wait_for("O to move."), before);
    game.press("2").wait_for("X to move.");
    assert!(game.press("q").wait_for_exit().success() && game.is_restored());
}

#[test]
fn every_way_out_restores_the_terminal() {
    for key in ["q", "\x1b", CTRL_C, "\x04"] {
        let mut game = play("");
        assert!(game.press(key).wait_for_exit().success() && game.is_restored());
        assert_eq!(game.text(), "You 0 · Computer 0 · Draws 0");
    }
    let mut game = play("");
    assert_eq!(game.signal(Signal::TERM).wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    assert!(game.is_restored());
}

#[test]
fn a_hang_up_ends_the_game_even_if_it_was_to_be_ignored() {
    let mut game = Pty::run("trap '' HUP; exec \"$ttt\" play", 80, 24);
    game.wait_for("Your move.");
    assert_eq!(game.signal(Signal::HUP).wait_for_exit().signal(), Some(Signal::HUP.as_raw()));
}

#[test]
fn a_small_terminal_gets_a_small_board_or_is_told_the_size_to_take() {
    let mut game = play("--two-players");
    let full = game.press("1").wait_for("O to move.");
    let small = game.resize(40, 13).wait_for("[X]");
    assert_eq!(squares(&small).concat(), "X23456789");
    for words in ["two players", "O to move.", "u undo", "f first"] {
        assert!(small.contains(words), "{small}");
    }

    let said = game.resize(20, 8).wait_until(|screen| screen.contains("quit."));
    assert_eq!(
        said.replace('\n', " "),
        "The terminal is too small. Make it 36x12, or press q to quit."
    );
    // Nobody should play blind. Ctrl-L shows when the other keys have been read.
    game.emulator.process(b"\x1b[2J");
    game.press(&["1n", CTRL_L].concat()).wait_until(|screen| screen.contains("quit."));
    assert_eq!(squares(&game.resize(36, 12).wait_for("[X]")).concat(), "X23456789");
    assert_eq!(game.resize(80, 24).wait_for("[ X ]"), full);
    game.resize(36, 11).wait_until(|screen| screen.contains("too small"));
    assert!(game.press("q").wait_for_exit().success());
}

#[test]
fn the_largest_boards_can_be_played_to_their_last_square() {
    for (width, height) in [(7, 7), (8, 8), (16, 4), (4, 16), (64, 1), (2, 32)] {
        let mut game = play(&format!("--size {width}x{height} --line 1"));
        let last = width * height;
        assert_eq!(squares(&game.text()).len(), last, "{}", game.text());
        game.press(&last.to_string()).wait_for(&format!("[{last}]"));
        assert!(game.press("\r").wait_for("You win").contains("=X="));
    }
}

#[test]
fn hard_says_when_it_is_not_sure_and_hints_show_what_is_unknown() {
    let mut game = play("--size 8x8 --line 4 --level hard --max-nodes 1 --hints");
    game.wait_for("[#1]");
    game.press("\r").wait_for("but is not sure that it is best. Your move.");
}

#[test]
fn a_line_runs_across_the_fold_of_a_long_row_or_column() {
    for (size, forward) in [("25x1", RIGHT), ("1x25", DOWN)] {
        let mut game = play(&format!("--size {size} --line 3 --two-players"));
        game.press(&["12\r25\r13\r1\r13", forward].concat()).wait_for("[14]");
        assert_eq!(game.press("\r").wait_for("X wins!").matches("=X=").count(), 3);
    }
}

#[test]
fn hints_on_5x5_fit_80_by_24() {
    let mut game = play("--size 5x5 --line 4 --two-players");
    game.press("7\r1\r8\r2\r9\r25\r").wait_for("[ O ]");
    let screen = game.press("h").wait_for("win in 1");
    let hints = ["win in", "draw", "loss in"].map(|hint| screen.matches(hint).count());
    assert_eq!((screen.matches("win in 1 ").count(), hints.iter().sum()), (2, 19), "{screen}");
    assert!(screen.contains("5x5, line 4") && screen.contains("─┼─"), "{screen}");
    assert!(!game.press("h").wait_until(|screen| !screen.contains("win in")).contains("loss"));
}

#[test]
fn a_long_search_shows_a_clock_and_keys_still_work() {
    // With no limit, these searches would take hours.
    let mut game = play("--size 12x5 --line 5 --level hard --max-nodes none");
    game.press("h").wait_for("Your move. Finding hints… ");
    game.press(RIGHT).wait_for("[31]");
    game.press("h").wait_for("Your move.\n");
    game.press("\r").wait_for("The computer is thinking… ");
    game.press("1\r").wait_for("Wait: the computer is still thinking");
    assert!(!squares(&game.press("u").wait_for("Your move.")).contains(&"X"));
    game.press("h").wait_for("Finding hints… ");
    assert!(game.press(CTRL_C).wait_for_exit().success() && game.is_restored());
}

#[test]
fn a_long_analysis_shows_progress_and_ends_on_ctrl_c() {
    // A job that a script starts in the background ignores Ctrl-C, and passes that on.
    let script = "exec env --default-signal=INT \"$ttt\" analyze --size 12x5 --line 5 --max-nodes none --moves 29";
    let mut analysis = Pty::run(script, 80, 24);
    analysis.wait_until(|screen| screen.contains("searching") && screen.contains("nodes"));
    assert_eq!(analysis.press(CTRL_C).wait_for_exit().signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn colour_obeys_no_color_and_a_dumb_terminal_gets_lines() {
    for (setting, coloured) in [("", true), ("NO_COLOR=1", false)] {
        let mut game = Pty::run(&format!("{setting} exec \"$ttt\" play"), 80, 24);
        game.wait_for("Your move.");
        assert_eq!(game.emulator.screen().cell(0, 1).unwrap().bold(), coloured);
    }
    let mut game = Pty::run("TERM=dumb exec \"$ttt\" play", 80, 24);
    game.wait_until(|screen| screen.contains("Enter a square") && screen.contains("Your move."));
    assert!(game.is_restored());
}

#[test]
fn a_table_is_not_written_to_a_terminal() {
    let mut solve = Pty::run("exec \"$ttt\" solve -o -", 80, 24);
    assert_eq!(solve.wait_for_exit().code(), Some(2));
    assert!(solve.text().contains("not a terminal"));
}
