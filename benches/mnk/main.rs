//! The solver and the reader for other boards, beside search. docs/speed.md gives the figures.

#[path = "../common/mod.rs"]
mod common;
mod search;

use std::hint::black_box;

use common::Run;
use criterion::SamplingMode;
use tic_tac_table::{
    Player, Verdict,
    mnk::{Board, Rules, TableBuf},
};

const POSITIONS: usize = 240;

/// Unfinished positions from random play, as many with each number of marks from 4 to 15.
fn positions(rules: Rules) -> Vec<(Board, Player)> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut with_marks = |marks: usize| loop {
        let mut squares: Vec<usize> = (0..16).collect();
        random.shuffle(&mut squares);
        let play = |board: Board, &square: &usize| board.play(square, board.turn(Player::X));
        match squares[..marks].iter().try_fold(Board::empty(rules), play) {
            Ok(board) if !board.is_game_over() => return (board, board.turn(Player::X)),
            _ => {}
        }
    };
    (4..16).cycle().take(POSITIONS).map(&mut with_marks).collect()
}

fn main() {
    let rules = Rules::new(4, 4, 4).expect("the rules are valid");
    let solve = || {
        let solved = TableBuf::solve(black_box(rules));
        let value = solved.as_table().evaluate(Board::empty(rules), Player::X);
        assert_eq!(value.map(|value| value.result()), Ok(Verdict::Draw));
        solved
    };
    let solved = solve();
    let table = solved.as_table();
    let read = |(board, player): (Board, Player)| table.best_move(board, player).ok().flatten();
    let search = |(board, player): (Board, Player)| {
        Some(search::alpha_beta(board.mask(player) as u16, board.mask(player.opponent()) as u16))
    };
    let positions = positions(rules);
    for &(board, player) in &positions {
        let best: Vec<_> =
            table.best_moves(board, player).expect("it is in turn").map(Some).collect();
        assert!(
            best.contains(&read((board, player))) && best.contains(&search((board, player))),
            "{board}"
        );
    }

    let mut run = Run::start();
    let mut group = run.criterion.benchmark_group("solve 4x4");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("table", |bencher| bencher.iter(solve));
    group.bench_function("search", |bencher| {
        bencher.iter(|| assert_eq!(search::memoised_negamax(), 0))
    });
    group.finish();

    let mut group = run.criterion.benchmark_group("move 4x4");
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    let all = || black_box(&positions).iter().copied();
    group.bench_function("table", |bencher| bencher.iter(|| all().filter_map(read).sum::<usize>()));
    group.bench_function("search", |bencher| {
        bencher.iter(|| all().filter_map(search).sum::<usize>())
    });
    group.finish();

    for (group, count) in [("solve 4x4", 1.0), ("move 4x4", POSITIONS as f64)] {
        if let Some((ours, theirs)) = run.median(group, "table").zip(run.median(group, "search")) {
            let micros = |nanos: f64| nanos / count / 1000.0;
            println!(
                "{group}: table {:.2} µs, search {:.2} µs, {:.0}x",
                micros(ours),
                micros(theirs),
                theirs / ours
            );
        }
    }
}
