//! Strategies in Rust and C, beside the floor, a table and the search. docs/speed.md has the figures.
//!
//! Run it with `cargo run --release -p strategy-bench`.

use std::{hint::black_box, time::Instant};

use tic_tac_table::{
    Level, Player,
    mnk::{Board, Game, Oracle, Search, Strategy, TableBuf},
};

include!(concat!(env!("OUT_DIR"), "/four.rs"));
include!(concat!(env!("OUT_DIR"), "/five.rs"));
include!(concat!(env!("OUT_DIR"), "/four_direct.rs"));
include!(concat!(env!("OUT_DIR"), "/five_direct.rs"));

unsafe extern "C" {
    safe fn four_in_c(mine: u32, theirs: u32) -> i32;
    safe fn four_direct_in_c(mine: u32, theirs: u32) -> i32;
    safe fn five_in_c(mine: u32, theirs: u32, random: u32) -> i32;
    safe fn five_direct_in_c(mine: u32, theirs: u32, random: u32) -> i32;
}

/// Too many for the processor to learn their branches by heart.
const POSITIONS: usize = 50_000;
/// The 5×5 search takes only this many of them, and the answers are checked on as many.
const SEARCHED: usize = 1_000;
const SEARCH_WORDS: usize = 1 << 20;

#[derive(Clone, Copy)]
struct Question {
    board: Board,
    player: Player,
    random: u32,
}

impl Question {
    fn masks(self) -> (u32, u32, u32) {
        let mask = |side| self.board.mask(side) as u32;
        (mask(self.player), mask(self.player.opponent()), self.random)
    }
}

/// The strategy's turns, shuffled, from games against an opponent at this level.
fn questions(strategy: &Strategy<'_>, opponent: Level) -> Vec<Question> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut questions = Vec::new();
    for first in Player::ALL.into_iter().cycle() {
        let mut game = Game::new(strategy.rules(), first);
        while !game.board().is_game_over() {
            let (board, player) = (game.board(), game.turn());
            let level = if player == Player::X { Level::Hard } else { opponent };
            if player == Player::X {
                questions.push(Question { board, player, random: random.u32(..) });
            }
            let square = strategy.choose_move(level, board, player, || random.u32(..));
            game.play(square.unwrap().unwrap()).unwrap();
        }
        if questions.len() >= POSITIONS {
            break;
        }
    }
    random.shuffle(&mut questions);
    questions.truncate(POSITIONS);
    questions
}

/// Nanoseconds a call. Each input's index depends on the last answer, so calls cannot overlap.
#[inline(never)]
fn chained<I: Copy>(inputs: &[I], mut answer: impl FnMut(I) -> usize) -> f64 {
    let (zero, mut last) = (black_box(0), 0);
    let started = Instant::now();
    for i in 0..inputs.len() {
        last = answer(inputs[i | (last & zero)]);
    }
    black_box(last);
    started.elapsed().as_secs_f64() * 1e9 / inputs.len() as f64
}

/// Whatever else the machine does can only add time, so the least is the truest.
fn least_of(passes: usize, mut pass: impl FnMut() -> f64) -> f64 {
    (0..passes).map(|_| pass()).fold(f64::INFINITY, f64::min)
}

/// The 99th percentile of single calls, each at its least over some passes. Reading the clock
/// takes longer than a call, so the times are shifted until their mean is the chained `mean`.
#[inline(never)]
fn slowest_hundredth<I: Copy>(inputs: &[I], mean: f64, mut answer: impl FnMut(I) -> usize) -> f64 {
    let mut times = vec![f64::INFINITY; inputs.len()];
    for _ in 0..5 {
        for (&input, time) in inputs.iter().zip(&mut times) {
            let started = Instant::now();
            black_box(answer(black_box(input)));
            *time = time.min(started.elapsed().as_secs_f64() * 1e9);
        }
    }
    times.sort_by(f64::total_cmp);
    times[times.len() * 99 / 100] - times.iter().sum::<f64>() / times.len() as f64 + mean
}

/// One byte, read at a ready-made index.
fn floor() -> f64 {
    let bytes = black_box([1u8; 1 << 16]);
    let indices: Vec<u16> = (0..POSITIONS).map(|_| fastrand::u16(..4096)).collect();
    least_of(200, || chained(&indices, |index| bytes[usize::from(index)].into()))
}

struct Contest {
    floor: f64,
    questions: Vec<Question>,
    /// For the first questions, the mask of the best moves.
    best: Vec<u32>,
    search: Search<Vec<u64>>,
}

impl Contest {
    fn new(title: &str, strategy: &Strategy<'_>, opponent: Level) -> Self {
        let questions = questions(strategy, opponent);
        let mut search = Search::new(strategy.rules(), vec![0; SEARCH_WORDS]).unwrap();
        let best =
            |asked: &Question| search.best_moves(asked.board, asked.player).unwrap().mask() as u32;
        let best = questions[..SEARCHED].iter().map(best).collect();
        let contest = Self { floor: floor(), questions, best, search };
        println!(
            "\n{title}, against {opponent}\n{:<24}{:>12}{:>12}{:>12}",
            "", "ns", "floors", "99%, ns"
        );
        contest.print("the floor", contest.floor, None);
        contest
    }

    fn enter<I: Copy>(
        &self,
        name: &str,
        input: impl Fn(Question) -> I,
        mut answer: impl FnMut(I) -> usize,
    ) {
        let inputs: Vec<I> = self.questions.iter().copied().map(input).collect();
        for (&input, best) in inputs.iter().zip(&self.best) {
            assert!(best >> answer(input) & 1 == 1, "{name} gave a move that is not best");
        }
        let mean = least_of(200, || chained(&inputs, &mut answer));
        self.print(name, mean, Some(slowest_hundredth(&inputs, mean, answer)));
    }

    /// Its memory is empty when a pass begins, and is kept from one question to the next.
    fn enter_search(
        mut self,
        count: usize,
        answer: impl Fn(&mut Search<Vec<u64>>, Question) -> usize,
    ) {
        let time = least_of(5, || {
            self.search.clear();
            chained(&self.questions[..count], |asked| answer(&mut self.search, asked))
        });
        self.print("Search", time, None);
    }

    fn print(&self, name: &str, time: f64, tail: Option<f64>) {
        let tail = tail.map_or_else(String::new, |tail| format!("{tail:.0}"));
        println!("{name:<24}{time:>12.1}{:>12.1}{tail:>12}", time / self.floor);
    }
}

fn square<E>(answer: Result<Option<usize>, E>) -> usize {
    answer.ok().flatten().expect("an unfinished board has a move")
}

fn main() {
    // The traps and the direct form's ready answers are tuned to careful, and not to medium.
    for opponent in [Level::Careful, Level::Medium] {
        four_by_four(opponent);
        five_by_five(opponent);
    }
}

fn four_by_four(opponent: Level) {
    let solved = TableBuf::solve(FOUR.rules()).unwrap();
    let table = solved.as_table();
    let four = Contest::new("best_move on 4x4", &FOUR, opponent);
    four.enter(
        "direct, in Rust",
        |asked| asked,
        |asked| square(FOUR_DIRECT.best_move(asked.board, asked.player)),
    );
    four.enter("direct, in C", Question::masks, |(mine, theirs, _)| {
        four_direct_in_c(mine, theirs) as usize
    });
    four.enter(
        "small, in Rust",
        |asked| asked,
        |asked| square(FOUR.best_move(asked.board, asked.player)),
    );
    four.enter("small, in C", Question::masks, |(mine, theirs, _)| {
        four_in_c(mine, theirs) as usize
    });
    four.enter("Table", |asked| asked, |asked| square(table.best_move(asked.board, asked.player)));
    four.enter_search(POSITIONS, |search, asked| {
        square(search.best_move(asked.board, asked.player))
    });
}

fn five_by_five(opponent: Level) {
    let five = Contest::new("a hard move on 5x5", &FIVE, opponent);
    five.enter(
        "direct, in Rust",
        |asked| asked,
        |asked| {
            square(FIVE_DIRECT.choose_move(Level::Hard, asked.board, asked.player, || asked.random))
        },
    );
    five.enter("direct, in C", Question::masks, |(mine, theirs, random)| {
        five_direct_in_c(mine, theirs, random) as usize
    });
    five.enter(
        "small, in Rust",
        |asked| asked,
        |asked| square(FIVE.choose_move(Level::Hard, asked.board, asked.player, || asked.random)),
    );
    five.enter("small, in C", Question::masks, |(mine, theirs, random)| {
        five_in_c(mine, theirs, random) as usize
    });
    five.enter_search(SEARCHED, |search, asked| {
        square(search.choose_move(Level::Hard, asked.board, asked.player, || asked.random))
    });
}
