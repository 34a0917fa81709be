//! A limit of time for the npm package, whose host lends a clock.

use core::time::Duration;

use crate::solver::Solver;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Microseconds since any fixed moment.
    safe fn now() -> u64;
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_set_max_time(solver: &mut Solver, microseconds: u64) {
    let (time, clock) = (Duration::from_micros(microseconds), || Duration::from_micros(now()));
    solver.set_max_time(time, clock);
}
