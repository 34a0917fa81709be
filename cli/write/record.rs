//! The record: all that is known about one position.

use std::fmt::{self, Display, Write};

use clap::ValueEnum;
use tic_tac_table::{Outcome, Player};

use super::{Facts, Worth};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One JSON object a line
    Jsonl,
    /// A header, then one row a record, without the list of moves
    Csv,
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
        let room = if format == Format::Jsonl {
            200 + 50 * facts.board().available_moves().count()
        } else {
            100
        };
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
    fn status(&self) -> &'static str {
        match self.board().outcome() {
            None => "in_progress",
            Some(Outcome::Won(Player::X)) => "x_won",
            Some(Outcome::Won(Player::O)) => "o_won",
            Some(Outcome::Draw) => "draw",
        }
    }

    fn write_csv(&self, text: &mut String) -> fmt::Result {
        let (board, player, status) = (self.board(), self.player(), self.status());
        write!(text, "{board},{player},{status},{},", self.is_reachable())?;
        let Worth { result, plies, score } = self.worth();
        write!(text, "{},{},{},", Or(result, "unknown"), Or(plies, ""), Or(score, ""))?;
        write!(text, "{},{}", Or(self.best_move(), ""), join(self.best_moves(), " "))
    }

    fn write_json(&self, text: &mut String) -> fmt::Result {
        let (board, player, status) = (self.board(), self.player(), self.status());
        write!(text, r#"{{"board":"{board}","player":"{player}","status":"{status}","#)?;
        write!(text, r#""reachable":{},"#, self.is_reachable())?;
        self.worth().write_json(text)?;
        let (best, all) = (Or(self.best_move(), "null"), join(self.best_moves(), ","));
        write!(text, r#","best_move":{best},"best_moves":[{all}],"moves":["#)?;
        for (place, (square, worth)) in self.moves().enumerate() {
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
