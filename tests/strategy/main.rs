//! The strategy's reader in each language, against an oracle.
//!
//! The tests that run C and JavaScript need `cc` and `node`, so they are ignored by default.
#![cfg(feature = "codegen")]

mod compiler;
mod geometry;
mod minimax;
mod odds;
#[path = "../../src/codegen/per_thread.rs"]
mod per_thread;
mod readers;
mod referee;

use geometry::Geometry;
use readers::Reader;
use tic_tac_table::{codegen::StrategyBuf, mnk::Rules};

/// Width, height and line. Among them are tall boards, single rows, and lines of 1 and 2.
const SMALL: [[usize; 3]; 13] = [
    [1, 1, 1],
    [3, 2, 1],
    [2, 2, 2],
    [3, 3, 2],
    [3, 3, 3],
    [4, 3, 3],
    [3, 4, 3],
    [3, 4, 4],
    [2, 5, 3],
    [10, 1, 3],
    [1, 9, 2],
    [9, 1, 9],
    [5, 2, 5],
];

fn compile([width, height, line]: [usize; 3]) -> StrategyBuf {
    StrategyBuf::compile(Rules::new(width, height, line).unwrap()).unwrap()
}

type Language = fn(&StrategyBuf) -> Reader;

/// Compiles a strategy for this shape, and holds these languages' readers to `check`.
fn judge(
    shape: [usize; 3],
    languages: &[Language],
    check: impl Fn(&Geometry, &[Reader]) -> Result<(), String>,
) {
    let strategy = compile(shape);
    let mut readers: Vec<Reader> = languages.iter().map(|reader| reader(&strategy)).collect();
    let direct = strategy.into_direct();
    readers.push(Reader::rust(&direct));
    if languages.len() > 1 && DIRECT_IN_C.contains(&shape) {
        readers.push(Reader::c(&direct));
    }
    let geometry = Geometry::new(shape);
    let result = check(&geometry, &readers).and_then(|()| referee::any_masks(&geometry, &readers));
    assert_eq!(result, Ok(()), "{shape:?}");
}

const RUST: [Language; 1] = [Reader::rust];
const ALL: [Language; 3] = [Reader::rust, Reader::c, Reader::js];
/// That header is slow to compile. These have from one vector to four, and the longest line.
const DIRECT_IN_C: [[usize; 3]; 5] = [[3, 2, 1], [4, 4, 4], [18, 1, 3], [5, 5, 4], [25, 1, 25]];

#[test]
fn rust_is_perfect_in_every_position_of_small_boards() {
    for shape in SMALL {
        judge(shape, &RUST, referee::every_position);
    }
}

#[test]
fn rust_is_perfect_in_sample_games_on_large_boards() {
    for shape in [[5, 5, 3], [3, 6, 3], [5, 5, 4], [17, 1, 12]] {
        judge(shape, &RUST, |geometry, readers| referee::games(geometry, readers, 30));
    }
}

#[test]
#[ignore = "needs cc and node"]
fn each_language_is_perfect_in_every_position_up_to_4x4() {
    for shape in SMALL.into_iter().chain([[4, 4, 4]]) {
        judge(shape, &ALL, referee::every_position);
    }
}

#[test]
#[ignore = "needs cc and node, and asks about millions of positions"]
fn each_language_is_perfect_in_every_game_on_5x5() {
    judge([5, 5, 4], &ALL, |geometry, readers| referee::games(geometry, readers, usize::MAX));
}

#[test]
#[ignore = "needs cc and node"]
fn each_language_is_perfect_in_sample_games_on_other_shapes() {
    for shape in [[4, 4, 3], [3, 5, 4], [4, 5, 4], [18, 1, 3], [5, 5, 3], [4, 5, 5], [25, 1, 25]] {
        judge(shape, &ALL, |geometry, readers| referee::games(geometry, readers, 300));
    }
}

#[test]
#[ignore = "needs cc and node"]
fn the_referee_fails_a_reader_without_its_exceptions() {
    type Check = fn(&Geometry, &[Reader]) -> Result<(), String>;
    let games: Check = |geometry, readers| referee::games(geometry, readers, 300);
    for (shape, check) in [([4, 3, 3], referee::every_position as Check), ([5, 5, 4], games)] {
        let strategy = compile(shape);
        // The reader then takes every move for forced, and consults no set.
        let bare = |source: String| {
            source
                .replace("if (highest >= ", "if (1 || highest >= ")
                .replace("|| !is_quiet", "|| 1 || !is_quiet")
        };
        let (header, module) =
            (bare(strategy.c_header(&"ttt".parse().unwrap())), bare(strategy.js_module()));
        for reader in [Reader::from_header(&header), Reader::from_module(&module)] {
            let error = check(&Geometry::new(shape), &[reader]).unwrap_err();
            assert!(error.contains("is not best"), "{error}");
        }
    }
}
