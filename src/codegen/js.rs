use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    StrategyBuf,
    text::{self, MASKS, banner, boards_by_rank, comment, fill},
};
use crate::{Board, Player, Verdict, best_move, evaluate};

/// The character for a finished board. Answers count up from it, and stay printable ASCII.
const FINISHED: u8 = b'#';

/// An ES module that holds the 3×3 moves and evaluations. It is what the npm package is built on.
pub fn js_module() -> String {
    let answers: String =
        boards_by_rank().map(|board| board.and_then(answer).unwrap_or(FINISHED) as char).collect();
    let values = [
        ("BANNER", banner("--lang js")),
        ("FINISHED", FINISHED.to_string()),
        ("DATA", answers.replace('\\', r"\\")),
    ];
    fill(include_str!("templates/module.js"), &values)
}

impl StrategyBuf {
    /// An ES module that takes masks, as the [C header](Self::c_header) does.
    ///
    /// It has `bestMove` only if the strategy covers every position.
    pub fn js_module(&self) -> String {
        let (strategy, indent) = (self.as_strategy(), "  ");
        let rules = strategy.rules();
        let best_move = match strategy.covers_every_position() {
            true => include_str!("templates/strategy_best_move.js"),
            false => "",
        };
        let about = format!("{}\n\n{MASKS}\n\nMIT OR Apache-2.0.", text::coverage(rules));
        let mut values = text::strategy_values(&self.packed(), indent);
        values.extend(text::shape_values(rules));
        values.extend([
            ("BANNER", banner(&format!("--lang js --strategy {}", text::rules_arguments(rules)))),
            ("ABOUT", comment("//", &about)),
            ("LINES", text::list(&rules.lines32().collect::<Vec<_>>(), indent)),
            ("DIRECTIONS", text::directions(rules, "lines(marks, hasGap", 4)),
            ("BEST_MOVE", best_move.into()),
        ]);
        fill(include_str!("templates/strategy.js"), &values)
    }
}

fn answer(board: Board) -> Option<u8> {
    let square = best_move(board, Player::X)?;
    let evaluation = evaluate(board, Player::X);
    let plies = if evaluation.result() == Verdict::Draw { 0 } else { evaluation.plies() };
    Some(FINISHED + 1 + 9 * plies + square as u8)
}
