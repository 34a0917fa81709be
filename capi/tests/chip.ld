/* QEMU's micro:bit, given the 32 KB of RAM that a SAMD21 has. */
ENTRY(reset)
SECTIONS {
    .text 0 : { KEEP(*(.vectors)) *(.text*) *(.rodata*) }
    .bss 0x20000000 : { *(.bss*) . = ALIGN(4); stack_bottom = .; }
    stack_top = 0x20000000 + 32K;
    /DISCARD/ : { *(.ARM.exidx*) }
}
