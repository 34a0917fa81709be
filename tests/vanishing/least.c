/* The least program that plays. All that it has over the same program with no CALLS is the player's. */
#include "ttt.h"

uint8_t moves[6];
const uint8_t *volatile game = moves;
volatile uint32_t number;
volatile int count, level, square;

#define BEST_MOVE 1
#define LEVELS 2

int main(void) {
#if CALLS == BEST_MOVE
    square = ttt_best_move(game, count);
#elif CALLS == LEVELS
    square = ttt_choose_move(game, count, level, number);
    number = ttt_winning_line(game, count);
    level = ttt_fading_square(game, count);
#else
    square = *game + count;
#endif
    return 0;
}
