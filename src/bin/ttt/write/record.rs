//! The record: all that is known about one position.

use serde::Serialize;
use tic_tac_table::{
    Evaluation, Outcome, Player,
    mnk::{Analysis, Position, Rules},
};

use crate::read;

/// What a move that the user logged was worth.
pub fn verdict(played: read::Move, analysis: &Analysis) -> &'static str {
    let value = match played {
        read::Move::Square(square) => analysis.of_move(square),
        read::Move::OffBoard => None,
        read::Move::Unreadable => return "unreadable",
    };
    match value {
        None => "illegal",
        Some(value) if value == analysis.evaluation() => "best",
        Some(value) if value.result() == analysis.evaluation().result() => "slower",
        Some(_) => "mistake",
    }
}

#[derive(Serialize)]
pub struct Record {
    board: String,
    player: String,
    status: &'static str,
    pub reachable: bool,
    #[serde(flatten)]
    worth: Worth,
    best_move: Option<usize>,
    best_moves: Vec<usize>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    square: usize,
    #[serde(flatten)]
    worth: Worth,
}

#[derive(Serialize)]
pub struct Worth {
    result: String,
    plies: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i8>,
}

impl Worth {
    /// Only boards of the standard size have a score.
    pub fn new(evaluation: Evaluation, rules: Rules) -> Self {
        let scored =
            (rules.width(), rules.height()) == (Rules::STANDARD.width(), Rules::STANDARD.height());
        Self {
            result: evaluation.result().to_string(),
            plies: evaluation.plies(),
            score: scored.then(|| evaluation.score()),
        }
    }
}

impl Record {
    pub const CSV_COLUMNS: [&str; 9] = [
        "board",
        "player",
        "status",
        "reachable",
        "result",
        "plies",
        "score",
        "best_move",
        "best_moves",
    ];

    pub fn new(position: Position, analysis: &Analysis) -> Self {
        let worth = |evaluation| Worth::new(evaluation, position.board().rules());
        Self {
            board: position.board().to_string(),
            player: position.player().to_string(),
            status: match position.board().outcome() {
                None => "in_progress",
                Some(Outcome::Won(Player::X)) => "x_won",
                Some(Outcome::Won(Player::O)) => "o_won",
                Some(Outcome::Draw) => "draw",
            },
            reachable: position.check_reachable().is_ok(),
            worth: worth(analysis.evaluation()),
            best_move: analysis.best_move(),
            best_moves: analysis.best_moves().collect(),
            moves: analysis
                .moves()
                .map(|(square, value)| Move { square, worth: worth(value) })
                .collect(),
        }
    }

    /// The values of `CSV_COLUMNS`. None of them needs quotes.
    pub fn to_csv(&self) -> String {
        let Self {
            board, player, status, reachable, worth: Worth { result, plies, score }, ..
        } = self;
        let score = score.map(|score| score.to_string()).unwrap_or_default();
        let best_move = self.best_move.map(|square| square.to_string()).unwrap_or_default();
        let best_moves = self.best_moves.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        format!(
            "{board},{player},{status},{reachable},{result},{plies},{score},{best_move},{best_moves}"
        )
    }
}
