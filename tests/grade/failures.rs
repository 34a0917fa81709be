//! Players that stop.

use tic_tac_table::{
    Player,
    grade::{Reason, Reply, Report, Stop},
    mnk::{Board, Rules},
};

use crate::{benchmark, marks, perfect};

/// A perfect player that fails in the 10 positions of the first two moves.
fn run(reason: Reason, keep_going: usize, games: usize) -> Report {
    let player = |board: Board, player: Player| -> Result<Reply, Stop> {
        if marks(board) < 2 { Err(Stop::new(reason, "too hard")) } else { perfect(board, player) }
    };
    let mut benchmark =
        benchmark(Rules::STANDARD, |plan| (plan.keep_going, plan.games) = (keep_going, games));
    benchmark.run(player).unwrap()
}

#[test]
fn a_stop_ends_the_run_and_says_where() {
    let report = run(Reason::Timeout, 0, 5);
    assert!(report.positions == 4510 && !report.is_perfect() && report.games.is_none());
    assert!(report.to_string().starts_with("Stopped early: timeout."));
    let stop = report.stopped.unwrap();
    assert_eq!(stop.reason, Reason::Timeout);
    assert_eq!(stop.message, "stopped at \"X........ O\", after 4510 answers: too hard");
}

#[test]
fn keeping_going_counts_each_failure_against_its_position() {
    for reason in [Reason::Crash, Reason::Timeout] {
        let report = run(reason, 100, 5);
        assert!(report.complete && report.stopped.is_none() && !report.is_perfect());
        assert_eq!((report.illegal, report.failed, report.accuracy.correct), (10, 10, 3191 - 9));
        assert_eq!(report.games.unwrap().map(|games| games.lost), [5, 5]);
    }
}

#[test]
fn keeping_going_has_a_limit_and_is_only_for_crashes_and_timeouts() {
    let report = run(Reason::Crash, 3, 0);
    assert_eq!((report.failed, report.stopped.unwrap().reason), (3, Reason::TooManyFailures));
    for reason in [Reason::Interrupted, Reason::ExtraOutput] {
        let report = run(reason, 100, 0);
        assert_eq!((report.failed, report.stopped.unwrap().reason), (0, reason));
    }
}

#[test]
fn the_answer_after_a_failure_is_a_warm_up() {
    let mut calls = 0;
    let mut benchmark = benchmark(Rules::STANDARD, |plan| plan.keep_going = 1);
    let report = benchmark.run(|board, player| {
        calls += 1;
        if calls == 50 { Err(Stop::new(Reason::Crash, "")) } else { perfect(board, player) }
    });
    let timing = report.unwrap().timing.unwrap();
    assert_eq!((timing.moves, timing.warm_up), (4520 - 12, 11));
}

#[test]
fn a_crash_after_the_first_pass_is_not_perfect() {
    let mut calls = 0;
    let report = benchmark(Rules::STANDARD, |_| {}).run(|board, player| {
        calls += 1;
        if calls > 4520 { Err(Stop::new(Reason::Crash, "")) } else { perfect(board, player) }
    });
    assert!(report.is_ok_and(|report| report.complete && !report.is_perfect()));
}

#[test]
fn a_log_gets_each_judgement_and_can_end_the_run() {
    let (sender, judged) = std::sync::mpsc::channel();
    let mut benchmark =
        benchmark(Rules::STANDARD, |plan| plan.repeat = 2).with_log(move |judged| {
            sender.send(judged.verdict).unwrap();
            if judged.pass == Some(2) {
                Err(Stop::new(Reason::CannotWrite, "full"))
            } else {
                Ok(())
            }
        });
    assert_eq!(benchmark.run(perfect).unwrap().stopped.unwrap().message, "full");
    assert_eq!(judged.try_iter().filter(|verdict| verdict.is_safe()).count(), 4521);
}
