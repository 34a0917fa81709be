//! What a round trip through the pipes costs, measured on a program that does nothing else.

use std::{
    env,
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use tic_tac_table::{
    grade::mnk::Times,
    mnk::{Board, Rules},
};

use super::process::Process;
use crate::read::Frame;

const WARM_UP: usize = 10;
const TRIPS: usize = 500;
const PATIENCE: Duration = Duration::from_secs(5);

/// The far end: `ttt grade --echo`.
pub fn echo() -> io::Result<()> {
    let mut out = io::stdout().lock();
    io::stdin().lines().try_for_each(|line| line.and_then(|_| out.write_all(b"0\n")))
}

pub fn cost(rules: Rules) -> Result<Option<Times>> {
    let question = format!("{} X", Board::empty(rules));
    // `grade` demands a player, though `--echo` never runs it.
    let arguments = ["grade", "--echo", "--baseline=random"].map(Into::into);
    let mut echo = Process::start(&[&[env::current_exe()?.into()], &arguments[..]].concat())?;
    let mut times = Vec::new();
    for _ in 0..WARM_UP + TRIPS {
        echo.send(&question);
        let deadline = Instant::now() + PATIENCE;
        let Frame::Ended(length) = echo.output.peek(0, Some(deadline), |byte| byte == b'\n')?
        else {
            bail!("`ttt grade --echo` did not reply");
        };
        times.push(echo.round_trip());
        echo.output.consume(length + 1);
    }
    Ok(Times::of(times.into_iter().skip(WARM_UP)))
}
