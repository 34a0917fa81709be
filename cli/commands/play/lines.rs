//! The game as plain lines, for pipes and simple terminals.

use std::{
    convert::Infallible,
    io::{BufRead, IsTerminal, Write, stderr, stdin},
    time::Duration,
};

use anyhow::{Context, Result};

use super::{
    question::{Thinker, Waited},
    session::{Action, Session},
    view,
};
use crate::write::{draw, note};

/// A search that ends sooner than this goes unmentioned.
const QUIET: Duration = Duration::from_secs(1);

pub fn run(session: &mut Session, thinker: &mut Thinker) -> Result<()> {
    let mut out = anstream::stdout();
    let squares = session.board().rules().squares();
    writeln!(out, "Enter a square from 1 to {squares}, or: {}", view::commands(session))?;
    let mut lines = stdin().lock().split(b'\n');
    'game: loop {
        think(session, thinker)?;
        let board = draw(session.board(), view::cells(session, None)).join("\n");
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
                Err(message) => note(message),
            }
        }
        return Ok(());
    }
}

/// Makes the computer's move and finds the hints, where those are due.
fn think(session: &mut Session, thinker: &mut Thinker) -> Result<()> {
    let mut to_mention = stderr().is_terminal();
    while let Some(question) = session.question() {
        let Waited::Answered(answer) = thinker.ask::<Infallible>(question, QUIET, |_| {
            if std::mem::take(&mut to_mention) {
                note("still searching; Ctrl-C quits");
            }
            Ok(None)
        })?;
        session.accept(answer)?;
    }
    Ok(())
}
