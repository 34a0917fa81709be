//! What these programs share under QEMU. On a real board, use your own panic handler.
#![no_std]

pub mod cost;

use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, heprintln};

/// Random numbers. Seed yours from a timer or the chip's random number generator, and not with 0.
pub fn xorshift(mut state: u32) -> impl FnMut() -> u32 {
    move || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        state
    }
}

/// Stops the emulator, with exit status 0 or 1.
pub fn exit(success: bool) -> ! {
    loop {
        debug::exit(if success { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    }
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    heprintln!("{}", info);
    exit(false)
}
