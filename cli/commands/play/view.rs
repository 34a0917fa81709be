//! What the game says, on the full screen and in plain lines alike.

use std::time::Duration;

use tic_tac_table::{Level, Outcome, mnk::Rules};

use super::session::{Opponent, Score, Session};
use crate::{
    commands::position::{Played, Position},
    write::{Cell, Hint},
};

/// What parts the items of a line, which may be broken there.
pub const DOT: &str = " · ";

pub fn title(session: &Session) -> String {
    let game = match session.position() {
        Position::Vanishing(_) => "Vanishing marks".into(),
        Position::Lasting(board, _) if board.rules() == Rules::STANDARD => "Tic-tac-toe".into(),
        Position::Lasting(board, _) => board.rules().to_string(),
    };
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
        hint: session
            .analysis()
            .and_then(|facts| Cell::hint(facts, square))
            .map(|hint| if session.repeats(square) { Hint::DRAW } else { hint }),
        bracketed: cursor == Some(square) && session.outcome().is_none(),
        fading: session.position().fading() == Some(square),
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
    let result = match session.outcome() {
        None if !alone => return format!("{turn} to move."),
        None if session.is_computers_turn() => return "The computer is moving…".into(),
        None => return session.last_move().map(reply).unwrap_or_default() + "Your move.",
        Some(Outcome::Draw) if session.board().is_game_over() => "A draw.".into(),
        Some(Outcome::Draw) => "A draw, by repetition.".into(),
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

fn reply(played: Played) -> String {
    let doubt = if played.is_guess { ", but is not sure that it is best" } else { "" };
    format!("The computer played {}{doubt}. ", played.square + 1)
}

pub fn score(session: &Session) -> String {
    let Score { won, lost, drawn } = session.score();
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
