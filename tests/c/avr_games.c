/* On an ATmega328P, a strategy plays at hard against careful. This prints its moves, for the host
 * to judge, and then the most cycles and stack that one of them took, and careful's most cycles. */
#include "avr.h"
#include "ttt.h"

#define GAMES 64
#define CYCLES_PER_TICK 8

/* Where games begin, in turn, with the strategy's marks first and the strategy to move. */
static const uint32_t STARTS[][2] = {
#include "starts.inc"
    {0, 0}, {0, 0},
};

static int one_move(uint32_t mine, uint32_t theirs, int level, uint32_t number) {
    return ttt_choose_move(mine, theirs, level, number);
}

static int (*volatile const move)(uint32_t, uint32_t, int, uint32_t) = one_move;

int main(void) {
    uint16_t game, worst_ticks = 0, worst_stack = 0, careful_ticks = 0;
    TCCR1B = _BV(CS11);
    for (game = 0; game < GAMES; game++) {
        const uint32_t *start = STARTS[game % (sizeof STARTS / sizeof *STARTS)];
        uint32_t marks[2] = {start[0], start[1]};
        /* On the empty board, either may begin. */
        int side = (marks[0] | marks[1]) ? 0 : game % 2;
        for (; !ttt_is_game_over(marks[0], marks[1]); side = !side) {
            volatile uint8_t *top = (uint8_t *)SP;
            int square, is_hard = side == 0;
            uint32_t number = random();
            uint16_t ticks, depth;

            PAINT_STACK(top, depth);
            TCNT1 = 0;
            square = move(marks[side], marks[!side], is_hard ? TTT_HARD : TTT_CAREFUL, number);
            ticks = TCNT1;
            MEASURE_STACK(top, depth);

            if (is_hard) {
                print_text("move ");
                print(marks[0], " ");
                print(marks[1], " ");
                print(square, "\n");
                if (ticks > worst_ticks) worst_ticks = ticks;
                if (depth > worst_stack) worst_stack = depth;
            } else if (ticks > careful_ticks) {
                careful_ticks = ticks;
            }
            marks[side] |= (uint32_t)1 << square;
        }
    }
    print_text("worst ");
    print((int32_t)worst_ticks * CYCLES_PER_TICK, " ");
    print(worst_stack, " ");
    print((int32_t)careful_ticks * CYCLES_PER_TICK, "\n");
    stop();
    return 0;
}
