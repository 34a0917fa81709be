//! One line out and one line back, with a process that may not keep to that.
//!
//! A line too many passes for a reply, and from then on each reply answers the question before.
//! No words give that away, but a pause does: with no question open, the late reply still comes.

use std::{
    process::{Command, ExitStatus},
    thread,
    time::Duration,
};

use tic_tac_table::grade::{Reason, Stop};

use super::{
    clock::{Clock, POLL},
    interrupt,
    lines::{Arrival, LIMIT},
    process::Process,
};

/// How long a process gets to end once its output has, and the other way round.
const GRACE: Duration = Duration::from_millis(500);
/// A pause lasts this long, plus twice the slowest reply.
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
/// The last pause settles the matter. Those after these replies only save a wasted run.
const PAUSE_AFTER: [usize; 4] = [1, 10, 100, 1000];
const REAP_EVERY: usize = 1000;

const TERMINAL: &str = "The system stops a program that uses the terminal from the background, \
    as getpass does. Give it what it asks for in an environment variable or a file";

pub struct Dialogue {
    process: Process,
    clock: Clock,
    timeout: Duration,
    replies: usize,
    last_reply: String,
    /// Leaves out the first, which includes starting up.
    slowest_reply: Duration,
}

impl Dialogue {
    pub fn start(command: &mut Command, timeout: Duration) -> anyhow::Result<Self> {
        let process = Process::start(command)?;
        let (last_reply, slowest_reply) = Default::default();
        Ok(Self { process, clock: Clock::start(), timeout, replies: 0, last_reply, slowest_reply })
    }

    /// The reply, and how long it took.
    pub fn ask(&mut self, question: &str) -> Result<(&str, Duration), Stop> {
        let asked = self.clock.now();
        self.process.send(question);
        self.last_reply = self.read_line()?;
        let time = self.process.round_trip().min(self.clock.now() - asked);
        self.replies += 1;
        if self.replies > 1 {
            self.slowest_reply = self.slowest_reply.max(time);
        }
        if PAUSE_AFTER.contains(&self.replies) {
            self.pause()?;
        }
        if self.replies % REAP_EVERY == 0 {
            self.process.reap_orphans();
        }
        self.expect_nothing()?;
        Ok((&self.last_reply, time))
    }

    /// Checks that no reply is left over, and gives what the process said as it ended.
    ///
    /// A reply slow enough to outlast the pause is told from a farewell by `is_move`, or by being
    /// worded as the reply before it was.
    pub fn finish(mut self, is_move: impl Fn(&str) -> bool) -> Result<String, Stop> {
        self.pause()?;
        self.expect_nothing()?;
        self.process.close_input();
        let deadline = self.clock.now() + self.timeout;
        loop {
            // Looked at before the wait, so that its last words still arrive.
            let is_over = self.process.exit_status().is_some() || self.clock.now() >= deadline;
            let has_room = self.process.output.unread_bytes() <= LIMIT;
            match self.wait(deadline)? {
                Arrival::Bytes if has_room && self.clock.now() < deadline => {}
                Arrival::Nothing if !is_over => {}
                _ => break,
            }
        }
        let rest = self.process.output.take_rest();
        let wording = |line: &str| line.trim().replace(|c: char| c.is_ascii_digit(), "");
        let is_reply = |line: &&str| is_move(line) || wording(line) == wording(&self.last_reply);
        match rest.lines().filter(|line| !line.trim().is_empty()).find(is_reply) {
            Some(line) => Err(self.extra_output(line)),
            None => Ok(rest),
        }
    }

    fn read_line(&mut self) -> Result<String, Stop> {
        let mut deadline = self.clock.now() + self.timeout;
        loop {
            if let Some(line) = self.process.output.take_line() {
                return Ok(line);
            } else if self.process.output.unread_bytes() > LIMIT {
                let message =
                    format!("the program flooded its output: a line of over {LIMIT} bytes");
                return Err(Stop::new(Reason::ExtraOutput, message));
            }
            match self.wait(deadline)? {
                Arrival::Bytes if self.clock.now() < deadline => continue,
                Arrival::End if self.process.output.unread_bytes() == 0 => {
                    return Err(self.how_it_ended());
                }
                Arrival::End => return Ok(self.process.output.take_rest()),
                Arrival::Nothing if self.process.wants_terminal() => {
                    return Err(Stop::new(
                        Reason::Crash,
                        format!("the program was stopped. {TERMINAL}"),
                    ));
                }
                Arrival::Bytes | Arrival::Nothing => {}
            }
            // A child of the process may hold its output open. After a clean exit that child may
            // even be the player, so only a failure cuts the wait short.
            let status = self.process.exit_status();
            if self.clock.now() >= deadline {
                return Err(status.map_or_else(|| self.timed_out(), ended));
            } else if status.is_some_and(|status| !status.success()) {
                deadline = deadline.min(self.clock.now() + GRACE);
            }
        }
    }

    /// Asks nothing for as long as a reply may take, or until some output comes.
    fn pause(&mut self) -> Result<(), Stop> {
        self.expect_nothing()?;
        let deadline =
            self.clock.now() + (SHORTEST_PAUSE + 2 * self.slowest_reply).min(self.timeout);
        while self.wait(deadline)? == Arrival::Nothing && self.clock.now() < deadline {}
        Ok(())
    }

    /// Waits for output, but no longer than `POLL`, so as to see Ctrl-C and the process's end.
    fn wait(&mut self, deadline: Duration) -> Result<Arrival, Stop> {
        interrupt::check()?;
        let arrival = self.process.output.wait(deadline.saturating_sub(self.clock.now()).min(POLL));
        arrival
            .map_err(|error| Stop::new(Reason::Crash, format!("cannot read its output: {error}")))
    }

    fn expect_nothing(&mut self) -> Result<(), Stop> {
        let extra = self.process.output.take_rest();
        if extra.is_empty() { Ok(()) } else { Err(self.extra_output(&extra)) }
    }

    fn extra_output(&self, extra: &str) -> Stop {
        let (reply, extra) = (excerpt(&self.last_reply), excerpt(extra));
        let message = format!(
            "the program wrote more than one line for a position, so its answers may be out of step: \
             {reply:?} and then {extra:?}. Anything but the reply belongs on standard error"
        );
        Stop::new(Reason::ExtraOutput, message)
    }

    fn timed_out(&self) -> Stop {
        if self.process.is_partly_stopped() {
            let message = format!(
                "no reply within {:?}, and part of the program is stopped. {TERMINAL}",
                self.timeout
            );
            return Stop::new(Reason::Timeout, message);
        }
        let message = format!(
            "no reply within {:?}. The program must end each reply with a line break and flush its \
             output; if it is only slow, raise --timeout",
            self.timeout
        );
        Stop::new(Reason::Timeout, message)
    }

    fn how_it_ended(&mut self) -> Stop {
        let deadline = self.clock.now() + GRACE;
        while self.clock.now() < deadline {
            if let Some(status) = self.process.exit_status() {
                return ended(status);
            }
            thread::sleep(Duration::from_millis(5));
        }
        Stop::new(Reason::Crash, "the program closed its output")
    }
}

fn ended(status: ExitStatus) -> Stop {
    Stop::new(Reason::Crash, format!("the program ended without a reply ({status})"))
}

/// As much of some output as a message should quote.
pub fn excerpt(output: &str) -> String {
    output.trim().lines().next().unwrap_or_default().chars().take(60).collect()
}
