//! What a call costs, by the emulator's instruction clock and by painting the stack.

use cortex_m::{
    Peripherals,
    peripheral::{SYST, syst::SystClkSource},
    register::msp,
};

/// SysTick counts down through 24 bits.
const TICK_MASK: u32 = 0xff_ffff;
/// At 16 MHz and 1,024 ns an instruction, 1,000 instructions take this many ticks.
const TICKS_PER_1000: u32 = 16_384;
const PAINT: u32 = 0xdead_beef;
const PAINTED_WORDS: usize = 256;

/// The most instructions and stack bytes that any call has taken.
pub struct Worst {
    pub instructions: u32,
    pub stack: usize,
}

impl Worst {
    /// Starts the clock.
    pub fn start() -> Self {
        // SAFETY: nothing else takes the peripherals.
        let mut clock = unsafe { Peripherals::steal() }.SYST;
        clock.set_clock_source(SystClkSource::Core);
        clock.set_reload(TICK_MASK);
        clock.clear_current();
        clock.enable_counter();
        Self { instructions: 0, stack: 0 }
    }

    /// `call` should only call through a pointer, so that none of its work is done in this frame.
    #[inline(never)]
    pub fn measure<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let top = msp::read() as *mut u32;
        for depth in 1..=PAINTED_WORDS {
            // SAFETY: this is RAM below the stack pointer, and no interrupt is enabled that could use it.
            unsafe { top.sub(depth).write_volatile(PAINT) };
        }
        let before = SYST::get_current();
        let answer = call();
        let ticks = before.wrapping_sub(SYST::get_current()) & TICK_MASK;

        let mut depth = PAINTED_WORDS;
        // SAFETY: as above.
        while depth > 0 && unsafe { top.sub(depth).read_volatile() } == PAINT {
            depth -= 1;
        }
        let instructions = (ticks * 1000 + TICKS_PER_1000 / 2) / TICKS_PER_1000;
        self.instructions = self.instructions.max(instructions);
        self.stack = self.stack.max(4 * depth);
        answer
    }
}
