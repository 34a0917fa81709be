//! Tables and the search, on boards beyond 3×3. docs/speed.md gives the figures.

#[path = "../common/mod.rs"]
mod common;
mod moves;
mod negamax;
mod wide;

use std::{hint::black_box, time::Instant};

use common::Run;
use criterion::SamplingMode;
use tic_tac_table::{
    Player, Verdict,
    mnk::{Board, Game, Oracle, Rules, Search, Solver, TableBuf},
};

fn rules(width: usize, height: usize) -> Rules {
    Rules::new(width, height, 4).expect("the rules are valid")
}

/// Unfinished boards from random games: `rounds` times, one for each number of marks from none
/// until three squares are left.
fn boards(rules: Rules, rounds: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(1);
    let with_marks = |marks: usize| loop {
        let mut squares: Vec<usize> = (0..rules.squares()).collect();
        random.shuffle(&mut squares);
        match Game::from_moves(rules, Player::X, squares.into_iter().take(marks)) {
            Ok(game) if !game.board().is_game_over() => return game.board(),
            _ => {}
        }
    };
    (0..rounds).flat_map(|_| 0..=rules.squares() - 3).map(with_marks).collect()
}

fn solve(run: &mut Run) {
    let rules = rules(4, 4);
    let mut group = run.criterion.benchmark_group("solve 4x4");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("table", |bencher| {
        bencher.iter(|| {
            let solved = TableBuf::solve(black_box(rules)).unwrap();
            let value = solved.as_table().evaluate(Board::empty(rules), Player::X);
            assert_eq!(value.map(|value| value.result()), Ok(Verdict::Draw));
        })
    });
    group.bench_function("negamax", |bencher| {
        bencher.iter(|| assert_eq!(negamax::memoised_negamax(), 0))
    });
    group.finish();
    if let Some((ours, theirs)) =
        run.median("solve 4x4", "table").zip(run.median("solve 4x4", "negamax"))
    {
        let (ours, theirs) = (ours / 1e6, theirs / 1e6);
        println!("solve 4x4: table {ours:.1} ms, negamax {theirs:.0} ms, {:.0}x\n", theirs / ours);
    }
}

/// What a node costs in a search that a user writes on `Board`, and in one on raw masks.
fn node(run: &mut Run) {
    fn count_nodes(board: Board, player: Player) -> u64 {
        if board.outcome().is_some() {
            return 1;
        }
        let after = board.available_moves().filter_map(|square| board.play(square, player).ok());
        1 + after.map(|next| count_nodes(next, player.opponent())).sum::<u64>()
    }
    let board = Board::parse(rules(4, 4), "X..O/.XO./.OX./X..O").expect("the board is valid");
    let [x, o] = Player::ALL.map(|player| board.mask(player) as u16);
    let nodes = negamax::count_nodes(x, o);
    assert_eq!(count_nodes(board, Player::X), nodes);

    let mut group = run.criterion.benchmark_group("node");
    group.bench_function("board", |bencher| {
        bencher.iter(|| count_nodes(black_box(board), Player::X))
    });
    group.bench_function("masks", |bencher| bencher.iter(|| negamax::count_nodes(black_box(x), o)));
    group.finish();
    if let Some((board, masks)) = run.median("node", "board").zip(run.median("node", "masks")) {
        let (board, masks) = (board / nodes as f64, masks / nodes as f64);
        println!("a node: Board {board:.1} ns, raw masks {masks:.1} ns, {:.1}x\n", board / masks);
    }
}

/// Every move's result on 5×5. These runs are long, so each is timed once.
fn analysis() {
    let (rules, player) = (rules(5, 5), Player::X);
    let mut search = Search::new(rules, vec![0; moves::words(rules)]).expect("it is normal play");
    let boards = boards(rules, 100);
    let analyze = |search: &mut Search<_>, board: Board| {
        _ = black_box(search.analyze(board, board.turn(player)))
    };
    let empty = moves::time_afresh(&mut search, Board::empty(rules), analyze);
    println!("5x5, every move on the empty board: {empty:.1?}, {} nodes", search.nodes());

    let afresh =
        boards.iter().map(|&board| moves::time_afresh(&mut search, board, analyze).as_secs_f64());
    let afresh = boards.len() as f64 / afresh.sum::<f64>();
    let (started, mut solver) = (Instant::now(), Solver::new(rules).expect("it is normal play"));
    for &board in &boards {
        black_box(solver.analyze(board, board.turn(player))).expect("it is in turn");
    }
    let kept = boards.len() as f64 / started.elapsed().as_secs_f64();
    println!(
        "5x5, every move: {kept:.0} positions a second by one Solver, {afresh:.0} forgetting all between them\n"
    );
}

fn main() {
    let mut run = Run::start();
    solve(&mut run);
    node(&mut run);
    for rules in [rules(4, 4), rules(5, 4), rules(5, 5)] {
        moves::compare(&mut run, rules, &boards(rules, 20));
    }
    analysis();
    wide::empty_boards();
    wide::positions();
    wide::deadlines();
}
