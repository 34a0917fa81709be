//! The limits of nodes and time: what is proved is right, and the rest is said to be unknown.

use std::{cell::Cell, ops::ControlFlow, time::Duration};

use tic_tac_table::{
    Level, Player, Verdict,
    mnk::{Board, LookupError, MoveVerdict, Oracle, Rules, Search, Solver},
};

use crate::{board, random_board, rules, search::with_words};

fn limited(rules: Rules, nodes: u64) -> Search<Vec<u64>> {
    with_words(rules, 600).with_max_nodes(Some(nodes))
}

fn positions(rules: Rules, count: usize) -> Vec<(Board, Player)> {
    let mut random = fastrand::Rng::with_seed(11);
    let boards = (4..rules.squares().min(14))
        .cycle()
        .filter_map(|marks| random_board(rules, marks, &mut random));
    boards.map(|board| (board, board.turn(Player::X))).take(count).collect()
}

#[test]
fn only_large_boards_have_a_limit_by_default() {
    assert_eq!(rules(5, 5, 4).default_max_nodes(), None);
    let solver = Solver::new(rules(13, 2, 3)).unwrap();
    assert!(
        solver.max_nodes().is_some() && solver.max_nodes() == solver.rules().default_max_nodes()
    );
    assert_eq!(solver.with_max_nodes(None).clone().max_nodes(), None);

    let small = Solver::new(rules(4, 3, 3)).unwrap();
    let kept = small.clone().with_max_nodes(Some(5)).for_batches().clone();
    assert_eq!((kept.max_nodes(), kept.searches()), (Some(5), true));
    let table = small.for_batches().with_max_nodes(Some(5));
    assert_eq!((table.max_nodes(), table.searches()), (None, false));
}

#[test]
fn past_the_limit_each_question_fails_having_spent_no_more() {
    let (empty, player) = (Board::empty(rules(8, 8, 5)), Player::X);
    let mut search = limited(empty.rules(), 300);
    let errors = [
        search.evaluate(empty, player).err(),
        search.evaluate_moves(empty, player).err(),
        search.best_move(empty, player).err(),
        search.best_moves(empty, player).err(),
        search.best_line(empty, player).err(),
        search.analyze(empty, player).err(),
    ];
    assert_eq!((errors, search.nodes()), ([Some(LookupError::NodeLimit); 6], 6 * 300));

    search.clear();
    let analysis = search.analyze_partly(empty, player).unwrap();
    assert!(analysis.moves().eq((0..64).map(|square| (square, None))));
    assert_eq!(
        (analysis.evaluation(), analysis.best_move(), search.nodes()),
        (None, None, 2 * 300 + 300 / 4)
    );
    assert_eq!(
        [63, 64].map(|square| analysis.verdict(square)),
        [MoveVerdict::Unknown, MoveVerdict::Illegal]
    );
}

#[test]
fn a_partial_analysis_is_part_of_the_whole() {
    let rules = rules(5, 5, 4);
    let mut unlimited = with_words(rules, 1 << 14);
    let mut kinds = Vec::new();
    for (board, player) in positions(rules, 40) {
        let whole = unlimited.analyze(board, player).unwrap();
        assert_eq!(unlimited.analyze_partly(board, player), Ok(whole.clone().into()));
        for nodes in [0, 1, 30, 300, 3000] {
            let mut search = limited(rules, nodes);
            let part = search.analyze_partly(board, player).unwrap();
            assert!(search.nodes() <= 2 * nodes + nodes / 4);
            assert_eq!(part.complete(), search.analyze(board, player).ok());
            assert_eq!(part.evaluation(), search.evaluate(board, player).ok());
            assert!(part.evaluation().is_none_or(|value| value == whole.evaluation()));
            assert!(part.moves().map(|(square, _)| square).eq(board.available_moves()));
            for (square, value) in part.moves() {
                assert!(
                    value == part.of_move(square)
                        && (value.is_none() || value == whole.of_move(square))
                );
                let is_known = value.is_some() && part.evaluation().is_some();
                let verdict = if is_known { whole.verdict(square) } else { MoveVerdict::Unknown };
                assert_eq!(part.verdict(square), verdict);
                assert_eq!(part.best_moves().contains(square), verdict == MoveVerdict::Best);
                kinds.push((part.evaluation().is_some(), value.is_some()));
            }
            assert_eq!(
                part.best_move().is_some_and(|square| part.best_moves().contains(square)),
                !part.best_moves().is_empty()
            );
        }
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds.len(), 4, "positions and moves are each proved without the other");
}

#[test]
fn what_was_asked_before_changes_nothing() {
    for rules in [rules(6, 5, 4), rules(6, 6, 4)] {
        let mut used = limited(rules, 150);
        for (board, player) in positions(rules, 5).into_iter().cycle().take(20) {
            let (mut fresh, before) = (limited(rules, 150), used.nodes());
            assert_eq!(used.analyze_partly(board, player), fresh.analyze_partly(board, player));
            assert_eq!(used.nodes() - before, fresh.nodes());
        }
    }
}

#[test]
fn hard_says_when_it_guesses_and_avoids_what_it_sees_to_lose() {
    let eight = rules(8, 8, 5);
    let decide = |nodes, level, text: &str| {
        let board = board(eight, &format!("{text:.<64}"));
        let mut search = limited(eight, nodes);
        let decision = search.decide(level, board, Player::X, || 0).unwrap().unwrap();
        assert!(search.nodes() <= nodes + nodes / 4);
        assert_eq!(search.choose_move(level, board, Player::X, || 0), Ok(Some(decision.square())));
        (decision.square(), decision.is_guess())
    };
    assert_eq!(decide(100, Level::Hard, ""), (27, true));
    assert_eq!(decide(100, Level::Careful, ""), (0, false));
    assert_eq!(decide(100, Level::Hard, "OOOO....XXXX"), (12, false));
    assert_eq!(decide(0, Level::Hard, "OOOO....XXXX"), (12, false));
    assert_eq!(decide(0, Level::Hard, "OOOO....XX.X.X"), (4, false));
    // The centre promises most, but O's open three must be stopped.
    let (square, is_guess) = decide(2000, Level::Hard, &format!("{:.<56}X.X....X", "..OOO"));
    assert!(is_guess && [1, 5].contains(&square), "{square}");
}

#[test]
fn hard_takes_a_win_that_it_cannot_prove_the_fastest() {
    let rules = rules(6, 6, 4);
    let board = board(rules, "X...O.........................X.....");
    let mut search = with_words(rules, 1 << 16);
    search.evaluate(board, Player::O).unwrap();
    let mut cut_short = with_words(rules, 1 << 16).with_max_nodes(Some(search.nodes() - 1));
    let decision = cut_short.decide(Level::Hard, board, Player::O, || 0).unwrap().unwrap();
    let reply = search.evaluate(board.play(decision.square(), Player::O).unwrap(), Player::X);
    assert_eq!((decision.is_guess(), reply.unwrap().result()), (true, Verdict::Loss));
}

#[test]
fn being_stopped_is_never_taken_for_unknown() {
    let empty = Board::empty(rules(8, 8, 5));
    let solver = Solver::new(empty.rules()).unwrap().without_book().with_max_nodes(Some(10_000));
    let mut solver = solver.watch_search(|_| ControlFlow::Break(()));
    assert_eq!(solver.analyze_partly(empty, Player::X), Err(LookupError::Stopped));
    assert_eq!(solver.decide(Level::Hard, empty, Player::X, || 0), Err(LookupError::Stopped));
}

#[test]
fn ranks_follow_the_values_and_begin_with_a_move_of_hards() {
    for rules in [rules(3, 3, 3), rules(4, 4, 4), rules(4, 4, 3).with_misere(true), rules(5, 5, 4)]
    {
        let mut solver = Solver::new(rules).unwrap();
        for (board, player) in positions(rules, 30) {
            let analysis = solver.analyze(board, player).unwrap();
            let mut ranking: Vec<usize> = analysis.ranking().collect();
            assert!(ranking.is_sorted_by(|&a, &b| analysis.of_move(a) >= analysis.of_move(b)));
            let hard = |random| solver.choose_move(Level::Hard, board, player, || random).unwrap();
            assert!((0..8).map(hard).any(|square| square == ranking.first().copied()), "{board}");
            ranking.sort();
            assert!(ranking.into_iter().eq(analysis.moves().map(|(square, _)| square)));
        }
    }
}

#[test]
fn an_unproved_move_ranks_below_a_draw_and_above_a_loss() {
    let rules = rules(8, 8, 5);
    let threatened = board(rules, &format!("{:.<56}X.X....X", "..OOO"));
    let analysis = limited(rules, 2000).analyze_partly(threatened, Player::X).unwrap();
    let ranking: Vec<usize> = analysis.ranking().collect();
    assert!([1, 5].contains(&ranking[0]) && analysis.of_move(ranking[0]).is_none(), "{ranking:?}");
    assert_eq!(analysis.of_move(ranking[57]).map(|value| value.result()), Some(Verdict::Loss));
}

thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });

/// Its clock gains a millisecond each time that it is read, so no test depends on the machine.
fn timed(rules: Rules, millis: u64) -> Search<Vec<u64>> {
    let clock = || Duration::from_millis(READINGS.replace(READINGS.get() + 1));
    with_words(rules, 1 << 14).with_max_time(Duration::from_millis(millis), clock)
}

#[test]
fn a_limit_of_time_holds_for_the_whole_of_each_call() {
    let (empty, player) = (Board::empty(rules(8, 8, 5)), Player::X);
    let late = Some(LookupError::TimeLimit);
    type Call<'a> = &'a dyn Fn(&mut Search<Vec<u64>>) -> Option<LookupError>;
    let calls: [(Call, _); 7] = [
        (&|search| search.evaluate(empty, player).err(), late),
        (&|search| search.best_move(empty, player).err(), late),
        (&|search| search.best_moves(empty, player).err(), late),
        (&|search| search.best_line(empty, player).err(), late),
        (&|search| search.analyze(empty, player).err(), late),
        (&|search| search.analyze_partly(empty, player).err(), None),
        (&|search| search.decide(Level::Hard, empty, player, || 0).err(), None),
    ];
    let mut search = timed(empty.rules(), 1000);
    for (call, error) in calls {
        let before = READINGS.get();
        assert_eq!(call(&mut search), error);
        // Giving up on each move reads the clock a little more.
        assert!((1000..1150).contains(&(READINGS.get() - before)), "{}", READINGS.get() - before);
    }
    assert_eq!(timed(empty.rules(), 0).evaluate(empty, player).err(), late);
}

#[test]
fn the_moves_of_a_line_share_the_time() {
    let empty = Board::empty(rules(6, 6, 5));
    let before = READINGS.get();
    assert_eq!(timed(empty.rules(), 1 << 30).best_line(empty, Player::X).unwrap().len(), 36);
    let mut hurried = timed(empty.rules(), READINGS.get() - before - 2);
    assert!(hurried.best_move(empty, Player::X).is_ok());
    hurried.clear();
    assert_eq!(hurried.best_line(empty, Player::X), Err(LookupError::TimeLimit));
}

#[test]
fn with_little_time_hard_takes_a_win_or_holds_before_it_proves_a_move_best() {
    let rules = rules(6, 6, 4);
    let mut exact = with_words(rules, 1 << 16);
    let [hurried, with_little] = [0, 80].map(|millis| {
        let is_mistake = |&(board, player): &(Board, Player)| {
            let decision = timed(rules, millis).decide(Level::Hard, board, player, || 0).unwrap();
            decision.filter(|decision| decision.is_guess()).is_some_and(|guess| {
                !exact.analyze(board, player).unwrap().verdict(guess.square()).is_safe()
            })
        };
        positions(rules, 400).into_iter().filter(is_mistake).count()
    });
    assert!(with_little <= 10 && 4 * with_little < hurried, "{with_little} and {hurried}");
}

#[test]
fn time_replaces_only_the_default_limit_of_nodes() {
    let (solver, hour) =
        (Solver::new(rules(8, 8, 5)).unwrap().without_book(), Duration::from_secs(3600));
    assert_eq!(solver.clone().with_max_time(hour).max_nodes(), None);
    let mut both = solver.clone().with_max_nodes(Some(9)).with_max_time(hour).clone();
    let empty = Board::empty(both.rules());
    assert_eq!(both.evaluate(empty, Player::X), Err(LookupError::NodeLimit));
    let mut hurried = solver.with_max_time(Duration::from_nanos(1)).clone();
    assert_eq!(hurried.evaluate(empty, Player::X), Err(LookupError::TimeLimit));
}

#[test]
fn a_move_that_is_asked_alone_gets_its_true_verdict_more_often() {
    for (rules, nodes) in [(rules(4, 4, 3), 20), (rules(5, 4, 4), 60), (rules(6, 5, 4), 150)] {
        let (mut whole, mut short) = (with_words(rules, 60_000), limited(rules, nodes));
        let (mut together, mut alone) = (0, 0);
        for (board, player) in positions(rules, 30) {
            let (truth, shared) = (
                whole.analyze(board, player).unwrap(),
                short.analyze_partly(board, player).unwrap(),
            );
            for square in 0..=rules.squares() {
                assert_eq!(
                    whole.analyze_move(board, player, square).unwrap().verdict(square),
                    truth.verdict(square)
                );
                let found = short.analyze_move(board, player, square).unwrap();
                assert!(
                    [truth.verdict(square), MoveVerdict::Unknown].contains(&found.verdict(square))
                );
                assert!(found.evaluation().is_none_or(|value| value == truth.evaluation()));
                assert!(
                    found.of_move(square).is_none_or(|value| Some(value) == truth.of_move(square))
                );
                together += usize::from(shared.verdict(square) != MoveVerdict::Unknown);
                alone += usize::from(found.verdict(square) != MoveVerdict::Unknown);
            }
        }
        assert!(alone > together, "{rules}: {alone} and {together}");
    }
}

#[test]
fn a_win_in_one_is_proved_under_any_limit() {
    let board = board(rules(8, 8, 5), &format!("{:.<56}XXXX....", "OOO...O"));
    for mut search in [limited(board.rules(), 0), timed(board.rules(), 0)] {
        assert_eq!(search.evaluate(board, Player::X).unwrap().to_string(), "win in 1");
        assert!(search.best_moves(board, Player::X).unwrap().eq([60]));
        assert_eq!(search.analyze_partly(board, Player::X).unwrap().best_move(), Some(60));
        let decision = search.decide(Level::Hard, board, Player::X, || 0).unwrap().unwrap();
        assert_eq!((decision.square(), decision.is_guess()), (60, false));
    }
}

#[test]
fn a_server_sets_each_deadline_and_gets_a_move_even_when_it_has_passed() {
    let mut solver = Solver::new(rules(7, 7, 5)).unwrap();
    let empty = Board::empty(solver.rules());
    solver.set_max_time(Duration::ZERO);
    assert_eq!(solver.choose_move(Level::Hard, empty, Player::X, || 0), Ok(Some(24)));
    assert_eq!(solver.evaluate(empty, Player::X), Err(LookupError::TimeLimit));
    solver.set_max_time(Duration::from_secs(3600));
    assert!(solver.evaluate(empty, Player::X).is_ok());
}

#[test]
fn under_a_limit_of_time_asking_again_fills_in_the_hints() {
    let board = board(rules(7, 7, 5), &format!("{:.<49}", format!("{:.>25}", "O.......X")));
    let mut search = timed(board.rules(), 300);
    let mut unknown = || {
        let analysis = search.analyze_partly(board, Player::X).unwrap();
        analysis.moves().filter(|(_, value)| value.is_none()).count()
    };
    let counts = Vec::from_iter((0..60).map(|_| unknown()));
    assert!(counts[0] > 0 && counts[59] == 0, "{counts:?}");
}

#[test]
fn a_guess_varies_by_the_boards_symmetries() {
    let empty = Board::empty(rules(8, 8, 5));
    let guesses =
        crate::oracles::choices(&mut limited(empty.rules(), 10), Level::Hard, empty, Player::X);
    assert!(guesses.into_iter().eq([27, 28, 35, 36]));
}

#[test]
fn a_hint_that_was_given_stays_though_the_memory_drops_its_proof() {
    let board = board(rules(6, 6, 4), &".".repeat(36));
    let clock = || Duration::from_millis(READINGS.replace(READINGS.get() + 1));
    let mut search = with_words(board.rules(), 600).with_max_time(Duration::from_secs(2), clock);
    let mut known = || {
        let analysis = search.analyze_partly(board, Player::X).unwrap();
        analysis.moves().filter(|(_, value)| value.is_some()).count()
    };
    let counts = Vec::from_iter((0..20).map(|_| known()));
    assert!(counts.is_sorted() && counts[0] < counts[19], "{counts:?}");
}
