//! The game on the full screen, a key at a time.

use std::{io::Write, thread, time::Duration};

use anstyle::Style;
use anyhow::Result;
use crossterm::{
    Command, cursor,
    event::{self, Event, KeyCode, KeyEventKind, KeyModifiers},
    execute,
    terminal::{self, Clear, ClearType},
};

use super::{
    session::{Action, Session},
    view,
};

/// Long enough to see your own mark land first.
const PAUSE: Duration = Duration::from_millis(300);

/// Holds the terminal in raw mode, and gives it back on return, panic or signal.
struct RawTerminal;

impl RawTerminal {
    fn enter() -> Result<Self> {
        ctrlc::set_handler(|| {
            // Held until the exit, so that no frame is drawn on the restored screen.
            let _stdout = std::io::stdout().lock();
            drop(Self);
            std::process::exit(130);
        })?;
        terminal::enable_raw_mode()?;
        let raw = Self;
        execute!(
            std::io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(raw)
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        // If these fail, the terminal has gone.
        _ = execute!(
            std::io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}

struct Screen {
    cursor: usize,
    /// The digits of a square's number so far, on a board with more than nine.
    typed: usize,
    message: Option<String>,
}

pub fn run(session: &mut Session) -> Result<()> {
    let rules = session.board().rules();
    let centre = (rules.height() - 1) / 2 * rules.width() + (rules.width() - 1) / 2;
    let mut screen = Screen { cursor: centre, typed: 0, message: None };
    let raw = RawTerminal::enter()?;
    loop {
        screen.paint(session)?;
        if session.is_computers_turn() {
            thread::sleep(PAUSE);
            session.move_computer()?;
            continue;
        }
        screen.message = None;
        match screen.read_key(session)? {
            Some(Action::Quit) => break,
            Some(action) => {
                screen.message = session.act(action).err().map(|error| error.to_string())
            }
            None => {}
        }
    }
    drop(raw);
    Ok(writeln!(std::io::stdout(), "{}", view::score(session))?)
}

impl Screen {
    fn read_key(&mut self, session: &Session) -> Result<Option<Action>> {
        let key = match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return Ok(None),
        };
        let (width, squares) = (session.board().rules().width(), session.board().rules().squares());
        let typed = std::mem::take(&mut self.typed);
        let row_start = self.cursor - self.cursor % width;
        self.cursor = match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Ok(Some(Action::Quit));
            }
            KeyCode::Esc => return Ok(Some(Action::Quit)),
            KeyCode::Enter | KeyCode::Char(' ') if session.board().is_game_over() => {
                return Ok(Some(Action::NewGame));
            }
            KeyCode::Enter | KeyCode::Char(' ') => return Ok(Some(Action::Mark(self.cursor + 1))),
            KeyCode::Left => self.cursor.saturating_sub(1).max(row_start),
            KeyCode::Right => (self.cursor + 1).min(row_start + width - 1),
            KeyCode::Up if self.cursor >= width => self.cursor - width,
            KeyCode::Down if self.cursor + width < squares => self.cursor + width,
            KeyCode::Char(character) => match Action::named(&character.to_string()) {
                Some(Action::Mark(digit)) => {
                    let number = Some(10 * typed + digit)
                        .filter(|&number| number <= squares)
                        .unwrap_or(digit);
                    if (1..=squares).contains(&number) {
                        self.cursor = number - 1;
                    }
                    // Where a second digit may follow, digits move the cursor and Enter plays.
                    self.typed = if squares > 9 { number } else { 0 };
                    return Ok((squares <= 9).then_some(Action::Mark(digit)));
                }
                action => return Ok(action),
            },
            _ => self.cursor,
        };
        Ok(None)
    }

    fn paint(&self, session: &mut Session) -> Result<()> {
        let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
        let keys = match session.board().rules().squares() {
            squares @ ..=9 => format!("Arrows and Enter, or 1 to {squares}"),
            _ => "Arrows or a number, then Enter".into(),
        };
        let mut lines = vec![
            format!("{bold}{}{bold:#}", view::title(session)),
            view::score(session),
            String::new(),
        ];
        lines.extend(view::board(session, Some(self.cursor))?);
        lines.extend([
            String::new(),
            format!(
                "{bold}{}{bold:#}",
                self.message.clone().unwrap_or_else(|| view::status(session))
            ),
            String::new(),
            format!("{dim}{keys}{dim:#}"),
            format!("{dim}{}{dim:#}", view::commands(session)),
        ]);

        let coloured =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        let mut frame = String::new();
        for (row, line) in (0..).zip(&lines) {
            cursor::MoveTo(0, row).write_ansi(&mut frame)?;
            Clear(ClearType::FromCursorDown).write_ansi(&mut frame)?;
            frame += " ";
            frame += &if coloured {
                line.clone()
            } else {
                anstream::adapter::strip_str(line).to_string()
            };
        }
        let mut out = std::io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        Ok(out.flush()?)
    }
}
