//! What a run asks, and what it makes of the replies.

use std::{collections::HashSet, time::Duration};

use tic_tac_table::{
    Level, Player, Verdict,
    grade::{Baseline, Grader, Reason, Reply, ReplyReader},
    mnk::{Board, BuiltIn, Game, LookupError, Oracle, Rules, Solver},
};

use crate::{benchmark, lowest, marks, minimax::Truth, perfect, random, rules};

#[test]
fn a_small_game_is_asked_whole_and_agrees_with_minimax() {
    for rules in ["3x3, line 3, misère", "4x2, line 3", "7x1, line 2"].map(rules) {
        let truth = Truth::of(rules);
        let unfinished = || truth.0.keys().copied().filter(|board| !board.is_game_over());
        let errs =
            |&board: &Board| truth.is_mistake(board, board.available_moves().next().unwrap());
        let report = benchmark(rules, |_| {}).run(lowest).unwrap();
        assert!(report.complete && report.sample_seed.is_none() && !report.is_perfect());
        assert_eq!(report.positions, unfinished().count());
        assert_eq!(report.mistakes, unfinished().filter(errs).count());
        for (number, row) in report.by_move.iter().enumerate() {
            let asked = unfinished().filter(|&board| marks(board) == number);
            assert_eq!(row.positions, asked.filter(|&board| truth.allows_mistake(board)).count());
        }
        assert!(report.to_string().contains("best is "));
    }
}

#[test]
fn a_large_game_is_sampled_and_judged_on_what_was_asked() {
    let rules = rules("4x3, line 3");
    let mut benchmark = benchmark(rules, |plan| plan.games = 5);
    let solver = Solver::new(rules).unwrap();
    let report = benchmark.run(Baseline::Search.player(&solver, 0).unwrap()).unwrap();
    assert_eq!((report.positions, report.accuracy.correct, report.slower), (1000, 1000, 0));
    assert!(report.is_perfect() && !report.complete && report.sample_seed == Some(0));
    assert!(report.timing.unwrap().nodes.unwrap().worst > 1);

    let [first, second] = report.games.unwrap();
    assert_eq!((first.won, first.perfect_result), (5, Some(Verdict::Win)));
    assert_eq!((second.lost, second.perfect_result), (5, Some(Verdict::Loss)));
    let text = report.to_string();
    assert!(text.contains("perfect play loses too") && !text.contains("none exists"), "{text}");

    let weak = benchmark.run(lowest).unwrap();
    assert!(weak.mistakes > 100 && !weak.is_perfect() && weak.timing.unwrap().nodes.is_none());
}

#[test]
fn late_positions_come_first_and_some_of_each_move_come_twice() {
    let (mut asked, mut benchmark) = (Vec::new(), benchmark(Rules::STANDARD, |_| {}));
    let report = benchmark.run(|board, player| {
        asked.push(board);
        perfect(board, player)
    });
    let (once, again) = asked.split_at(4520);
    assert!(once.is_sorted_by_key(|&board| 9 - marks(board)));
    assert_eq!(again.iter().map(|&board| marks(board)).collect::<HashSet<_>>().len(), 9);
    assert_eq!(asked.len(), benchmark.most_calls());
    let consistency = report.unwrap().consistency;
    assert_eq!((consistency.positions, consistency.varies()), (200, false));
}

#[test]
fn with_one_pass_no_position_is_asked_twice_even_in_games() {
    let mut asked = HashSet::new();
    let change =
        |plan: &mut crate::Plan| (plan.sample, plan.repeat, plan.games) = (Some(50), 1, 20);
    let report = benchmark(Rules::STANDARD, change).run(|board, player| {
        assert!(asked.insert(board));
        perfect(board, player)
    });
    assert_eq!(report.unwrap().games.unwrap().map(|games| games.drawn), [20, 20]);
}

#[test]
fn unreadable_replies_are_shown_and_counted_apart() {
    let reader = ReplyReader::new(Rules::STANDARD);
    let mut benchmark = benchmark(Rules::STANDARD, |_| {});
    let half = |board, player| match player {
        Player::X => perfect(board, player),
        Player::O => Ok(reader.read("pass\x1b")),
    };
    let report = benchmark.run(half).unwrap();
    assert!(report.accuracy.rate() < Some(0.6) && report.accuracy.readable_rate() == Some(1.0));
    assert!(report.stopped.is_none() && report.to_string().contains(r#"was "pass\u{1b}", to "#));
    let stop = benchmark.run(|_, _| Ok(reader.read("pass"))).unwrap().stopped.unwrap();
    assert!(stop.reason == Reason::Unreadable && stop.message.contains("(1, 1)"));
}

#[test]
fn nothing_is_claimed_of_a_player_whose_answers_vary() {
    let hard = Baseline::Level(Level::Hard).player(&Solver::new(Rules::STANDARD).unwrap(), 1);
    let report = benchmark(Rules::STANDARD, |_| {}).run(hard.unwrap()).unwrap();
    assert!(report.is_perfect() && report.consistency.varies());
    let text = report.to_string();
    assert!(text.contains("Its answers vary") && !text.contains("none exists"), "{text}");
    assert!(!text.contains("Shortest"), "{text}");
}

#[test]
fn a_mistake_at_the_second_asking_fails_but_leaves_the_accuracy() {
    let mut seen = HashSet::new();
    let tiring = |board, player| match seen.insert(board) {
        true => perfect(board, player),
        false => lowest(board, player),
    };
    let report = benchmark(Rules::STANDARD, |_| {}).run(tiring).unwrap();
    assert_eq!((report.mistakes, report.accuracy.rate()), (0, Some(1.0)));
    assert!(report.consistency.wrong_answers > 0 && !report.is_perfect());
}

#[test]
fn a_loss_that_it_shows_is_a_real_game() {
    let rules = rules("4x3, line 3");
    let mut benchmark = benchmark(rules, |plan| (plan.sample, plan.games) = (Some(10), 30));
    let report = benchmark.run(random(1)).unwrap();
    assert!(report.games.unwrap()[1].lost > 0);
    let game = Game::from_moves(rules, Player::X, report.shortest_loss.second.unwrap()).unwrap();
    assert!(game.board().has_won(Player::X));
}

#[test]
fn times_leave_out_the_warm_up_and_the_second_asking() {
    let mut calls = 0;
    let mut benchmark = benchmark(Rules::STANDARD, |plan| plan.sample = Some(210));
    let report = benchmark.run(|board, player| {
        calls += 1;
        let micros = if (11..=210).contains(&calls) { 211 - calls } else { 1_000_000 };
        Ok(perfect(board, player)?.with_time(Duration::from_micros(micros)).with_nodes(micros))
    });
    let report = report.unwrap();
    let (timing, times) = (report.timing.unwrap(), report.timing.unwrap().player);
    assert_eq!((timing.moves, timing.warm_up), (200, 10));
    assert_eq!(
        [times.median, times.p99, times.worst].map(|time| time.as_micros()),
        [100, 198, 200]
    );
    assert_eq!((times.mean.as_nanos(), timing.nodes.unwrap().mean), (100_500, 100.5));
    assert_eq!(report.worst_time, Some(Duration::from_secs(1)));
    assert_eq!(report.mean_time, Some(Duration::from_micros(10_020_100) / 210));
}

#[test]
fn recorded_replies_tell_illegal_from_unreadable() {
    let rules = rules("4x4, line 4");
    let (mut solver, mut grader) = (Solver::new(rules).unwrap(), Grader::new(rules));
    assert!(!grader.report().is_perfect());
    let after = |square| Board::empty(rules).play(square, Player::X).unwrap();
    grader.record(&mut solver, after(0), Player::O, Reply::square(5)).unwrap();
    assert!(grader.report().is_perfect() && !grader.report().complete);

    let replies = [Reply::square(1), Reply::square(16), Reply::illegal(), Reply::unreadable()];
    for (square, reply) in (1..).zip(replies) {
        grader.record(&mut solver, after(square), Player::O, reply).unwrap();
    }
    let report = grader.report();
    assert_eq!((report.positions, report.illegal, report.unreadable), (5, 4, 1));

    let other =
        grader.record(&mut BuiltIn, Board::empty(BuiltIn.rules()), Player::X, Reply::square(1));
    assert_eq!(other, Err(LookupError::OtherRules));
}

#[test]
fn baselines_parse_and_search_refuses_misere() {
    for text in ["search", "careful", "hard", "75"] {
        assert_eq!(text.parse::<Baseline>().unwrap().to_string(), text);
    }
    assert_eq!("Random".parse(), Ok(Baseline::Level(Level::Easy)));
    assert!("101".parse::<Baseline>().is_err());
    let misere = Solver::new(Rules::STANDARD.with_misere(true)).unwrap();
    assert!(Baseline::Search.player(&misere, 0).is_err());
}
