//! What a call through the C library costs over the same call in Rust. docs/speed.md has the figures.

use std::{hint::black_box, path::Path, process::Command, time::Instant};

use libloading::{Library, library_filename};
use tic_tac_table::{
    Player,
    mnk::{Board, Game, Oracle, Rules, Solver},
};

/// `TICTAC_FULL_BYTES`, which is what a `Solver` has.
const BYTES: usize = 8192 + (8 << 20);

/// With a limit of nodes, each question starts from an empty memory.
const NODES: u64 = 1 << 40;

type New = extern "C" fn(i32, i32, i32, *mut u8, usize) -> *mut u8;
type SetMaxNodes = extern "C" fn(*mut u8, u64) -> i32;
type BestMove = extern "C" fn(*mut u8, u64, u64) -> i32;

/// The masks of the side to move and of the other, throughout some random games.
fn positions(rules: Rules) -> Vec<[u64; 2]> {
    let (mut random, mut positions) = (fastrand::Rng::with_seed(1), Vec::new());
    while positions.len() < 500 {
        let mut game = Game::new(rules, Player::X);
        while !game.board().is_game_over() {
            positions.push([game.turn(), game.turn().opponent()].map(|it| game.board().mask(it)));
            let squares: Vec<usize> = game.board().available_moves().collect();
            game.play(squares[random.usize(..squares.len())]).expect("the square is empty");
        }
    }
    positions
}

/// Nanoseconds a call, and the sum of the squares.
fn pass(positions: &[[u64; 2]], mut best_move: impl FnMut([u64; 2]) -> usize) -> (f64, usize) {
    let started = Instant::now();
    let sum = positions.iter().map(|&masks| black_box(best_move(black_box(masks)))).sum();
    (started.elapsed().as_secs_f64() * 1e9 / positions.len() as f64, sum)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "-q", "--release", "--target-dir"]).arg(built).current_dir("../capi");
    assert!(build.status()?.success());
    // SAFETY: it runs nothing as it loads, and these are the header's types.
    let library =
        unsafe { Library::new(built.join("release").join(library_filename("tic_tac_table")))? };
    let (new, set_max_nodes, best_move) = unsafe {
        (
            *library.get::<New>(b"tictac_new")?,
            *library.get::<SetMaxNodes>(b"tictac_set_max_nodes")?,
            *library.get::<BestMove>(b"tictac_best_move")?,
        )
    };

    for (side, line) in [(3, 3), (4, 4), (5, 4), (6, 4)] {
        let (rules, mut memory) = (Rules::new(side, side, line)?, vec![0; BYTES]);
        let positions = positions(rules);
        let mut solver = Solver::new(rules)?.with_max_nodes(Some(NODES));
        let in_c = new(side as i32, side as i32, line as i32, memory.as_mut_ptr(), BYTES);
        set_max_nodes(in_c, NODES);
        // They take turns, and each keeps its least time, so that both see the same machine.
        let (mut rust, mut c) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..10 {
            let (rust_time, rust_sum) = pass(&positions, |[mine, theirs]| {
                let board = Board::from_masks(rules, mine, theirs).expect("it arose in a game");
                solver.best_move(board, Player::X).ok().flatten().expect("it is proved")
            });
            let (c_time, c_sum) =
                pass(&positions, |[mine, theirs]| best_move(in_c, mine, theirs) as usize);
            assert_eq!(rust_sum, c_sum);
            (rust, c) = (rust.min(rust_time), c.min(c_time));
        }
        println!("{rules}: {rust:.0} ns in Rust, {c:.0} ns through C, {:.2}x", c / rust);
    }
    Ok(())
}
