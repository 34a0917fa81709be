//! Ctrl-C and its kin. They only raise a flag, so that the run can report and end the program.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts, flag};
use tic_tac_table::grade::{Reason, Stop};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn listen() -> io::Result<()> {
    // These two count even in a background job, which a shell starts with the first ignored.
    let signals = [consts::SIGINT, consts::SIGTERM].into_iter();
    #[cfg(unix)]
    let signals = signals.chain(crate::signals::ending());
    for signal in signals {
        flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(())
}

/// For a player of our own, which leaves nothing to end, but may be deep in one long move.
pub fn listen_until_second_ctrl_c() -> io::Result<()> {
    flag::register_conditional_default(consts::SIGINT, INTERRUPTED.clone())?;
    listen()
}

pub fn check() -> Result<(), Stop> {
    let happened = INTERRUPTED.load(Ordering::Relaxed);
    if happened { Err(Stop::new(Reason::Interrupted, "interrupted")) } else { Ok(()) }
}
