//! The library's search behind a C interface. `tic_tac_table.h` documents each function, and says
//! what its pointers must be.

#![no_std]
#![allow(clippy::missing_safety_doc, reason = "the header is the reference")]

mod codes;
#[cfg(not(target_family = "wasm"))]
mod game;
mod limits;
mod solver;

/// It is never called: `tests/run` checks that no library holds a panic.
#[panic_handler]
fn unreachable(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

// Without `std`, nothing else links the system's `memcpy`.
#[cfg_attr(unix, link(name = "c"))]
unsafe extern "C" {}
