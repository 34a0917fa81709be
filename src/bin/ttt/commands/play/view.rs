//! What the game says, on the full screen and in plain lines alike.

use std::time::Duration;

use tic_tac_table::{Level, Outcome, mnk::Rules};

use super::session::{Opponent, Session};
use crate::write::Cell;

/// What parts the items of a line, which may be broken there.
pub const DOT: &str = " · ";

pub fn title(session: &Session) -> String {
    let rules = session.board().rules();
    let game = if rules == Rules::STANDARD { "Tic-tac-toe".into() } else { rules.to_string() };
    let side = session.side;
    match session.opponent {
        Opponent::Person => format!("{game} · two players"),
        Opponent::Computer(level) => format!("{game} · you are {side} · level {level}"),
        Opponent::Ladder { rung } => {
            let (rungs, percent) = (Level::LADDER.len(), Level::LADDER[rung].percent());
            format!("{game} · you are {side} · ladder {} of {rungs}, level {percent}", rung + 1)
        }
    }
}

pub fn cells(session: &Session, cursor: Option<usize>) -> impl Fn(usize) -> Cell {
    move |square| Cell {
        number: square + 1,
        hint: session.analysis().and_then(|analysis| analysis.of_move(square)),
        bracketed: cursor == Some(square) && !session.board().is_game_over(),
    }
}

/// The status after `time` spent on a search.
pub fn waiting(session: &Session, time: Duration) -> String {
    let seconds = time.as_secs_f32();
    if session.is_computers_turn() {
        format!("The computer is thinking… {seconds:.1} s")
    } else {
        format!("{} Finding hints… {seconds:.1} s", status(session))
    }
}

pub fn status(session: &Session) -> String {
    let (turn, alone) = (session.turn(), session.opponent != Opponent::Person);
    let result = match session.board().outcome() {
        None if !alone => return format!("{turn} to move."),
        None if session.is_computers_turn() => return "The computer is moving…".into(),
        None => {
            let reply =
                session.last_move().map(|square| format!("The computer played {}. ", square + 1));
            return format!("{}Your move.", reply.unwrap_or_default());
        }
        Some(Outcome::Draw) => "A draw.".into(),
        Some(Outcome::Won(winner)) if !alone => format!("{winner} wins!"),
        Some(Outcome::Won(winner)) if winner != session.side => "The computer wins.".into(),
        Some(Outcome::Won(_)) => match session.opponent {
            Opponent::Ladder { rung } if rung + 1 < Level::LADDER.len() => {
                "You win, and move up the ladder!".into()
            }
            _ => "You win!".into(),
        },
    };
    result + " Press n for a new game."
}

pub fn score(session: &Session) -> String {
    let [won, lost, drawn] = session.score();
    let [us, them] =
        if session.opponent == Opponent::Person { ["X", "O"] } else { ["You", "Computer"] };
    format!("{us} {won} · {them} {lost} · Draws {drawn}")
}

pub fn commands(session: &Session) -> String {
    let choices = match session.opponent {
        Opponent::Person => "",
        Opponent::Ladder { .. } => "s side · ",
        Opponent::Computer(_) => "s side · l level · ",
    };
    format!("u undo · h hints · n new · {choices}f first · q quit")
}
