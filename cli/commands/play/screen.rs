//! The game on the full screen, a key at a time.

use std::{
    io::{Write, stdout},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::{
    cursor::Cursor,
    layout,
    question::{Question, Thinker, Waited},
    session::{Action, Session},
    terminal::Terminal,
    view,
};

/// Long enough to see your own mark land first. Keys pressed meanwhile wait their turn.
const PAUSE: Duration = Duration::from_millis(300);
/// Hints that come sooner than this are painted with the board, so that it does not flicker.
const BLINK: Duration = Duration::from_millis(60);

struct Screen {
    terminal: Terminal,
    cursor: Cursor,
    /// Stands in for the status until the next key or move.
    message: Option<String>,
    /// Whether the game is on view, and not a request for more room.
    fits: bool,
}

pub fn run(session: &mut Session, thinker: &mut Thinker) -> Result<()> {
    let cursor = Cursor::at_centre(session.board().rules());
    let mut screen = Screen { terminal: Terminal::enter()?, cursor, message: None, fits: false };
    loop {
        let action = match session.question() {
            Some(question) => screen.wait_for(question, session, thinker)?,
            None => {
                screen.paint(session, &view::status(session))?;
                screen.handle(event::read()?, session)?
            }
        };
        match action {
            Some(Action::Quit) => break,
            Some(action) => {
                screen.message = session.act(action).err().map(|error| error.to_string());
            }
            None => {}
        }
    }
    drop(screen);
    Ok(writeln!(stdout(), "{}", view::score(session))?)
}

impl Screen {
    /// Gives `session` its answer, unless the player asks for something first.
    fn wait_for(
        &mut self,
        question: Question,
        session: &mut Session,
        thinker: &mut Thinker,
    ) -> Result<Option<Action>> {
        let (started, is_move) = (Instant::now(), session.is_computers_turn());
        if is_move {
            self.paint(session, &view::status(session))?;
        }
        let waited = thinker.ask(question, if is_move { PAUSE } else { BLINK }, |time| {
            self.paint(session, &view::waiting(session, time))?;
            if event::poll(Duration::ZERO)? {
                self.handle(event::read()?, session)
            } else {
                Ok(None)
            }
        })?;
        match waited {
            Waited::GaveUp(action) => return Ok(Some(action)),
            Waited::Answered(answer) => session.accept(answer)?,
        }
        if is_move {
            thread::sleep(PAUSE.saturating_sub(started.elapsed()));
            self.message = None;
        }
        Ok(None)
    }

    /// Does what concerns only the screen, and returns what concerns the game.
    fn handle(&mut self, event: Event, session: &Session) -> Result<Option<Action>> {
        match event {
            Event::Resize(..) => self.terminal.forget(),
            Event::Paste(_) => self.message = Some("Pasted text is ignored.".into()),
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.message = None;
                // Some keyboards need Shift for digits.
                match (key.modifiers - KeyModifiers::SHIFT, key.code) {
                    (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => {
                        return Ok(Some(Action::Quit));
                    }
                    (KeyModifiers::CONTROL, KeyCode::Char('l')) => self.terminal.forget(),
                    (KeyModifiers::CONTROL, KeyCode::Char('z')) => self.terminal.suspend()?,
                    (KeyModifiers::NONE, code) => {
                        let action = self.cursor.press(code, session);
                        return Ok(action.filter(|&action| self.fits || action == Action::Quit));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(None)
    }

    fn paint(&mut self, session: &Session, status: &str) -> Result<()> {
        let (size, status) = (self.terminal.size(), self.message.as_deref().unwrap_or(status));
        let page = layout::fit(session, self.cursor.square, status, size);
        self.fits = page.is_ok();
        self.terminal.paint(page.unwrap_or_else(|needed| layout::too_small(needed, size)))
    }
}
