//! Users' moves: the library's reading of each, and what users should know about them all.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tic_tac_table::{
    grade::{AnswerPattern, ChatValue, CountCheck, Move, Reply, ReplyReader, last_said},
    mnk::{Board, Rules},
};

#[derive(Clone, Default)]
pub struct Replies {
    /// What the user calls the first square, row and column, if a flag says.
    pub count_from: Option<u8>,
    pub pattern: Option<AnswerPattern>,
}

impl Replies {
    pub fn read(&self, rules: Rules, text: &str) -> Reply {
        let reader = ReplyReader::new(rules).counting_from_one(self.count_from == Some(1));
        reader.read_with(text, self.pattern.as_ref())
    }

    /// The same, where the text may also be chat messages in JSON.
    pub fn read_field(&self, rules: Rules, text: &str) -> Result<Reply> {
        let may_be_chat = text.starts_with('[') && text.contains("\"role\"");
        let Some(Ok(messages)) = may_be_chat.then(|| serde_json::from_str::<Vec<Value>>(text))
        else {
            return Ok(self.read(rules, text));
        };
        let said = last_said(&Vec::from_iter(messages.iter().map(Json)));
        Ok(self.read(rules, &said.context("no message has the role \"assistant\"")?))
    }
}

struct Json<'a>(&'a Value);

impl ChatValue for Json<'_> {
    fn field(&self, key: &str) -> Option<Self> {
        self.0.get(key).map(Self)
    }

    fn text(&self) -> Option<String> {
        self.0.as_str().map(String::from)
    }

    fn elements(&self) -> Option<Vec<Self>> {
        Some(self.0.as_array()?.iter().map(Self).collect())
    }
}

#[derive(Default)]
pub struct MoveTally {
    pub moves: u64,
    pub unreadable: u64,
    off_board: u64,
    counting: CountCheck,
}

impl MoveTally {
    /// Notes a move on this board, or a game from it, which ends at a move that names no square.
    pub fn add(&mut self, board: Board, replies: &[Reply]) {
        self.counting.add(board, replies);
        for reply in replies.iter().filter(|_| !board.is_game_over()) {
            self.moves += 1;
            self.unreadable += u64::from(reply.played == Move::Unreadable);
            self.off_board += u64::from(reply.played == Move::OffBoard);
            if reply.played.square().is_none() {
                break;
            }
        }
    }

    /// Refuses moves that count from 1, unless a flag says how they count.
    pub fn check(&self, replies: &Replies, note: fn(String)) -> Result<()> {
        let Self { moves, unreadable, off_board, counting } = self;
        ensure!(
            replies.count_from.is_some() || !counting.counts_from_one(),
            "the moves seem to count from 1, and were read as counting from 0; give --count-from 1, \
             or --count-from 0 if they do not"
        );
        if *off_board > 0 {
            let other = 1 - replies.count_from.unwrap_or(0);
            note(format!(
                "{off_board} of {moves} moves are off the board; if yours count from {other}, give --count-from {other}"
            ));
        }
        if *unreadable > 0 && replies.pattern.is_none() {
            note(format!(
                "{unreadable} of {moves} moves are unreadable; for a move in any other form, give --answer-pattern"
            ));
        }
        Ok(())
    }
}
