//! Benchmarks Monte Carlo tree search and alpha-beta at several budgets.
//!
//! `cargo run --release -p mcts` prints a table for MCTS on 3×3.
//! With `-- FILE.svg` it plots accuracy against time on 4×4, 5×5 and 6×6 instead.

mod alpha_beta;
mod mcts;
mod plot;

use std::{env, error::Error, path::Path};

use fastrand::Rng;
use plot::{Corner, Panel, Point, Series};
use tic_tac_table::{
    Level,
    grade::{Baseline, Benchmark, Plan, Report},
    mnk::{Rules, Solver},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    match env::args_os().nth(1) {
        None => print_table(),
        Some(path) => {
            let panels = [4, 5, 6].map(|side| measure(Rules::new(side, side, 4)?));
            plot::write(Path::new(&path), &panels.into_iter().collect::<Result<Vec<_>>>()?)
        }
    }
}

fn run_mcts(benchmark: &mut Benchmark, playouts: u32) -> Result<Report> {
    let mut random = Rng::with_seed(1);
    Ok(benchmark
        .run(|board, mover| Ok(mcts::choose(board, mover, playouts, &mut random).into()))?)
}

fn print_table() -> Result<()> {
    let mut plan = Plan::default();
    plan.repeat = 3;
    plan.games = 1000;
    let mut benchmark = Benchmark::new(Solver::new(Rules::STANDARD)?, plan)?;
    println!("| playouts | accuracy | games lost moving first | games lost moving second |");
    println!("|---|---|---|---|");
    for playouts in [10, 30, 100, 300, 1000] {
        let report = run_mcts(&mut benchmark, playouts)?;
        let games = report.games.into_iter().flatten().filter_map(|games| games.share_lost());
        print!("| {playouts} |");
        for share in report.mean_accuracy.map(|mean| mean.share).into_iter().chain(games) {
            let [rate, low, high] = [share.rate, share.low, share.high].map(|part| 100.0 * part);
            print!(" {rate:.1}% ({low:.1} to {high:.1}) |");
        }
        println!();
    }
    Ok(())
}

/// Runs every player on one sample, which has no wins in one or forced blocks.
fn measure(rules: Rules) -> Result<Panel> {
    let solver = Solver::new(rules)?.for_batches();
    let mut plan = Plan::default();
    plan.sample = Some(500);
    plan.min_depth = Some(3);
    let mut benchmark = Benchmark::new(solver.clone(), plan)?;
    println!(
        "{rules}: {} positions, {} passed over",
        benchmark.positions(),
        benchmark.passed_over()
    );

    let mut playouts = Series { name: "MCTS, by playouts", is_curve: true, points: Vec::new() };
    for count in [30, 100, 300, 1000, 3000] {
        let report = run_mcts(&mut benchmark, count)?;
        playouts.points.push(point("MCTS", count.to_string(), Corner::BelowRight, &report)?);
    }

    let mut depths = Series { name: "alpha-beta, by plies", is_curve: true, points: Vec::new() };
    let lines: Vec<u64> = rules.lines().collect();
    for depth in [1, 2, 3] {
        let report = benchmark
            .run(|board, mover| Ok(alpha_beta::choose(board, mover, depth, &lines).into()))?;
        depths.points.push(point("alpha-beta", depth.to_string(), Corner::BelowLeft, &report)?);
    }

    let mut ours = Series { name: "our own players", is_curve: false, points: Vec::new() };
    for (label, corner, baseline) in [
        ("random", Corner::BelowLeft, Baseline::Level(Level::Easy)),
        ("careful", Corner::AboveRight, Baseline::Level(Level::Careful)),
        ("exact search", Corner::AboveRight, Baseline::Search),
    ] {
        let report = benchmark.run(baseline.player(&solver, 1)?)?;
        ours.points.push(point("ours", label.into(), corner, &report)?);
    }
    Ok(Panel { title: rules.to_string(), series: vec![playouts, depths, ours] })
}

/// Also prints it.
fn point(player: &str, label: String, label_at: Corner, report: &Report) -> Result<Point> {
    let (accuracy, timing) = report.mean_accuracy.zip(report.timing).ok_or("nothing was asked")?;
    println!("  {player:10} {label:>7} {:>9.1?}  {}", timing.player.mean, accuracy.share);
    Ok(Point {
        label,
        label_at,
        seconds: timing.player.mean.as_secs_f64(),
        percent: 100.0 * accuracy.share.rate,
    })
}
