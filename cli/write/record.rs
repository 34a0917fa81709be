//! The record: all that is known about one position.

use std::fmt::{self, Display, Write};

use clap::ValueEnum;
use tic_tac_table::{
    Evaluation, Outcome, Player, Verdict,
    mnk::{Board, PartialAnalysis, Position},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One JSON object a line
    Jsonl,
    /// A header, then one row a record, without the list of moves
    Csv,
}

/// What a position or a move is worth. Without a result, it is unknown.
#[derive(Clone, Copy)]
pub struct Worth {
    pub result: Option<Verdict>,
    pub plies: Option<u8>,
    pub score: Option<i8>,
}

/// What a record says, under whatever rules.
pub struct Facts {
    pub board: Board,
    pub player: Player,
    pub reachable: bool,
    pub worth: Worth,
    pub best_move: Option<usize>,
    pub best_moves: Vec<usize>,
    pub moves: Vec<(usize, Worth)>,
    /// The moves, best first. Only hints have it, since it would slow `label`.
    pub ranking: Vec<usize>,
}

/// It is written without serde, which would take most of `label`'s time. Nothing in it needs quoting.
pub struct Record(String);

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

    pub fn new(format: Format, facts: &Facts) -> Self {
        let room = if format == Format::Jsonl { 200 + 50 * facts.moves.len() } else { 100 };
        let mut text = String::with_capacity(room);
        // Writing to a string cannot fail.
        _ = match format {
            Format::Jsonl => facts.write_json(&mut text),
            Format::Csv => facts.write_csv(&mut text),
        };
        Self(text)
    }

    /// The text without a closing brace or a line break, so that fields can follow.
    pub fn unclosed(&self) -> &str {
        &self.0
    }
}

impl Facts {
    pub fn new(position: Position, analysis: impl Into<PartialAnalysis>) -> Self {
        let (rules, analysis) = (position.board().rules(), analysis.into());
        let has_score = (rules.width(), rules.height()) == (3, 3);
        let worth = |value: Option<Evaluation>| Worth {
            result: value.map(Evaluation::result),
            plies: value.map(Evaluation::plies),
            score: value.filter(|_| has_score).map(|value| value.score() as i8),
        };
        Self {
            board: position.board(),
            player: position.player(),
            reachable: position.check_reachable().is_ok(),
            worth: worth(analysis.evaluation()),
            best_move: analysis.best_move(),
            best_moves: analysis.best_moves().collect(),
            moves: analysis.moves().map(|(square, value)| (square, worth(value))).collect(),
            ranking: Vec::new(),
        }
    }

    fn status(&self) -> &'static str {
        match self.board.outcome() {
            None => "in_progress",
            Some(Outcome::Won(Player::X)) => "x_won",
            Some(Outcome::Won(Player::O)) => "o_won",
            Some(Outcome::Draw) => "draw",
        }
    }

    fn write_csv(&self, text: &mut String) -> fmt::Result {
        let Self { board, player, reachable, worth, .. } = self;
        let (status, result) = (self.status(), Or(worth.result, "unknown"));
        let (plies, score, best) =
            (Or(worth.plies, ""), Or(worth.score, ""), Or(self.best_move, ""));
        write!(text, "{board},{player},{status},{reachable},{result},{plies},{score},{best},")?;
        text.write_str(&join(&self.best_moves, " "))
    }

    fn write_json(&self, text: &mut String) -> fmt::Result {
        let (Self { board, player, reachable, .. }, status) = (self, self.status());
        write!(text, r#"{{"board":"{board}","player":"{player}","status":"{status}","#)?;
        write!(text, r#""reachable":{reachable},"#)?;
        self.worth.write_json(text)?;
        let (best, all) = (Or(self.best_move, "null"), join(&self.best_moves, ","));
        write!(text, r#","best_move":{best},"best_moves":[{all}],"moves":["#)?;
        for (place, (square, worth)) in self.moves.iter().enumerate() {
            write!(text, r#"{}{{"square":{square},"#, if place == 0 { "" } else { "," })?;
            worth.write_json(text)?;
            text.push('}');
        }
        text.write_char(']')
    }
}

impl Worth {
    fn write_json(self, text: &mut String) -> fmt::Result {
        let (result, plies) = (Or(self.result, "unknown"), Or(self.plies, "null"));
        write!(text, r#""result":"{result}","plies":{plies}"#)?;
        self.score.map_or(Ok(()), |score| write!(text, r#","score":{score}"#))
    }
}

/// A value, or the word that stands in for it.
pub(super) struct Or<T>(pub Option<T>, pub &'static str);

impl<T: Display> Display for Or<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str(self.1),
        }
    }
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (place, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if place == 0 { "" } else { separator });
    }
    text
}
