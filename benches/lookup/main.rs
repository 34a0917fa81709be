//! `best_move` beside the floor, the other tables, a peer crate and live search.
//!
//! docs/speed.md gives the method and the figures. With `CHART=FILE.svg` it also draws the README's chart.

mod chained;
mod chart;
#[path = "../common/mod.rs"]
mod common;
mod search;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use ai_tictactoe as peer;
use chained::{byte, chained};
use common::Run;
use criterion::SamplingMode;
use search::{AlphaBeta, Minimax, Search};
use tic_tac_table::{
    Board, Game, Player, Square, best_move, best_moves,
    tables::{hashed, tiny},
};

/// A game in progress for each of the 4,520 unfinished positions, shuffled.
fn games() -> Vec<Game> {
    let mut found = BTreeMap::new();
    let mut pending = vec![Game::new(Player::X)];
    while let Some(game) = pending.pop() {
        if game.board().is_game_over() || found.contains_key(&game.board()) {
            continue;
        }
        for square in game.board().available_moves() {
            let mut next = game.clone();
            next.play(square).expect("the square is empty");
            pending.push(next);
        }
        found.insert(game.board(), game);
    }
    let mut games: Vec<Game> = found.into_values().collect();
    assert_eq!(games.len(), 4520);
    fastrand::Rng::with_seed(1).shuffle(&mut games);
    games
}

/// Calls may overlap in the processor.
#[inline(never)]
fn independent<I: Copy, A>(inputs: &[I], answers: &mut [A], answer: &mut impl FnMut(I) -> A) {
    for (&input, slot) in inputs.iter().zip(answers) {
        *slot = answer(input);
    }
}

/// How often the slowest position is asked in one iteration.
const REPEATS: usize = 32;

/// The input that takes longest, by the least of several timings of each.
fn slowest<I: Copy>(inputs: &[I], answer: &mut impl FnMut(I) -> u8) -> I {
    let mut time = |input: I| {
        let started = Instant::now();
        black_box(chained(black_box(&[input; REPEATS]), answer));
        started.elapsed()
    };
    *inputs
        .iter()
        .max_by_key(|&&input| (0..5).map(|_| time(input)).min())
        .expect("there are inputs")
}

struct Contest {
    run: Run,
    games: Vec<Game>,
    names: Vec<&'static str>,
}

impl Contest {
    /// Checks that every answer has the best score, then times both loops and the slowest position.
    fn enter<I: Copy>(
        &mut self,
        name: &'static str,
        input: impl FnMut(&Game) -> I,
        mut answer: impl FnMut(I) -> u8,
    ) {
        let inputs: Vec<I> = self.games.iter().map(input).collect();
        let mut answers = vec![0; inputs.len()];
        independent(&inputs, &mut answers, &mut answer);
        for (game, &index) in self.games.iter().zip(&answers) {
            let square = Square::new(index.into()).expect("an unfinished board has a move");
            assert!(best_moves(game.board(), game.turn()).contains(square), "{name}: {game:?}");
        }

        let worst = [slowest(&inputs, &mut answer); REPEATS];
        for mode in ["independent", "chained", "worst"] {
            let mut group = self.run.criterion.benchmark_group(mode);
            group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(3));
            group.bench_function(name, |bencher| match mode {
                "chained" => bencher.iter(|| chained(black_box(&inputs), &mut answer)),
                "worst" => bencher.iter(|| chained(black_box(&worst), &mut answer)),
                _ => bencher
                    .iter(|| independent(black_box(&inputs), black_box(&mut answers), &mut answer)),
            });
        }
        self.names.push(name);
    }

    fn enter_table(&mut self, name: &'static str, table: impl Fn(Board, Player) -> Option<Square>) {
        let input = |game: &Game| (game.board(), game.turn());
        self.enter(name, input, |(board, player)| byte(table(board, player)));
    }

    fn enter_search<S: Search>(&mut self, name: &'static str) {
        let input =
            |game: &Game| [game.turn(), game.turn().opponent()].map(|side| game.board().mask(side));
        let nodes = |[mine, theirs]: [u16; 2]| {
            let mut search = S::default();
            search.best_move(mine, theirs);
            search.nodes()
        };
        let counts: Vec<u64> = self.games.iter().map(input).map(nodes).collect();
        println!(
            "{name}: {:.1} nodes on average, {} at most, {} on the empty board\n",
            counts.iter().sum::<u64>() as f64 / counts.len() as f64,
            counts.iter().max().expect("there are positions"),
            nodes([0, 0]),
        );

        let mut search = S::default();
        self.enter(name, input, |[mine, theirs]| search.best_move(mine, theirs) as u8);
    }

    /// Nanoseconds a move, if this run measured them.
    fn time(&self, mode: &str, name: &str) -> Option<f64> {
        let time = self.run.median(mode, name)?;
        Some(match mode {
            // The processor learns a repeated position, which may then seem quicker than the mean.
            "worst" => self.time("chained", name)?.max(time / REPEATS as f64),
            _ => time / self.games.len() as f64,
        })
    }

    fn print_summary(&self) {
        println!("\nNanoseconds a move, and times best_move's:\n");
        println!("{:24}{:>26}{:>26}{:>26}", "", "independent", "chained", "worst");
        for name in &self.names {
            print!("{name:24}");
            for mode in ["independent", "chained", "worst"] {
                match self.time(mode, name).zip(self.time(mode, "best_move")) {
                    Some((time, ours)) => print!("{time:13.2}{:12.2}x", time / ours),
                    None => print!("{:>26}", "-"),
                }
            }
            println!();
        }
    }

    fn draw(&self, path: &str) -> Result<(), Box<dyn Error>> {
        let rows = [
            ("tic-tac-table", "from_masks and ask"),
            ("tuned alpha-beta", "alpha-beta with table"),
            ("plain minimax", "minimax"),
        ];
        let row =
            |(label, name)| Some((label, [self.time("chained", name)?, self.time("worst", name)?]));
        let rows: Option<Vec<_>> = rows.into_iter().map(row).collect();
        chart::write(path, &rows.ok_or("the chart needs a whole run")?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut contest = Contest { run: Run::start(), games: games(), names: Vec::new() };

    // One byte at a ready-made index, in a table as large as ours and with no bounds check.
    let index = |game: &Game| {
        let digit = |square| game.board().get(square).map_or(0, |player| player as u16 + 1);
        Square::ALL.into_iter().fold(0, |index, square| 3 * index + digit(square))
    };
    let mut bytes = Box::new([0; 1 << 16]);
    for game in &contest.games {
        bytes[usize::from(index(game))] = byte(best_move(game.board(), game.turn()));
    }
    let bytes = &*bytes;
    contest.enter("floor", index, move |index| bytes[usize::from(index)]);

    contest.enter_table("best_move", best_move);
    contest.enter(
        "from_masks and ask",
        |game| (game.board().mask(Player::X), game.board().mask(Player::O), game.turn()),
        |(x, o, player)| Board::from_masks(x, o).map_or(9, |board| byte(best_move(board, player))),
    );
    contest.enter(
        "play and ask",
        |game| {
            let mut before = game.clone();
            let last = before.undo();
            (before.board(), last, game.turn())
        },
        |(before, last, player)| {
            // No move leads to the empty board.
            let board = last.map_or(Ok(before), |square| before.play(square, player.opponent()));
            board.map_or(9, |board| byte(best_move(board, player)))
        },
    );
    contest.enter_table("hashed", hashed::best_move);
    contest.enter_table("tiny", tiny::best_move);

    let tablebase = peer::Tablebase::build();
    contest.enter(
        "ai-tictactoe",
        |game| {
            let convert =
                |square: &Square| peer::Move::new(peer::Square::new(square.index() as u8));
            let moves: Vec<peer::Move> = game.history().iter().map(convert).collect();
            peer::Position::from_moves(&moves).expect("the moves are legal")
        },
        |position| tablebase.best_move(position).map_or(9, |best| best.square().index() as u8),
    );

    contest.enter_search::<AlphaBeta<0>>("alpha-beta");
    contest.enter_search::<AlphaBeta<1024>>("alpha-beta with table");
    contest.enter_search::<Minimax>("minimax");
    contest.print_summary();
    env::var("CHART").map_or(Ok(()), |path| contest.draw(&path))
}
