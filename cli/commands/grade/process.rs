//! A child process with timed pipes. It may crash, hang or flood, and must not outlive us.

use std::{
    io::{self, Read, Write},
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
#[cfg(unix)]
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

#[cfg(target_os = "linux")]
use super::descendants::Descendants;
use super::lines::Lines;

pub struct Process {
    child: Child,
    #[cfg(target_os = "linux")]
    descendants: Descendants,
    /// `None` once its input is closed.
    lines: Option<Sender<String>>,
    pub output: Lines,
    last_write: Stamp,
    last_read: Stamp,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // A group of its own, so that whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        #[cfg(target_os = "linux")]
        let descendants = Descendants::adopt();
        let child = command.spawn();
        let mut child =
            child.with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes to the program")?;

        // A program that never reads would block a write for good, so a thread does the writing.
        let (lines, queue) = channel::<String>();
        let (last_write, last_read) = (Stamp::new(), Stamp::new());
        let stamp = last_write.clone();
        thread::spawn(move || {
            queue.iter().try_for_each(|line| {
                stamp.set();
                stdin.write_all(line.as_bytes())
            })
        });
        let output = Lines::new(StampedOutput { stdout, stamp: last_read.clone() });
        Ok(Self {
            child,
            #[cfg(target_os = "linux")]
            descendants,
            lines: Some(lines),
            output,
            last_write,
            last_read,
        })
    }

    /// If the process has gone, reading its output finds out why.
    pub fn send(&self, line: &str) {
        if let Some(lines) = &self.lines {
            _ = lines.send(format!("{line}\n"));
        }
    }

    pub fn close_input(&mut self) {
        self.lines = None;
    }

    /// From the last line sent to the last output, without the hand-offs between our threads.
    pub fn round_trip(&self) -> Duration {
        self.last_read.get().saturating_duration_since(self.last_write.get())
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Whether the system has stopped it for using the terminal from the background.
    pub fn wants_terminal(&self) -> bool {
        #[cfg(unix)]
        {
            let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG;
            let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options).ok().flatten();
            let signal = status.and_then(|status| status.stopping_signal());
            [Signal::TTIN, Signal::TTOU].iter().any(|known| Some(known.as_raw()) == signal)
        }
        #[cfg(not(unix))]
        false
    }

    /// Whether it, or anything that it started, is stopped for any cause.
    pub fn is_partly_stopped(&self) -> bool {
        #[cfg(target_os = "linux")]
        return self.descendants.any_is_stopped();
        #[cfg(not(target_os = "linux"))]
        false
    }

    pub fn reap_orphans(&self) {
        #[cfg(target_os = "linux")]
        self.descendants.reap(Pid::from_child(&self.child));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.kill();
        _ = self.child.wait();
        #[cfg(target_os = "linux")]
        self.descendants.end();
    }
}

/// A moment that one thread notes and another reads.
#[derive(Clone)]
struct Stamp(Arc<Mutex<Instant>>);

impl Stamp {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    fn set(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    fn get(&self) -> Instant {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct StampedOutput {
    stdout: ChildStdout,
    stamp: Stamp,
}

impl Read for StampedOutput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stdout.read(buffer)?;
        if length > 0 {
            self.stamp.set();
        }
        Ok(length)
    }
}
