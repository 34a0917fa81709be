//! Who began the games of a batch that names no sides to move. It matters where the marks are level.

use pyo3::prelude::*;
use tic_tac_table::Player;

use super::sign;
use crate::error::value_error;

/// Gives level boards to `first`. Without it they are X's, unless O began some other game.
pub fn settle(
    first: Option<Player>,
    boards: &[i8],
    squares: usize,
    players: &mut [i8],
) -> PyResult<()> {
    if let Some(first) = first {
        for (player, _) in players.iter_mut().zip(leads(boards, squares)).filter(|it| it.1 == 0) {
            *player = sign::of(Some(first));
        }
        return Ok(());
    }
    // With the length known, the compiler unrolls each sum.
    let find = |wanted| match squares {
        9 => leads(boards, 9).position(|lead| lead == wanted),
        _ => leads(boards, squares).position(|lead| lead == wanted),
    };
    match find(-1).and_then(|ahead| Some((ahead, find(0)?))) {
        None => Ok(()),
        Some((ahead, level)) => Err(value_error(format_args!(
            "O began the game in row {ahead}, so either side may be to move in row {level}: \
             give first='X' or first='O', or each board's side to move"
        ))),
    }
}

/// How many more marks X has than O, on each board.
#[inline(always)]
fn leads(boards: &[i8], squares: usize) -> impl Iterator<Item = i8> {
    boards.chunks_exact(squares).map(|board| board.iter().sum())
}
