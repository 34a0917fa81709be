//! `best_move` from a table, and from a search that starts each question knowing nothing.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::SamplingMode;
use tic_tac_table::{
    Player,
    mnk::{Board, Oracle, Rules, Search, TableBuf},
};

use crate::common::Run;

/// Enough memory that more does not help one question.
pub fn words(rules: Rules) -> usize {
    1 << (rules.squares() - 9)
}

/// The time that a question takes. Clearing the memory before it is not counted.
pub fn time_afresh(
    search: &mut Search<Vec<u64>>,
    board: Board,
    ask: impl Fn(&mut Search<Vec<u64>>, Board),
) -> Duration {
    search.clear();
    let started = Instant::now();
    ask(search, black_box(board));
    started.elapsed()
}

fn best_move(oracle: &mut impl Oracle, board: Board) -> Option<usize> {
    black_box(oracle.best_move(board, board.turn(Player::X))).expect("it is in turn")
}

/// The time of the slowest board, each taken at the best of five so that noise is left out.
fn worst(boards: &[Board], mut time: impl FnMut(Board) -> Duration) -> Duration {
    boards.iter().filter_map(|&board| (0..5).map(|_| time(board)).min()).max().unwrap_or_default()
}

pub fn compare(run: &mut Run, rules: Rules, boards: &[Board]) {
    let name = format!("move {}x{}", rules.width(), rules.height());
    let mut search = Search::new(rules, vec![0; words(rules)]).expect("it is normal play");
    let solved = TableBuf::solve(rules).ok();
    let mut group = run.criterion.benchmark_group(&name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);

    let mut worst_cases = Vec::new();
    if let Some(mut table) = solved.as_ref().map(TableBuf::as_table) {
        for &board in boards {
            assert_eq!(best_move(&mut table, board), best_move(&mut search, board), "{board}");
        }
        group.bench_function("table", |bencher| {
            bencher.iter(|| {
                black_box(boards).iter().filter_map(|&board| best_move(&mut table, board)).count()
            })
        });
        let time = |board| {
            let started = Instant::now();
            (0..100).for_each(|_| _ = best_move(&mut table, black_box(board)));
            started.elapsed() / 100
        };
        worst_cases.push(("table", worst(boards, time)));
    }

    let mut time =
        |board| time_afresh(&mut search, board, |search, board| _ = best_move(search, board));
    group.bench_function("search", |bencher| {
        bencher
            .iter_custom(|rounds| (0..rounds).flat_map(|_| boards).map(|&board| time(board)).sum())
    });
    worst_cases.push(("search", worst(boards, time)));
    group.finish();

    for (oracle, worst) in worst_cases {
        if let Some(total) = run.median(&name, oracle) {
            let mean = total / boards.len() as f64 / 1e3;
            println!("{name}: {oracle} {mean:.2} µs on average, {worst:.2?} at worst");
        }
    }
    println!();
}
