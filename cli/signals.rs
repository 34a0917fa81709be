//! The signals that end a program, and putting them off while it would leave a mess.

#[cfg(unix)]
pub use unix::{ending, postponed, survive_limit_on_file_size};

#[cfg(not(unix))]
pub fn postponed<T>(work: impl FnOnce() -> T) -> std::io::Result<T> {
    Ok(work())
}

#[cfg(unix)]
mod unix {
    use std::{
        ffi::c_int,
        fs,
        io::{self, IsTerminal},
        sync::{
            Arc,
            atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        },
    };

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        flag,
        low_level::emulate_default_handler,
    };

    /// The signals that ask a program to end, without those that it was told to ignore, as by `nohup`.
    pub fn ending() -> impl Iterator<Item = c_int> {
        // Where the system does not tell, the sign of `nohup` is standard error off the terminal.
        let guess = || if io::stderr().is_terminal() { 0 } else { 1 << (SIGHUP - 1) };
        let ignored = ignored().unwrap_or_else(guess);
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
            .into_iter()
            .filter(move |signal| ignored >> (signal - 1) & 1 == 0)
    }

    /// A bit for each ignored signal. Only Linux tells this to safe code.
    fn ignored() -> Option<u128> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    }

    /// Makes passing `ulimit -f` an error from `write`, like any other.
    pub fn survive_limit_on_file_size() -> io::Result<()> {
        flag::register(SIGXFSZ, Arc::default()).map(drop)
    }

    /// Does `work`, and only then obeys a signal that came meanwhile. Call it once in a run: a
    /// handler cannot be taken back.
    pub fn postponed<T>(work: impl FnOnce() -> T) -> io::Result<T> {
        let (done, caught) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
        for signal in ending() {
            flag::register_usize(signal, caught.clone(), signal as usize)?;
            flag::register_conditional_default(signal, done.clone())?;
        }
        let result = work();
        done.store(true, SeqCst);
        match caught.load(SeqCst) {
            0 => {}
            signal => emulate_default_handler(signal as c_int)?,
        }
        Ok(result)
    }
}
