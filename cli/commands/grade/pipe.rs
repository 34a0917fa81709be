//! What a round trip through the pipes costs, measured on a program that does nothing else.

use std::{
    env,
    io::{self, Write},
    process::Command,
    time::Duration,
};

use anyhow::{Result, ensure};
use tic_tac_table::{
    grade::Times,
    mnk::{Board, Rules},
};

use super::{lines::Arrival, process::Process};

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
    let mut echo = Process::start(Command::new(env::current_exe()?).args(["grade", "--echo"]))?;
    let mut times = Vec::new();
    for _ in 0..WARM_UP + TRIPS {
        echo.send(&question);
        while echo.output.take_line().is_none() {
            let arrival = echo.output.wait(PATIENCE)?;
            ensure!(arrival == Arrival::Bytes, "`ttt grade --echo` did not reply");
        }
        times.push(echo.round_trip());
    }
    Ok(Times::of(times.into_iter().skip(WARM_UP)))
}
