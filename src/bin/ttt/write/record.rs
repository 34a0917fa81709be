//! The record: all that is known about one position.

use std::fmt::{self, Write};

use clap::ValueEnum;
use tic_tac_table::{
    Evaluation, Outcome, Player,
    mnk::{Analysis, Position, Rules},
};

use crate::read::Move;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One JSON object a line
    Jsonl,
    /// A header, then one row a record, without the list of moves
    Csv,
}

/// It is written without serde, which would take most of `label`'s time. Nothing in it needs quoting.
pub struct Record {
    text: String,
    pub reachable: bool,
    analysis: Analysis,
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

    pub fn new(format: Format, position: Position, analysis: Analysis) -> Self {
        let reachable = position.check_reachable().is_ok();
        let room = if format == Format::Jsonl { 200 + 50 * analysis.moves().len() } else { 100 };
        let mut record = Self { text: String::with_capacity(room), reachable, analysis };
        // Writing to a string cannot fail.
        _ = record.write(format, position);
        record
    }

    /// The text without a closing brace or a line break, so that fields can follow.
    pub fn unclosed(&self) -> &str {
        &self.text
    }

    /// What a move that the user logged was worth.
    pub fn verdict(&self, played: Move) -> &'static str {
        let value = match played {
            Move::Square(square) => self.analysis.of_move(square),
            Move::OffBoard => None,
            Move::Unreadable => return "unreadable",
        };
        let best = self.analysis.evaluation();
        match value {
            None => "illegal",
            Some(value) if value == best => "best",
            Some(value) if value.result() == best.result() => "slower",
            Some(_) => "mistake",
        }
    }

    fn write(&mut self, format: Format, position: Position) -> fmt::Result {
        let Self { text, reachable, analysis } = self;
        let (board, player, value) = (position.board(), position.player(), analysis.evaluation());
        let status = match board.outcome() {
            None => "in_progress",
            Some(Outcome::Won(Player::X)) => "x_won",
            Some(Outcome::Won(Player::O)) => "o_won",
            Some(Outcome::Draw) => "draw",
        };
        // Only boards of the standard size have a score.
        let size = |rules: Rules| (rules.width(), rules.height());
        let score = |value: Evaluation| {
            (size(board.rules()) == size(Rules::STANDARD)).then(|| value.score())
        };
        if format == Format::Csv {
            let (result, plies) = (value.result(), value.plies());
            write!(text, "{board},{player},{status},{reachable},{result},{plies},")?;
            score(value).map_or(Ok(()), |score| write!(text, "{score}"))?;
            text.push(',');
            analysis.best_move().map_or(Ok(()), |square| write!(text, "{square}"))?;
            text.push(',');
            return join(text, analysis.best_moves(), ' ', |text, square| write!(text, "{square}"));
        }

        let worth = |text: &mut String, value: Evaluation| {
            write!(text, r#""result":"{}","plies":{}"#, value.result(), value.plies())?;
            score(value).map_or(Ok(()), |score| write!(text, r#","score":{score}"#))
        };
        write!(text, r#"{{"board":"{board}","player":"{player}","status":"{status}","#)?;
        write!(text, r#""reachable":{reachable},"#)?;
        worth(text, value)?;
        match analysis.best_move() {
            Some(square) => write!(text, r#","best_move":{square},"best_moves":["#)?,
            None => text.push_str(r#","best_move":null,"best_moves":["#),
        }
        join(text, analysis.best_moves(), ',', |text, square| write!(text, "{square}"))?;
        text.push_str(r#"],"moves":["#);
        join(text, analysis.moves(), ',', |text, (square, value)| {
            write!(text, r#"{{"square":{square},"#)?;
            worth(text, value)?;
            text.write_char('}')
        })?;
        text.write_char(']')
    }
}

fn join<T>(
    text: &mut String,
    items: impl Iterator<Item = T>,
    separator: char,
    write: impl Fn(&mut String, T) -> fmt::Result,
) -> fmt::Result {
    items.enumerate().try_for_each(|(index, item)| {
        text.extend((index > 0).then_some(separator));
        write(text, item)
    })
}
