//! Limits of nodes and of time.

use core::ffi::c_int;

use library::mnk::Oracle;

use crate::{codes::BAD_ARGUMENT, solver::Solver};

const NO_LIMIT: u64 = u64::MAX;

/// Microseconds since any fixed moment.
type Clock = extern "C" fn() -> u64;

#[unsafe(no_mangle)]
pub extern "C" fn tictac_set_max_nodes(solver: Option<&mut Solver>, nodes: u64) -> c_int {
    let Some(solver) = solver.filter(|_| nodes > 0) else { return BAD_ARGUMENT };
    solver.search.set_max_nodes((nodes != NO_LIMIT).then_some(nodes));
    solver.has_own_limit = true;
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn tictac_set_max_time(
    solver: Option<&mut Solver>,
    microseconds: u64,
    clock: Option<Clock>,
) -> c_int {
    #[cfg(target_family = "wasm")]
    let clock = clock.or(Some(now));
    let (Some(Solver { search, has_own_limit }), true) =
        (solver, microseconds == NO_LIMIT || clock.is_some())
    else {
        return BAD_ARGUMENT;
    };
    let clock = clock.filter(|_| microseconds != NO_LIMIT);
    search.set_max_microseconds(microseconds, clock);
    if !*has_own_limit {
        search.set_max_nodes(search.rules().default_max_nodes().filter(|_| clock.is_none()));
    }
    0
}

// JavaScript can pass no pointer to a function, so the npm package lends its clock by name.
#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now() -> u64;
}
