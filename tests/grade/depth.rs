//! Depth, and what is sampled and reported by it.

use std::collections::{HashMap, HashSet};

use tic_tac_table::{
    Player,
    grade::{Benchmark, Grader, Opponent, Plan, Reply, depth},
    mnk::{Board, BuiltIn, Oracle, Rules, Solver},
};

use crate::{benchmark, draw, lowest, minimax::Truth, perfect, rules};

const GAMES: [&str; 4] = ["3x3, line 3", "3x3, line 3, misère", "5x2, line 3", "7x1, line 2"];

fn after(board: Board, player: Player) -> impl Iterator<Item = Board> {
    board.available_moves().filter_map(move |square| board.play(square, player).ok())
}

/// How long the game lasts when the winner hurries and the loser delays.
fn plies(truth: &Truth, board: Board, known: &mut HashMap<Board, u8>) -> u8 {
    if let Some(&plies) = known.get(&board) {
        return plies;
    }
    let safe = after(board, board.turn(Player::X)).filter(|next| -truth.0[next] == truth.0[&board]);
    let lengths = safe.map(|next| 1 + plies(truth, next, known));
    let length = if truth.0[&board] == 1 { lengths.min() } else { lengths.max() };
    *known.entry(board).or_insert(length.unwrap_or(0))
}

/// The definition, row by row, for each unfinished board.
fn depths(rules: Rules) -> HashMap<Board, Option<u8>> {
    let (truth, mut known) = (Truth::of(rules), HashMap::new());
    let mut depth = |board: Board| {
        let mover = board.turn(Player::X);
        let can_win = |player| {
            let own = board.mask(player);
            let is_open = |line: u64| line & board.mask(Player::opponent(player)) == 0;
            let lacks_one = |line: u64| (line & !own).count_ones() == 1;
            !rules.is_misere() && rules.lines().any(|line| is_open(line) && lacks_one(line))
        };
        if !truth.allows_mistake(board) {
            None
        } else if can_win(mover) {
            Some(1)
        } else if can_win(mover.opponent()) {
            Some(2)
        } else if truth.0[&board] == 1 {
            Some(plies(&truth, board, &mut known))
        } else {
            let losing = after(board, mover).filter(|next| truth.0[next] == 1);
            losing.map(|next| 1 + plies(&truth, next, &mut known)).max()
        }
    };
    truth.0.keys().filter(|board| !board.is_game_over()).map(|&at| (at, depth(at))).collect()
}

#[test]
fn depth_and_the_samples_by_it_follow_the_definition() {
    for rules in GAMES.map(rules) {
        let (wanted, solver) = (depths(rules), Solver::new(rules).unwrap().for_batches());
        let (all, sample) = draw(&solver, 1, None, usize::MAX);
        assert!(sample.is_exhausted);
        let found = all.iter().map(|(game, analysis)| (game.board(), depth(rules, analysis)));
        assert!(all.len() == wanted.len() && HashMap::from_iter(found) == wanted, "{rules}");

        for least in [2, 3, 5, 200] {
            let deep = wanted.iter().filter(|&(_, &depth)| depth >= Some(least));
            let (drawn, _) = draw(&solver, 1, Some(least), usize::MAX);
            let drawn: HashSet<Board> = drawn.iter().map(|(game, _)| game.board()).collect();
            assert!(drawn == deep.map(|(&board, _)| board).collect(), "{rules}, {least}");
        }
    }
}

#[test]
fn the_report_counts_by_depth_with_careful_beside_random() {
    let (wanted, truth) = (depths(Rules::STANDARD), Truth::of(Rules::STANDARD));
    let report = benchmark(Rules::STANDARD, |_| {}).run(lowest).unwrap();
    for (depth, row) in (1..).zip(&report.by_depth) {
        let boards = wanted.keys().filter(|&board| wanted[board] == Some(depth));
        let is_right =
            |&&board: &&Board| !truth.is_mistake(board, board.available_moves().next().unwrap());
        assert_eq!(row.positions, boards.clone().count());
        assert_eq!(row.correct, boards.filter(is_right).count());
        // Careful takes a win and blocks a threat, and otherwise plays at random.
        let careful = if depth <= 2 { row.rate().and(Some(1.0)) } else { row.random_rate() };
        assert_eq!(row.careful_rate(), careful, "depth {depth}");
    }

    let deep = benchmark(Rules::STANDARD, |plan| plan.min_depth = Some(3)).run(perfect).unwrap();
    assert_eq!(deep.positions, wanted.values().filter(|&&depth| depth >= Some(3)).count());
    assert!(deep.is_perfect() && !deep.complete);
}

#[test]
fn a_longer_sample_begins_with_the_shorter_one() {
    let solver = Solver::new(rules("6x6, line 4")).unwrap().with_max_nodes(Some(300));
    let [(short, first), (long, second)] = [20, 60].map(|size| draw(&solver, 5, Some(3), size));
    assert!(long[..20] == short && (1..second.passed_over).contains(&first.passed_over));
}

#[test]
fn a_benchmark_takes_the_callers_positions_once_each() {
    let board = |text| Board::parse(Rules::STANDARD, text).unwrap();
    let given =
        ["X........", "X........", "XXXOO....", "XX.O....."].map(|text| (board(text), Player::O));
    let solver = Solver::new(Rules::STANDARD).unwrap();
    let mut benchmark =
        Benchmark::with_positions(solver, Plan::default(), given, |_, _| {}).unwrap();
    let report = benchmark.run(perfect).unwrap();
    assert!(report.positions == 2 && report.is_perfect() && report.sample_seed.is_none());
}

#[test]
fn each_recorded_answer_weighs_the_same() {
    let mut grader = Grader::new(Rules::STANDARD);
    for (text, squares) in [("X........", &[4, 4, 1, 4][..]), ("..X......", &[4])] {
        for &square in squares {
            let board = Board::parse(Rules::STANDARD, text).unwrap();
            grader.record(&mut BuiltIn, board, Player::O, Reply::square(square)).unwrap();
        }
    }
    let (report, mean) = (grader.report(), grader.report().mean_accuracy.unwrap());
    assert_eq!((report.accuracy.rate(), mean.share.rate, mean.passes), (Some(0.8), 0.8, 4));
}

#[test]
fn the_safe_opponent_picks_evenly_among_the_safe_moves_or_the_slowest_losses() {
    let truth = Truth::of(Rules::STANDARD);
    for &board in truth.0.keys().filter(|board| !board.is_game_over()) {
        let safe = board.available_moves().filter(|&square| !truth.is_mistake(board, square));
        let mut safe: Vec<usize> = safe.collect();
        let analysis = BuiltIn.analyze(board, board.turn(Player::X)).unwrap();
        if analysis.evaluation().result() == tic_tac_table::Verdict::Loss {
            safe = analysis.best_moves().collect();
        }
        let pick = |number| {
            let decided =
                Opponent::Safe.decide(&mut BuiltIn, board, board.turn(Player::X), || number);
            decided.unwrap().unwrap().square()
        };
        assert_eq!((0..safe.len() as u32).map(pick).collect::<Vec<_>>(), safe, "{board}");
    }
}

#[test]
fn the_safe_opponent_leads_to_more_games_than_hard() {
    let positions_met = |opponent| {
        let mut met = HashSet::new();
        let change =
            |plan: &mut Plan| (plan.sample, plan.games, plan.opponent) = (Some(1), 200, opponent);
        let report = benchmark(Rules::STANDARD, change).run(|board, player| {
            met.insert(board);
            Ok(BuiltIn.best_move(board, player).unwrap().into())
        });
        assert_eq!(report.unwrap().games.unwrap().map(|games| games.drawn), [200, 200]);
        met.len()
    };
    assert!(positions_met(Opponent::Safe) > 2 * positions_met(Opponent::Hard));
}
