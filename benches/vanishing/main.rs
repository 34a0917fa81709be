//! `vanishing::best_move` beside the floor, and beside alpha-beta at several depths.
//!
//! docs/speed.md gives the figures and the method.

#[path = "../lookup/chained.rs"]
mod chained;
#[path = "../common/mod.rs"]
mod common;
mod search;

use std::hint::black_box;

use chained::{byte, chained};
use common::Run;
use criterion::SamplingMode;
use tic_tac_table::{
    Square,
    vanishing::{Position, best_move, evaluate, evaluate_moves},
};

/// How many of the positions are timed. Mistakes are counted over all of them.
const TIMED: usize = 4096;

/// Every unfinished position, shuffled.
fn positions() -> Vec<Position> {
    let children = |&position: &Position| {
        position.legal_moves().filter_map(move |square| position.play(square).ok())
    };
    let by_length = std::iter::successors(Some(vec![Position::default()]), |last| {
        Some(last.iter().flat_map(children).filter(|next| next.winner().is_none()).collect())
    });
    let mut positions: Vec<Position> = by_length.take(7).flatten().collect();
    assert_eq!(positions.len(), 66_682);
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    positions
}

struct Contest {
    run: Run,
    positions: Vec<Position>,
    /// Each player's name, and the positions in which its move worsens the result.
    mistakes: Vec<(String, usize)>,
}

impl Contest {
    fn enter<I: Copy>(
        &mut self,
        name: &str,
        input: impl FnMut(&Position) -> I,
        mut answer: impl FnMut(I) -> u8,
    ) {
        let inputs: Vec<I> = self.positions.iter().map(input).collect();
        let errs = |&(&position, &input): &(&Position, &I)| {
            let square = answer(input);
            let played = evaluate_moves(position).find(|&(legal, _)| legal as u8 == square);
            played.expect("the move is legal").1.result() != evaluate(position).result()
        };
        self.mistakes.push((name.into(), self.positions.iter().zip(&inputs).filter(errs).count()));

        let mut group = self.run.criterion.benchmark_group("vanishing");
        group.sampling_mode(SamplingMode::Flat).sample_size(20).bench_function(name, |bencher| {
            bencher.iter(|| chained(black_box(&inputs[..TIMED]), &mut answer));
        });
    }

    fn print_summary(&self) {
        println!("\n{:24}{:>12}{:>16}{:>12}", "", "ns a move", "times the floor", "mistakes");
        for (name, mistakes) in &self.mistakes {
            let median = |name| self.run.median("vanishing", name);
            if let Some((time, floor)) = median(name).zip(median("floor")) {
                println!("{name:24}{:12.2}{:16.2}{mistakes:12}", time / TIMED as f64, time / floor);
            }
        }
    }
}

fn main() {
    let mut contest = Contest { run: Run::start(), positions: positions(), mistakes: Vec::new() };

    // One byte at a ready-made index, with no bounds check. The timed bytes lie side by side.
    let mut bytes = Box::new([0; 1 << 17]);
    for (slot, &position) in bytes.iter_mut().zip(&contest.positions) {
        *slot = byte(best_move(position));
    }
    let mut indices = 0u32..;
    let next_index = |_: &Position| indices.next().expect("the range is endless");
    contest.enter("floor", next_index, |index| bytes[index as usize % (1 << 17)]);

    contest.enter("best_move", |&position| position, |position| byte(best_move(position)));
    let last_move = |position: &Position| {
        let mut moves: Vec<Square> = position.history().collect();
        let last = moves.pop();
        (Position::from_moves(tic_tac_table::Player::X, moves).expect("the moves are legal"), last)
    };
    contest.enter("play and ask", last_move, |(before, last)| {
        // No move leads to the empty board.
        last.map_or(Ok(before), |square| before.play(square)).map_or(9, |now| byte(best_move(now)))
    });
    assert!(contest.mistakes.iter().all(|&(_, mistakes)| mistakes == 0));

    let marks = |position: &Position| {
        let mut newest_first = position.history().rev();
        [(); 6].map(|()| newest_first.next().map_or(0, |square| 1 << square.index()))
    };
    for depth in [4, 8, 12, 18] {
        let name = format!("alpha-beta to {depth}");
        contest.enter(&name, marks, |marks| search::best_move(marks, depth));
    }
    contest.print_summary();
}
