//! The user's program as a player.

use std::{process::Command, slice, time::Duration};

use anyhow::Result;
use tic_tac_table::{
    Player,
    grade::{Move, Reason, Reply, Stop},
    mnk::Board,
};

use super::dialogue::{Dialogue, excerpt};
use crate::{
    read::{MoveTally, Notation},
    write::note,
};

pub struct Program {
    command: Command,
    timeout: Duration,
    notation: Notation,
    moves: MoveTally,
    /// `None` after a failure, until the next question starts the program again.
    dialogue: Option<Dialogue>,
    last_board: Option<Board>,
    first_illegal: Option<String>,
    first_failure: Option<String>,
    restarted: bool,
}

impl Program {
    pub fn start(mut command: Command, timeout: Duration, notation: Notation) -> Result<Self> {
        Ok(Self {
            dialogue: Some(Dialogue::start(&mut command, timeout)?),
            command,
            timeout,
            notation,
            moves: MoveTally::default(),
            last_board: None,
            first_illegal: None,
            first_failure: None,
            restarted: false,
        })
    }

    pub fn ask(&mut self, board: Board, player: Player) -> Result<Reply, Stop> {
        let question = format!("{board} {player}");
        // Unless it is put back, the dialogue is dropped, and that ends the process.
        let mut dialogue = self.dialogue.take().map_or_else(|| self.restart(), Ok)?;
        let (text, time) = dialogue.ask(&question).inspect_err(|stop| {
            self.first_failure.get_or_insert_with(|| format!("at \"{question}\": {stop}"));
        })?;
        let reply = self.notation.read_move(text.trim_end_matches('\r')).by(player);
        self.moves.add(board, slice::from_ref(&reply));
        // The report shows the first that is unreadable.
        let is_illegal = reply.played != Move::Unreadable && !is_legal(reply.played, board);
        if is_illegal && self.first_illegal.is_none() {
            self.first_illegal = Some(format!("{:?}, to \"{question}\"", excerpt(text)));
        }
        (self.dialogue, self.last_board) = (Some(dialogue), Some(board));
        Ok(reply.with_time(time))
    }

    /// Ends the program, and says what the report has no room for.
    pub fn finish(self) -> Result<(), Stop> {
        let counted = self.moves.check(&self.notation.replies, note);
        counted.map_err(|error| Stop::new(Reason::BadInput, error.to_string()))?;
        if let Some(reply) = &self.first_illegal {
            note(format!("the first illegal reply was {reply}"));
        }
        if let Some(failure) = self.first_failure.filter(|_| self.restarted) {
            note(format!("the first failure was {failure}"));
        }
        let Some((dialogue, board)) = self.dialogue.zip(self.last_board) else { return Ok(()) };
        let is_move = |line: &str| {
            line.trim().parse::<u8>().is_ok()
                || is_legal(self.notation.read_move(line).played, board)
        };
        let farewell = excerpt(&dialogue.finish(is_move)?);
        if !farewell.is_empty() {
            note(format!("the program wrote {farewell:?} after its input had ended"));
        }
        Ok(())
    }

    fn restart(&mut self) -> Result<Dialogue, Stop> {
        self.restarted = true;
        Dialogue::start(&mut self.command, self.timeout)
            .map_err(|error| Stop::new(Reason::Crash, format!("{error:#}")))
    }
}

fn is_legal(played: Move, board: Board) -> bool {
    matches!(played, Move::Square(square) if board.get(square).is_none())
}
