//! The report for programs.

use std::time::Duration;

use serde_json::{Value, json};
use tic_tac_table::{
    Square, best_moves,
    grade::{Accuracy, Mistake, Report},
    mnk::Rules,
};

use crate::write::Worth;

pub fn report(report: &Report) -> Value {
    let game = |squares: &Option<Vec<Square>>| {
        squares.as_deref().map(|squares| indices(squares.iter().copied()))
    };
    let by_move = (1..).zip(report.by_move).map(|(number, results)| {
        let mut row = accuracy(results);
        row["move"] = number.into();
        row
    });
    let seconds = |time: Option<Duration>| time.map(|time| time.as_secs_f64());
    json!({
        "positions": report.positions,
        "complete": report.complete,
        "mistakes": report.mistakes,
        "slower": report.slower,
        "illegal": report.illegal,
        "accuracy": accuracy(report.accuracy),
        "by_move": by_move.collect::<Vec<Value>>(),
        "shortest_loss": {"first": game(&report.shortest_loss.first), "second": game(&report.shortest_loss.second)},
        "worst_mistakes": report.worst_mistakes.iter().map(mistake).collect::<Vec<Value>>(),
        "mean_seconds": seconds(report.mean_time),
        "worst_seconds": seconds(report.worst_time),
    })
}

fn indices(squares: impl Iterator<Item = Square>) -> Vec<usize> {
    squares.map(Square::index).collect()
}

fn accuracy(accuracy: Accuracy) -> Value {
    json!({
        "positions": accuracy.positions,
        "correct": accuracy.correct,
        "rate": accuracy.rate(),
        "random_rate": accuracy.random_rate(),
    })
}

fn mistake(mistake: &Mistake) -> Value {
    json!({
        "board": mistake.board.to_string(),
        "player": mistake.player.to_string(),
        "square": mistake.square.index(),
        "played": Worth::new(mistake.played, Rules::STANDARD),
        "best": Worth::new(mistake.best, Rules::STANDARD),
        "best_moves": indices(best_moves(mistake.board, mistake.player)),
    })
}
