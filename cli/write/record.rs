//! The record: all that is known about one position.

use std::fmt::{self, Display, Write};

use clap::ValueEnum;
use tic_tac_table::{Outcome, Player, Verdict};

use super::{Facts, Worth};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One JSON object a line
    Jsonl,
    /// A header, then one row a record, without the list of moves
    Csv,
}

/// It is written without serde, and most of it without `write!`, which would take most of `label`'s
/// time. Nothing in it needs quoting.
pub struct Record {
    text: String,
    format: Format,
    pub is_reachable: bool,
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

    pub fn new(format: Format, facts: &Facts) -> Self {
        let room = match format {
            Format::Jsonl => 300 + 50 * facts.board().available_moves().len(),
            Format::Csv => 150,
        };
        let mut record =
            Self { text: String::with_capacity(room), format, is_reachable: facts.is_reachable() };
        record.open(facts);
        record
    }

    /// Adds a field with a list of squares, or with none.
    pub fn add_list(
        &mut self,
        name: &str,
        squares: Option<impl Iterator<Item = impl Into<usize>>>,
    ) {
        self.name(name);
        match squares {
            Some(squares) if self.format == Format::Csv => self.squares(squares, ' '),
            Some(squares) => {
                self.text.push('[');
                self.squares(squares, ',');
                self.text.push(']');
            }
            None => self.null(),
        }
    }

    #[inline(always)]
    pub fn add_number(&mut self, name: &str, number: Option<impl itoa::Integer>) {
        self.name(name);
        match number {
            Some(number) => self.text += itoa::Buffer::new().format(number),
            None => self.null(),
        }
    }

    /// For text of ours, which needs no escapes.
    pub fn add_text(&mut self, name: &str, text: impl Display) {
        self.name(name);
        self.quote();
        // Writing to a string cannot fail.
        _ = write!(self.text, "{text}");
        self.quote();
    }

    /// The text without a closing brace or a line break, so that fields can follow.
    pub fn unclosed(&self) -> &str {
        &self.text
    }

    fn open(&mut self, facts: &Facts) {
        let is_json = self.format == Format::Jsonl;
        self.add_text("board", facts.board());
        self.add_word("player", if facts.player() == Player::X { "X" } else { "O" });
        self.add_word("status", status(facts));
        self.name("reachable");
        self.text += if self.is_reachable { "true" } else { "false" };
        self.add_worth(facts.worth());
        self.add_number("best_move", facts.best_move());
        self.add_list("best_moves", Some(facts.best_moves()));
        if is_json {
            self.text += r#","moves":["#;
            for (place, (square, worth)) in facts.moves().enumerate() {
                self.text += if place == 0 { r#"{"square":"# } else { r#",{"square":"# };
                self.text += itoa::Buffer::new().format(square);
                self.add_worth(worth);
                self.text.push('}');
            }
            self.text.push(']');
        }
    }

    #[inline(always)]
    fn add_worth(&mut self, Worth { result, plies, score }: Worth) {
        let result = match result {
            Some(Verdict::Win) => "win",
            Some(Verdict::Draw) => "draw",
            Some(Verdict::Loss) => "loss",
            None => "unknown",
        };
        self.add_word("result", result);
        self.add_number("plies", plies);
        if score.is_some() || self.format == Format::Csv {
            self.add_number("score", score);
        }
    }

    #[inline(always)]
    fn add_word(&mut self, name: &str, word: &str) {
        self.name(name);
        self.quote();
        self.text += word;
        self.quote();
    }

    /// Begins a field.
    #[inline(always)]
    fn name(&mut self, name: &str) {
        match (self.format, self.text.is_empty()) {
            (Format::Csv, true) => {}
            (Format::Csv, false) => self.text.push(','),
            (Format::Jsonl, is_first) => {
                self.text.push(if is_first { '{' } else { ',' });
                self.text.push('"');
                self.text += name;
                self.text += "\":";
            }
        }
    }

    fn squares(&mut self, squares: impl Iterator<Item = impl Into<usize>>, separator: char) {
        for (place, square) in squares.enumerate() {
            self.text.extend((place > 0).then_some(separator));
            self.text += itoa::Buffer::new().format(square.into());
        }
    }

    #[inline(always)]
    fn quote(&mut self) {
        if self.format == Format::Jsonl {
            self.text.push('"');
        }
    }

    fn null(&mut self) {
        if self.format == Format::Jsonl {
            self.text += "null";
        }
    }
}

fn status(facts: &Facts) -> &'static str {
    match facts.board().outcome() {
        None => "in_progress",
        Some(Outcome::Won(Player::X)) => "x_won",
        Some(Outcome::Won(Player::O)) => "o_won",
        Some(Outcome::Draw) => "draw",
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
