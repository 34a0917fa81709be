use std::{string::String, time::Duration};

use super::Reply;
use crate::{
    Evaluation, Player,
    grade::sample::Question,
    mnk::{Board, MoveVerdict, Sequence},
};

/// One reply, judged. With the `serde` feature it serializes as a line of `ttt grade --results`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The board before the move.
    pub board: Board,
    /// Who moved.
    pub player: Player,
    /// Moves that reach the board, oldest first: in a game, that game's. `None` if no game does.
    pub history: Option<Sequence>,
    /// The position's [`depth`](crate::grade::depth), if it has one that is proved.
    pub depth: Option<u8>,
    /// The player's own words, if it gave any.
    pub reply: Option<String>,
    /// The square that it named, if that is on the board.
    pub played: Option<usize>,
    /// How that compares with perfect play.
    pub verdict: MoveVerdict,
    /// What the move gives, if it is legal and that is proved.
    pub value: Option<Evaluation>,
    /// What a best move gives, if that is proved.
    pub best: Option<Evaluation>,
    /// Which of the position's replies it is, from 1. `None` in a game.
    pub pass: Option<usize>,
    /// The number of the game, from 1, if it was a move in one.
    pub game: Option<usize>,
    /// How long it took, if that is known.
    pub time: Option<Duration>,
    pub(in crate::grade) nodes: Option<u64>,
}

impl Judgement {
    pub(in crate::grade) fn new(
        question: Question,
        history: Option<Sequence>,
        reply: Reply,
    ) -> Self {
        let (board, reply) = (question.board(), reply.by(question.player()));
        let played = reply.played.square().filter(|&square| square < board.rules().squares());
        Self {
            board,
            player: question.player(),
            history,
            depth: question.depth(),
            reply: reply.text,
            played,
            verdict: reply.played.verdict(|square| question.verdict(square)),
            value: played.and_then(|square| question.value_of(square)),
            best: question.best(),
            pass: None,
            game: None,
            time: reply.time,
            nodes: reply.nodes,
        }
    }

    /// The square, if it was a legal move.
    pub(in crate::grade) fn legal_move(&self) -> Option<usize> {
        self.played.filter(|_| self.verdict != MoveVerdict::Illegal)
    }
}
