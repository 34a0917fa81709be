/* Checks every board on an ATmega328P, and prints the worst cycles and stack for one move.
 * With WITHOUT_TABLE it is the same program without the player, for comparing sizes. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <stdlib.h>

#include "ttt.h"

#define PAINT 0xa5
#define PAINTED 200

/* The host's move for each base-3 rank, two to a byte, with 9 for none. */
static const uint8_t ANSWERS[] PROGMEM = {
#include "answers.inc"
};

static int one_move(uint16_t mine, uint16_t theirs) {
#ifdef WITHOUT_TABLE
    return mine ^ theirs;
#else
    return ttt_best_move(mine, theirs);
#endif
}

static int (*volatile const move)(uint16_t, uint16_t) = one_move;

static void print(uint16_t number, char after) {
    char digits[7], *digit = utoa(number, digits, 10);
    do {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *digit ? *digit : after;
    } while (*digit++);
}

int main(void) {
    uint16_t rank, right = 0, worst_cycles = 0, worst_stack = 0;
    UCSR0B = _BV(TXEN0);
    TCCR1B = _BV(CS10);
    for (rank = 0; rank < 19683; rank++) {
        volatile uint8_t *top = (uint8_t *)SP;
        uint16_t masks[3] = {0, 0, 0}, digits = rank, bit, cycles, depth;
        int square, expected = pgm_read_byte(ANSWERS + rank / 2) >> (rank % 2 * 4) & 15;
        for (bit = 1; bit < 512; bit <<= 1, digits /= 3) masks[digits % 3] |= bit;

        for (depth = 0; depth < PAINTED; depth++) *(top - depth) = PAINT;
        TCNT1 = 0;
        square = move(masks[1], masks[2]);
        cycles = TCNT1;
        for (depth = PAINTED; depth > 0 && *(top - depth + 1) == PAINT;) depth--;

        right += square == (expected == 9 ? -1 : expected);
        if (cycles > worst_cycles) worst_cycles = cycles;
        if (depth > worst_stack) worst_stack = depth;
    }
    print(right, ' ');
    print(worst_cycles, ' ');
    print(worst_stack, '\n');
    cli();
    sleep_mode();
    return 0;
}
