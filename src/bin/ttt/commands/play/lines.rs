//! The game as plain lines, for pipes and simple terminals.

use std::io::{BufRead, Write, stdin};

use anyhow::{Context, Result};

use super::{
    session::{Action, Session},
    view,
};
use crate::write::say;

pub fn run(session: &mut Session) -> Result<()> {
    let mut out = anstream::stdout();
    let squares = session.board().rules().squares();
    writeln!(out, "Enter a square from 1 to {squares}, or: {}", view::commands(session))?;
    let mut lines = stdin().lock().split(b'\n');
    'game: loop {
        if session.is_computers_turn() {
            session.move_computer()?;
        }
        let board = view::board(session, None)?.join("\n");
        writeln!(
            out,
            "\n{}\n{board}\n{}\n{}",
            view::title(session),
            view::score(session),
            view::status(session)
        )?;
        for line in &mut lines {
            let line = line?;
            let word = String::from_utf8_lossy(&line);
            let word = word.trim().trim_start_matches('\u{feff}');
            let action = Action::named(word)
                .with_context(|| format!("{word:?} is not a square or a command."));
            match action.and_then(|action| session.act(action).map(|()| action)) {
                Ok(Action::Quit) => break,
                Ok(_) => continue 'game,
                Err(_) if word.is_empty() => {}
                Err(message) => say("note", message),
            }
        }
        return Ok(());
    }
}
