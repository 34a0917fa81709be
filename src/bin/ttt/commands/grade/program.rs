//! The user's program, which may crash, hang or flood, and must not outlive us.

use std::{
    ffi::OsString,
    io::Write,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

use super::reply;
use crate::read::{Frame, Input, LIMIT};

/// How often a wait looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);
/// How long a program gets to end by itself.
const GRACE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    child: Child,
    /// `None` once the program has been told that there are no more.
    questions: Option<Sender<String>>,
    replies: Input,
    timeout: Duration,
}

impl Program {
    pub fn start(words: &[OsString], timeout: Duration) -> Result<Self> {
        let (name, arguments) = words.split_first().context("no program was given")?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A group of its own, so that whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().with_context(|| format!("cannot start {name:?}"))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes to the program")?;

        // A program that never reads would block a write for good, so a thread does the writing.
        let (questions, queue) = channel::<String>();
        thread::spawn(move || queue.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        Ok(Self { child, questions: Some(questions), replies: Input::new(stdout), timeout })
    }

    pub fn ask(&mut self, question: &str) -> Result<(String, Duration)> {
        let started = Instant::now();
        if let Some(questions) = &self.questions {
            // If the program has gone, the read below finds out why.
            _ = questions.send(format!("{question}\n"));
        }
        let (length, ending) = loop {
            ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
            let deadline = (Instant::now() + POLL).min(started + self.timeout);
            match self.replies.peek(0, Some(deadline), |byte| byte == b'\n')? {
                Frame::Ended(length) => break (length, 1),
                Frame::Last(0) => bail!("{}", self.how_it_ended()),
                Frame::Last(length) => break (length, 0),
                Frame::TooLong => {
                    bail!("the program flooded its output: a line of over {LIMIT} bytes")
                }
                Frame::Pending => ensure!(
                    started.elapsed() < self.timeout,
                    "no reply within {:?}. The program must end each reply with a line break and flush \
                     its output; if it is only slow, raise --timeout",
                    self.timeout
                ),
            }
        };
        let reply = (self.replies.text(0, length).into_owned(), started.elapsed());
        self.replies.consume(length + ending);
        // An extra line would pass for the next answer, and shift all that follow.
        ensure!(
            self.replies.ahead().is_empty(),
            "the program flooded its output: more than one line for a position, beginning with {:?}. \
             Anything but the reply belongs on standard error",
            reply::excerpt(&reply.0)
        );
        Ok(reply)
    }

    /// Ends the questions, and checks that no answer is left over.
    pub fn finish(mut self) -> Result<()> {
        self.questions = None;
        self.replies.peek(0, Some(Instant::now() + GRACE), |_| false)?;
        let rest = self.replies.text(0, self.replies.ahead().len());
        ensure!(
            rest.lines().all(|line| line.trim().parse::<u8>().is_err()),
            "the program wrote more lines than it was asked for, so its answers may be out of step"
        );
        Ok(())
    }

    fn how_it_ended(&mut self) -> String {
        let deadline = Instant::now() + GRACE;
        while Instant::now() < deadline {
            if let Ok(Some(status)) = self.child.try_wait() {
                return format!("the program ended without a reply ({status})");
            }
            thread::sleep(Duration::from_millis(5));
        }
        "the program closed its output".into()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
