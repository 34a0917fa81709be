//! The questions that need no search. The npm package answers them itself.

use core::{ffi::c_int, mem::MaybeUninit, slice};

use library::{
    Player, Square,
    mnk::{Board, Oracle},
    vanishing,
};

use crate::{
    codes::{self, BAD_ARGUMENT, BAD_POSITION, GAME_OVER, answer},
    solver::{Solver, board},
};

#[unsafe(no_mangle)]
pub extern "C" fn tictac_winning_line(
    solver: Option<&Solver>,
    marks: u64,
    squares: Option<&mut MaybeUninit<u64>>,
) -> c_int {
    answer(|| {
        let (solver, squares) = solver.zip(squares).ok_or(BAD_ARGUMENT)?;
        let board = Board::from_masks(solver.search.rules(), marks, 0).or(Err(BAD_POSITION))?;
        squares.write(board.winning_lines().flatten().fold(0, |all, square| all | 1 << square));
        Ok(board.has_won(Player::X).into())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_is_game_over(solver: Option<&Solver>, mine: u64, theirs: u64) -> c_int {
    answer(|| {
        Ok(board(solver.ok_or(BAD_ARGUMENT)?.search.rules(), mine, theirs)?.is_game_over().into())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tictac_vanishing_move(
    moves: *const u8,
    count: usize,
    level: c_int,
    random: u32,
) -> c_int {
    answer(|| {
        let moves = match count {
            0 => &[],
            _ if moves.is_null() || count > isize::MAX as usize => return Err(BAD_ARGUMENT),
            // SAFETY: the caller has this many.
            _ => unsafe { slice::from_raw_parts(moves, count) },
        };
        let play = |position: vanishing::Position, &square: &u8| {
            position.play(Square::new(square.into())?)
        };
        let position = moves.iter().try_fold(vanishing::Position::new(Player::X), play);
        let (position, level) = (position.or(Err(BAD_POSITION))?, codes::level(level)?);
        let square = vanishing::choose_move(level, position, codes::draws(random));
        Ok(square.ok_or(GAME_OVER)?.index() as c_int)
    })
}
