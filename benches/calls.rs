//! The calls that apps make, beside the floor. They are independent, over the positions of random games.

#[path = "common/mod.rs"]
mod common;

use std::hint::black_box;

use common::Run;
use tic_tac_table::{
    Level, Player, best_move, best_moves, evaluate_moves,
    mnk::{Board, Oracle, Rules, Solver, TableBuf},
};

/// Too many for the processor to learn their branches.
const POSITIONS: usize = 30_000;

/// A board, the side to move, and a random number.
type Turn<B> = (B, Player, u32);

fn turns(rules: Rules) -> Vec<Turn<Board>> {
    let (mut random, mut turns) = (fastrand::Rng::with_seed(7), Vec::new());
    let mut board = Board::empty(rules);
    while turns.len() < POSITIONS {
        let player = board.turn(Player::X);
        turns.push((board, player, random.u32(..)));
        let square = random.choice(board.available_moves()).expect("the game goes on");
        let next = board.play(square, player).ok().filter(|next| !next.is_game_over());
        board = next.unwrap_or(Board::empty(rules));
    }
    random.shuffle(&mut turns);
    turns
}

#[inline(never)]
fn ask_all<I: Copy, A>(inputs: &[I], answers: &mut [A], ask: &mut impl FnMut(I) -> A) {
    for (&input, answer) in inputs.iter().zip(answers) {
        *answer = ask(input);
    }
}

struct Survey {
    run: Run,
    names: Vec<String>,
}

impl Survey {
    fn time<I: Copy, A>(&mut self, name: &str, inputs: &[I], mut ask: impl FnMut(I) -> A) {
        let mut answers = Vec::from_iter(inputs.iter().map(|&input| ask(input)));
        self.run.criterion.benchmark_group("calls").bench_function(name, |bencher| {
            bencher.iter(|| ask_all(black_box(inputs), black_box(&mut answers), &mut ask))
        });
        self.names.push(name.into());
    }

    fn standard(&mut self) {
        let convert =
            |(board, player, number): Turn<Board>| Some((board.try_into().ok()?, player, number));
        let turns = Vec::from_iter(turns(Rules::STANDARD).into_iter().filter_map(convert));
        let bytes = black_box(vec![0u8; 1 << 16]);
        let bytes: &[u8; 1 << 16] = bytes.as_slice().try_into().expect("it is so long");
        self.time("floor", &turns, |(_, _, number)| bytes[number as usize % (1 << 14)]);
        self.time("best_move", &turns, |(board, player, _)| best_move(board, player));
        self.time("best_moves", &turns, |(board, player, _)| best_moves(board, player));
        self.time("evaluate_moves", &turns, |(board, player, _)| {
            let sum =
                |(_, value): (_, tic_tac_table::Evaluation)| value.plies() + value.result() as u8;
            evaluate_moves(board, player).map(sum).sum::<u8>()
        });
        for level in black_box([Level::Easy, Level::Medium, Level::Careful, Level::Hard]) {
            self.time(&level.to_string(), &turns, |(board, player, mut number)| {
                level.choose_move(board, player, || {
                    number = number.wrapping_mul(0x9e37_79b1).rotate_left(13);
                    number
                })
            });
        }
    }

    fn solver(&mut self, rules: Rules) {
        let (mut solver, turns) = (Solver::new(rules).expect("it is normal play"), turns(rules));
        let (side, level) = (rules.width(), black_box(Level::Careful));
        if rules == Rules::STANDARD {
            self.time("solver 3x3 best_move", &turns, |(board, player, _)| {
                solver.best_move(board, player).expect("it is in turn")
            });
        }
        self.time(&format!("solver {side}x{side} careful"), &turns, |(board, player, number)| {
            solver.choose_move(level, board, player, || number).expect("it is in turn")
        });
    }

    fn table(&mut self, rules: Rules) {
        let (solved, turns) = (TableBuf::solve(rules).expect("it is small"), turns(rules));
        let mut table = solved.as_table();
        self.time("table 4x4 best_move", &turns, |(board, player, _)| {
            table.best_move(board, player).expect("it is in turn")
        });
        self.time("table 4x4 analyze", &turns, |(board, player, _)| {
            black_box(&table.analyze(board, player).expect("it is in turn")).best_move()
        });
    }

    fn print_summary(&self) {
        println!("\nNanoseconds a call, and times the floor:\n");
        let time = |name: &str| Some(self.run.median("calls", name)? / POSITIONS as f64);
        for name in &self.names {
            if let Some((time, floor)) = time(name).zip(time("floor")) {
                println!("{name:24}{time:10.2}{:10.1}x", time / floor);
            }
        }
    }
}

fn main() {
    let rules = |side, line| Rules::new(side, side, line).expect("the rules are valid");
    let mut survey = Survey { run: Run::start(), names: Vec::new() };
    survey.standard();
    for rules in [rules(3, 3), rules(4, 4), rules(8, 5)] {
        survey.solver(rules);
    }
    survey.table(rules(4, 4));
    survey.print_summary();
}
