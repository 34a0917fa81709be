//! The library's search as a WebAssembly module, for `package/src/engines/search.ts`.
//!
//! An instance holds one search. The caller has checked each position: it is unfinished, and
//! `mine` is the mask of the side to move. Anything else traps.

#![no_std]

use core::{arch::wasm32::unreachable, time::Duration};

use tic_tac_table::mnk::{Board, LookupError, MoveVerdict, Oracle, Rules, Search};
use tic_tac_table::{Evaluation, Level, Player, Verdict};

/// As much as `ttt` lends, so that both prove the same within a limit.
const WORDS: usize = 1 << 20;

/// In place of a square or an evaluation: it was not proved within the limit.
const UNKNOWN: i32 = -1;

type OurSearch = Search<&'static mut [u64]>;

static mut MEMORY: [u64; WORDS] = [0; WORDS];
static mut SEARCH: Option<OurSearch> = None;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Takes one of `analyze`'s moves. It must not call back into this instance.
    safe fn on_move(square: usize, evaluation: i32, verdict: i32);
    /// Microseconds since any fixed moment.
    safe fn now() -> u64;
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}

fn or_trap<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| unreachable())
}

/// Makes the search. `max_nodes` is 0 for the rules' default, and `u64::MAX` for no limit.
///
/// # Safety
///
/// Call it once, before anything else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn start(size: usize, line: usize, max_nodes: u64) {
    let rules = or_trap(Rules::new(size, size, line));
    let limit = match max_nodes {
        0 => rules.default_max_nodes(),
        u64::MAX => None,
        nodes => Some(nodes),
    };
    let memory = &raw mut MEMORY;
    // SAFETY: this runs once, so nothing else refers to either static.
    unsafe {
        let memory: &mut [u64] = &mut *memory;
        SEARCH = Some(or_trap(Search::new(rules, memory)).with_max_nodes(limit));
    }
}

/// Gives each later call so many microseconds.
#[unsafe(no_mangle)]
pub extern "C" fn set_max_time(microseconds: u64) {
    let search = &raw mut SEARCH;
    // SAFETY: as in `ask`.
    let search = unsafe { &mut *search };
    let (time, clock) = (Duration::from_micros(microseconds), || Duration::from_micros(now()));
    *search = search.take().map(|search| search.with_max_time(time, clock));
}

fn ask<T>(mine: u64, theirs: u64, question: impl FnOnce(&mut OurSearch, Board) -> T) -> T {
    let search = &raw mut SEARCH;
    // SAFETY: an instance has one thread, and no export runs inside another.
    let Some(search) = (unsafe { &mut *search }) else { unreachable() };
    let board = or_trap(Board::from_masks(search.rules(), mine, theirs));
    question(search, board)
}

fn if_proved<T>(answer: Result<T, LookupError>) -> Option<T> {
    match answer {
        Err(LookupError::NodeLimit | LookupError::TimeLimit) => None,
        answer => Some(or_trap(answer)),
    }
}

/// The plies until a line is made, or 0 for a draw.
fn plies_to_line(evaluation: Option<Evaluation>) -> i32 {
    match evaluation {
        None => UNKNOWN,
        Some(known) if known.result() == Verdict::Draw => 0,
        Some(known) => known.plies().into(),
    }
}

/// The position's plies until a line is made.
#[unsafe(no_mangle)]
pub extern "C" fn evaluate(mine: u64, theirs: u64) -> i32 {
    plies_to_line(if_proved(ask(mine, theirs, |search, board| search.evaluate(board, Player::X))))
}

/// The best square.
#[unsafe(no_mangle)]
pub extern "C" fn best_move(mine: u64, theirs: u64) -> i32 {
    let best = ask(mine, theirs, |search, board| search.best_move(board, Player::X));
    if_proved(best).flatten().map_or(UNKNOWN, |square| square as i32)
}

/// Hard's square, which is a guess past the limit. `random` picks among equals.
#[unsafe(no_mangle)]
pub extern "C" fn hard_move(mine: u64, theirs: u64, random: u32) -> usize {
    let chosen = ask(mine, theirs, |search, board| {
        search.choose_move(Level::Hard, board, Player::X, || random)
    });
    or_trap(chosen).unwrap_or_else(|| unreachable())
}

/// Gives `on_move` each legal move, best first.
#[unsafe(no_mangle)]
pub extern "C" fn analyze(mine: u64, theirs: u64) {
    let analysis = ask(mine, theirs, |search, board| search.analyze_partly(board, Player::X));
    let analysis = or_trap(analysis);
    for square in analysis.ranking() {
        let verdict = match analysis.verdict(square) {
            MoveVerdict::Best => 0,
            MoveVerdict::Slower => 1,
            MoveVerdict::Mistake => 2,
            _ => UNKNOWN,
        };
        on_move(square, plies_to_line(analysis.of_move(square)), verdict);
    }
}
