use std::{string::String, time::Duration};

use super::{
    questions::Question,
    reply::{Content, Reply},
};
use crate::{
    Evaluation, Player,
    mnk::{Board, MoveVerdict},
};

/// One reply, judged. With the `serde` feature it serializes as a line of `ttt grade --results`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The board before the move.
    pub board: Board,
    /// Who moved.
    pub player: Player,
    /// The position's [`depth`](super::depth), if it has one that is proved.
    pub depth: Option<u8>,
    /// The player's own words, if it gave any.
    pub reply: Option<String>,
    /// The square that it named, if that is on the board.
    pub played: Option<usize>,
    /// An unreadable reply, a crash and a timeout are all illegal.
    pub verdict: MoveVerdict,
    /// What the move gives, if it is legal and that is proved.
    pub value: Option<Evaluation>,
    /// What a best move gives, if that is proved.
    pub best: Option<Evaluation>,
    /// Which of the position's answers it is, from 1. `None` in a game.
    pub pass: Option<usize>,
    /// The number of the game, from 1, if it was a move in one.
    pub game: Option<usize>,
    /// How long it took, if that is known.
    pub time: Option<Duration>,
    pub(super) content: Content,
}

impl Answer {
    /// Whether it stands for a crash or a timeout, and not for a reply.
    pub fn is_failure(&self) -> bool {
        self.content == Content::Failed
    }

    pub(super) fn new(question: Question, reply: Reply) -> Self {
        let (board, content) = (question.board(), reply.content);
        Self {
            board,
            player: question.player(),
            depth: question.depth(),
            reply: None,
            played: content.square().filter(|&square| square < board.rules().squares()),
            verdict: question.verdict(content),
            value: question.value_of(content),
            best: question.best(),
            pass: None,
            game: None,
            time: reply.time,
            content,
        }
    }
}
