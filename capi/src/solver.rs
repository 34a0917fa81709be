//! Making a solver, and the questions that search.

use core::{ffi::c_int, mem::MaybeUninit, ptr::NonNull, slice};

use library::{
    Player,
    mnk::{Board, BuiltIn, Oracle, Rules, Search},
};

use crate::codes::{self, BAD_ARGUMENT, BAD_POSITION, GAME_OVER, UNPROVED, answer};

/// Its words follow it in the caller's memory.
pub struct Solver {
    pub search: Search<&'static mut [u64]>,
    /// Whether the limit of nodes is the caller's. A limit of time replaces only the default.
    pub has_own_limit: bool,
}

const MIN_BYTES: usize = 8192;
const _: () = assert!(size_of::<Solver>() + align_of::<Solver>() <= MIN_BYTES);

/// The tables are larger than the search, so web pages and chips search 3×3 too.
const HAS_TABLES: bool = cfg!(not(any(target_family = "wasm", target_os = "none")));

/// A chip has no flash to spare for the boards that it could least search.
const HAS_BOOK: bool = cfg!(not(target_os = "none"));

#[repr(C)]
pub struct Move {
    square: c_int,
    result: c_int,
    plies: c_int,
    verdict: c_int,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tictac_new(
    width: c_int,
    height: c_int,
    line: c_int,
    memory: *mut u8,
    bytes: usize,
) -> Option<&'static mut Solver> {
    // A negative number becomes far too large.
    let rules = Rules::new(width as usize, height as usize, line as usize).ok()?;
    if memory.is_null() || !(MIN_BYTES..=isize::MAX as usize).contains(&bytes) {
        return None;
    }
    // SAFETY: the caller lends these bytes for good. The solver and its padding fit `MIN_BYTES`, and
    // its size keeps the words aligned. The search reads no word that it has not written.
    unsafe {
        let solver = memory.add(memory.align_offset(align_of::<Solver>())).cast::<Solver>();
        let words = slice::from_raw_parts_mut(solver.add(1).cast(), (bytes - MIN_BYTES) / 8);
        let search = Search::new(rules, words).ok()?.with_max_nodes(rules.default_max_nodes());
        solver.write(Solver { search, has_own_limit: false });
        if HAS_BOOK {
            (*solver).search.set_book(true);
        }
        Some(&mut *solver)
    }
}

/// The board on which X, who has `mine`, is to move.
#[inline]
pub fn board(rules: Rules, mine: u64, theirs: u64) -> Result<Board, c_int> {
    let is_in_turn = theirs.count_ones().wrapping_sub(mine.count_ones()) <= 1;
    Board::from_masks(rules, mine, theirs).ok().filter(|_| is_in_turn).ok_or(BAD_POSITION)
}

/// Calls a method of the tables or of the search, on a position that it checks.
macro_rules! ask {
    ($solver:ident, $mine:ident, $theirs:ident, |$oracle:ident, $board:ident| $question:expr) => {{
        let solver = $solver.ok_or(BAD_ARGUMENT)?;
        let rules = solver.search.rules();
        if HAS_TABLES && rules == Rules::STANDARD {
            let ($oracle, $board) = (&mut BuiltIn, board(Rules::STANDARD, $mine, $theirs)?);
            $question
        } else {
            let ($oracle, $board) = (&mut solver.search, board(rules, $mine, $theirs)?);
            $question
        }
    }};
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_best_move(solver: Option<&mut Solver>, mine: u64, theirs: u64) -> c_int {
    answer(|| {
        codes::of_square(ask!(solver, mine, theirs, |it, board| it.best_move(board, Player::X)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_choose_move(
    solver: Option<&mut Solver>,
    mine: u64,
    theirs: u64,
    level: c_int,
    random: u32,
) -> c_int {
    answer(|| {
        let (level, random) = (codes::level(level)?, codes::draws(random));
        codes::of_square(ask!(solver, mine, theirs, |it, board| {
            it.choose_move(level, board, Player::X, random)
        }))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_evaluate(
    solver: Option<&mut Solver>,
    mine: u64,
    theirs: u64,
    plies: Option<&mut MaybeUninit<c_int>>,
) -> c_int {
    answer(|| {
        let plies = plies.ok_or(BAD_ARGUMENT)?;
        let evaluation = ask!(solver, mine, theirs, |it, board| it.evaluate(board, Player::X));
        let evaluation = evaluation.map_err(codes::of_error)?;
        plies.write(evaluation.plies().into());
        Ok(codes::of_result(evaluation))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tictac_rank_moves(
    solver: Option<&mut Solver>,
    mine: u64,
    theirs: u64,
    moves: Option<NonNull<Move>>,
    room: usize,
) -> c_int {
    answer(|| {
        let moves = moves.ok_or(BAD_ARGUMENT)?;
        let analysis = ask!(solver, mine, theirs, |it, board| it.analyze_partly(board, Player::X));
        let analysis = analysis.map_err(codes::of_error)?;
        let ranking = analysis.ranking();
        let count = ranking.len();
        for (place, square) in (0..room).zip(ranking) {
            let evaluation = analysis.of_move(square);
            let ranked = Move {
                square: square as c_int,
                result: evaluation.map_or(UNPROVED, codes::of_result),
                plies: evaluation.map_or(0, |known| known.plies().into()),
                verdict: codes::of_verdict(analysis.verdict(square)),
            };
            // SAFETY: the caller has this much room.
            unsafe { moves.add(place).write(ranked) };
        }
        if count == 0 { Err(GAME_OVER) } else { Ok(count.min(room) as c_int) }
    })
}
