//! How these programs end under QEMU. On a real board, use your own panic handler.
#![no_std]

use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, heprintln};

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
