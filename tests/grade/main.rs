//! Grading a closure, on 3×3 and on other boards.

mod benchmark;
mod depth;
mod failures;
mod minimax;
mod replies;
mod sample;
mod standard;
mod statistics;

use tic_tac_table::{
    Player,
    grade::{Benchmark, Plan, Reply, Sample, Stop},
    mnk::{Analysis, Board, BuiltIn, Game, LookupError, Oracle, Rules, Solver},
};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn benchmark(rules: Rules, change: impl FnOnce(&mut Plan)) -> Benchmark {
    let mut plan = Plan::default();
    change(&mut plan);
    Benchmark::new(Solver::new(rules).unwrap(), plan).unwrap()
}

fn draw(
    solver: &Solver,
    seed: u64,
    min_depth: Option<u8>,
    size: usize,
) -> (Vec<(Game, Analysis)>, Sample) {
    let mut drawn = Vec::new();
    let sample = Sample::draw(solver, seed, min_depth, |found| {
        drawn.extend(found);
        Ok::<_, LookupError>(drawn.len() < size)
    });
    (drawn, sample.unwrap())
}

fn lowest(board: Board, _: Player) -> Result<Reply, Stop> {
    Ok(board.available_moves().next().into())
}

/// On 3×3.
fn perfect(board: Board, player: Player) -> Result<Reply, Stop> {
    Ok(BuiltIn.best_move(board, player).unwrap().into())
}

fn random(seed: u64) -> impl FnMut(Board, Player) -> Result<Reply, Stop> {
    let mut random = fastrand::Rng::with_seed(seed);
    move |board, _| Ok(random.choice(board.available_moves().collect::<Vec<_>>()).into())
}

fn marks(board: Board) -> usize {
    board.rules().squares() - board.available_moves().count()
}
