/* Checks every board on an ATmega328P, and prints the worst cycles and stack for one move.
 * With WITHOUT_TABLE it is the same program without the player, for comparing sizes. */
#include <avr/pgmspace.h>

#include "avr.h"
#include "ttt.h"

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

int main(void) {
    uint16_t rank, right = 0, worst_cycles = 0, worst_stack = 0;
    TCCR1B = _BV(CS10);
    for (rank = 0; rank < 19683; rank++) {
        volatile uint8_t *top = (uint8_t *)SP;
        uint16_t masks[3] = {0, 0, 0}, digits = rank, bit, cycles, depth;
        int square, expected = pgm_read_byte(ANSWERS + rank / 2) >> (rank % 2 * 4) & 15;
        for (bit = 1; bit < 512; bit <<= 1, digits /= 3) masks[digits % 3] |= bit;

        PAINT_STACK(top, depth);
        TCNT1 = 0;
        square = move(masks[1], masks[2]);
        cycles = TCNT1;
        MEASURE_STACK(top, depth);

        right += square == (expected == 9 ? -1 : expected);
        if (cycles > worst_cycles) worst_cycles = cycles;
        if (depth > worst_stack) worst_stack = depth;
    }
    print(right, " ");
    print(worst_cycles, " ");
    print(worst_stack, "\n");
    stop();
    return 0;
}
