/* Printing, stopping and measuring the stack, on a simulated ATmega328P. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>

#define PAINT 0xa5
#define PAINTED 500

static void print_text(const char *text) {
    UCSR0B = _BV(TXEN0);
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text;
    }
}

static void print(int32_t number, const char *after) {
    char digits[12];
    print_text(ltoa(number, digits, 10));
    print_text(after);
}

/* These two are macros, since a call would itself use the stack. */
#define PAINT_STACK(top, depth) \
    for (depth = 0; depth < PAINTED; depth++) *(top - depth) = PAINT
#define MEASURE_STACK(top, depth) \
    for (depth = PAINTED; depth > 0 && *(top - depth + 1) == PAINT;) depth--

/* This ends the simulator. */
static void stop(void) {
    cli();
    sleep_mode();
}
