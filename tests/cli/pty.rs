//! A program in a pseudo-terminal, and the screen that a person would see.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command, ExitStatus},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    process::{Pid, Signal, kill_process},
    pty::{self, OpenptFlags},
    termios::{self, LocalModes, Winsize},
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: File,
    child: Child,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
}

impl Pty {
    /// Runs a shell script, in which `$ttt` is the binary.
    pub fn run(script: &str, columns: u16, rows: u16) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&master).unwrap();
        set_size(&master, columns, rows);
        let slave = || pty::ioctl_tiocgptpeer(&master, flags).unwrap();
        // Safe Rust cannot give a child a controlling terminal, but every Linux has `setsid`.
        let child = Command::new("setsid")
            .args(["-c", "sh", "-c", script])
            .envs([("ttt", crate::TTT), ("TERM", "xterm")])
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR")
            .env_remove("CLICOLOR_FORCE")
            .stdin(slave())
            .stdout(slave())
            .stderr(slave())
            .spawn()
            .unwrap();

        let (mut reader, (sender, output)) = (master.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { master, child, output, emulator: vt100::Parser::new(rows, columns, 0) }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Marks the text as a paste only if the program asked for that, as terminals do.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        if self.emulator.screen().bracketed_paste() {
            self.press(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.press(text)
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, columns);
        set_size(&self.master, columns, rows);
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Waits until the screen's text passes `test`, and returns it.
    #[track_caller]
    pub fn wait_until(&mut self, test: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        while !test(&self.text()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(error) => panic!("{error}, with this screen:\n{}", self.text()),
            }
        }
        self.text()
    }

    /// Waits for a whole frame of the game that shows `text`. Its last words come last.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(|screen| screen.contains(text) && screen.contains("q quit"))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.child.wait().unwrap(),
                Err(_) => panic!("still running, with this screen:\n{}", self.text()),
            }
        }
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (self.emulator.screen(), termios::tcgetattr(&self.master).unwrap());
        modes.local_modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn set_size(master: &File, columns: u16, rows: u16) {
    let size = Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(master, size).unwrap();
}
