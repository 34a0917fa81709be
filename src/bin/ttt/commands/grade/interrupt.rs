//! Ctrl-C and its kin. They only raise a flag, so that the run can report and end the program.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts, flag};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn listen() -> io::Result<()> {
    flag::register(consts::SIGINT, INTERRUPTED.clone())?;
    flag::register(consts::SIGTERM, INTERRUPTED.clone())?;
    #[cfg(unix)]
    if !hang_up_is_ignored() {
        flag::register(consts::SIGHUP, INTERRUPTED.clone())?;
    }
    Ok(())
}

pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Whether we run under `nohup`. Only Linux tells that to safe code. Elsewhere the sign is that
/// `nohup` takes standard error off the terminal.
#[cfg(unix)]
fn hang_up_is_ignored() -> bool {
    use io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 << (consts::SIGHUP - 1) != 0,
        None => !io::stderr().is_terminal(),
    }
}
