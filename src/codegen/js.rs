use std::string::{String, ToString};

use super::{banner, boards_by_rank};
use crate::{Board, Player, Verdict, best_move, evaluate};

/// The character for a finished board. Answers count up from it, and stay printable ASCII.
const FINISHED: u8 = b'#';

/// An ES module that holds the 3×3 moves and evaluations. It is what the npm package is built on.
pub fn js_module() -> String {
    let answers: String =
        boards_by_rank().map(|board| board.and_then(answer).unwrap_or(FINISHED) as char).collect();
    include_str!("templates/module.js")
        .replace("@BANNER@", &banner("--lang js"))
        .replace("@FINISHED@", &FINISHED.to_string())
        .replace("@DATA@", &answers.replace('\\', r"\\"))
}

fn answer(board: Board) -> Option<u8> {
    let square = best_move(board, Player::X)?;
    let evaluation = evaluate(board, Player::X);
    let plies = if evaluation.result() == Verdict::Draw { 0 } else { evaluation.plies() };
    Some(FINISHED + 1 + 9 * plies + square as u8)
}
