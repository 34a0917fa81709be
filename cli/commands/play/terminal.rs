//! Taking the terminal over, and giving it back on return, panic, signal or Ctrl-Z.

use std::{
    io::{self, Write, stdout},
    sync::{Arc, atomic::AtomicBool},
};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use anyhow::Result;
use crossterm::{
    Command, cursor, execute,
    terminal::{self, Clear, ClearType},
};

/// Assumed of a terminal that does not know its own size.
const USUAL_SIZE: Size = Size { columns: 80, rows: 24 };

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

pub struct Terminal {
    /// The lines on the screen, so that painting the same again sends nothing.
    painted: Vec<String>,
    #[cfg_attr(not(unix), expect(dead_code))]
    suspended: Arc<AtomicBool>,
}

impl Terminal {
    pub fn enter() -> Result<Self> {
        let suspended = Arc::default();
        #[cfg(unix)]
        give_back_on_signal(&suspended)?;
        // Made first, so that it is dropped if only part of the taking works.
        let terminal = Self { painted: Vec::new(), suspended };
        take()?;
        Ok(terminal)
    }

    pub fn size(&self) -> Size {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => Size { columns: columns.into(), rows: rows.into() },
            _ => USUAL_SIZE,
        }
    }

    pub fn paint(&mut self, lines: Vec<String>) -> Result<()> {
        if lines == self.painted {
            return Ok(());
        }
        let coloured = AutoStream::choice(&stdout()) != ColorChoice::Never;
        let mut frame = String::new();
        for (row, line) in (0..).zip(&lines) {
            cursor::MoveTo(0, row).write_ansi(&mut frame)?;
            Clear(ClearType::FromCursorDown).write_ansi(&mut frame)?;
            frame += &if coloured { line.clone() } else { strip_str(line).to_string() };
        }
        self.painted = lines;
        let mut out = stdout().lock();
        out.write_all(frame.as_bytes())?;
        Ok(out.flush()?)
    }

    /// Has the next paint draw everything, since something else may have changed the screen.
    pub fn forget(&mut self) {
        self.painted.clear();
    }

    /// Stops this job, as Ctrl-Z does outside raw mode. It returns when the shell resumes it.
    pub fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, kill_current_process_group};
            use std::sync::atomic::Ordering::SeqCst;

            give_back();
            self.suspended.store(true, SeqCst);
            kill_current_process_group(Signal::TSTP)?;
            take()?;
            self.suspended.store(false, SeqCst);
        }
        self.forget();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // The terminal then marks a paste, so it can be told from keys. crossterm reads that only on Unix.
    #[cfg(unix)]
    execute!(stdout(), crossterm::event::EnableBracketedPaste)?;
    execute!(stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

fn give_back() {
    // If these fail, the terminal has gone.
    #[cfg(unix)]
    let _ = execute!(stdout(), crossterm::event::DisableBracketedPaste);
    _ = execute!(stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn give_back_on_signal(suspended: &Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::{
        consts::SIGHUP, flag, iterator::Signals, low_level::emulate_default_handler,
    };

    // A suspended game has nothing to give back, and would stop again if it touched the terminal.
    for signal in crate::signals::ending() {
        flag::register_conditional_default(signal, suspended.clone())?;
    }
    // A hang-up counts even if it was to be ignored: crossterm would read the dead terminal for ever.
    let mut signals = Signals::new(crate::signals::ending().chain([SIGHUP]))?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held until the end, so that no frame is drawn on the restored screen.
            let _stdout = stdout().lock();
            give_back();
            _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}
