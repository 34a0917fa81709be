//! Who began the games of a batch that names no sides to move. It matters where the marks are level.

use pyo3::prelude::*;
use tic_tac_table::{Player, grade::TurnCheck, mnk::Rules};

use super::{sign, standard};
use crate::error::value_error;

/// Writes the sides to move if O began. If nobody is named, checks that X may be taken to have.
///
/// A row that is no board is passed over, to be refused when it is labelled.
pub fn settle(
    rules: Rules,
    first: Option<Player>,
    boards: &[i8],
    players: &mut [i8],
) -> PyResult<()> {
    match first {
        None => return check(rules, boards),
        Some(Player::X) => {}
        Some(Player::O) => {
            for (player, signs) in players.iter_mut().zip(boards.chunks_exact(rules.squares())) {
                *player = sign::of(sign::board(rules, signs).ok().map(|it| it.turn(Player::O)));
            }
        }
    }
    Ok(())
}

fn check(rules: Rules, boards: &[i8]) -> PyResult<()> {
    let mut check = TurnCheck::default();
    let mut add = |row: usize, signs: &[i8]| {
        if let Ok(board) = sign::board(rules, signs) {
            check.add(row as u64, board);
        }
    };
    if rules == Rules::STANDARD {
        standard::first_sightings(boards).for_each(|(row, signs)| add(row, signs));
    } else {
        boards.chunks_exact(rules.squares()).enumerate().for_each(|(row, signs)| add(row, signs));
    }
    let Some((level, begun_by_o)) = check.doubt() else { return Ok(()) };
    Err(value_error(format_args!(
        "O began the game in row {begun_by_o}, so either side may be to move in row {level}: \
         give first='X' or first='O', or each board's side to move"
    )))
}
