/* Two chips copy constants into RAM unless they are marked, and then need care to read them. */
#if defined(__AVR__) && !defined(__AVR_TINY__)
/* `lpm` reaches only the first 64 KB. The linker puts sections with such a name before all other data. */
#define @name@_IMPL_FLASH __attribute__((__section__(".progmem.gcc_@name@")))
static inline uint8_t @name@_impl_read(const uint8_t *address) {
    uint8_t byte;
    __asm__("lpm\n\tmov %0, r0" : "=r"(byte) : "z"(address) : "r0");
    return byte;
}
static inline uint32_t @name@_impl_read_word(const uint32_t *address) {
    const uint8_t *bytes = (const uint8_t *)address + 4;
    uint32_t word = 0;
    while (bytes != (const uint8_t *)address) word = word << 8 | @name@_impl_read(--bytes);
    return word;
}
#elif defined(ESP8266) && defined(__XTENSA__)
/* Its flash can only be read in whole, aligned words, so the compiler must not narrow the load. */
#define @name@_IMPL_FLASH __attribute__((__section__(".irom.text"), __aligned__(4)))
static inline uint32_t @name@_impl_read_word(const uint32_t *address) {
    uint32_t word;
    __asm__("l32i %0, %1, 0" : "=r"(word) : "r"(address));
    return word;
}
static inline uint8_t @name@_impl_read(const uint8_t *address) {
    uintptr_t offset = (uintptr_t)address % 4;
    return (uint8_t)(@name@_impl_read_word((const uint32_t *)((uintptr_t)address - offset)) >> 8 * offset);
}
#else
#define @name@_IMPL_FLASH
static inline uint8_t @name@_impl_read(const uint8_t *address) {
    return *address;
}
static inline uint32_t @name@_impl_read_word(const uint32_t *address) {
    return *address;
}
#endif

/* An 8-bit chip has few registers to spare, and its compiler inlines more than is good for it. */
#ifdef __AVR__
#define @name@_IMPL_SHARED static __attribute__((__noinline__, __unused__))
#else
#define @name@_IMPL_SHARED static inline
#endif
