/* Hard, and best_move, begin against each level in turn. This prints the games, which must be the
 * same on the host and on an ATmega328P. There it adds the most cycles and stack of one move. */
#include "ttt.h"

#ifdef __AVR__
#include "../c/avr.h"
#else
#include <stdio.h>
#define print_text(text) fputs(text, stdout)
#define print(number, after) printf("%d%s", number, after)
#endif

#define GAMES 300
/* The first player wins in this many. */
#define LONGEST 13

static int best(const uint8_t *moves, int count, uint32_t number) {
    (void)number;
    return ttt_best_move(moves, count);
}

static int hard(const uint8_t *moves, int count, uint32_t number) {
    return ttt_choose_move(moves, count, TTT_HARD, number);
}

static int (*volatile const PLAYERS[])(const uint8_t *, int, uint32_t) = {best, hard};
static const int LEVELS[] = {TTT_EASY, TTT_CAREFUL, TTT_HARD};

static uint32_t next_number(void) {
    static uint32_t state;
    state = state * 1664525 + 1013904223;
    return state >> 8;
}

#ifdef __AVR__
static uint16_t worst_cycles[2], worst_stack[2];

static int move(int player, const uint8_t *moves, int count, uint32_t number) {
    volatile uint8_t *top = (uint8_t *)SP;
    uint16_t cycles, depth;
    int square;
    PAINT_STACK(top, depth);
    TCCR1B = _BV(CS10);
    TCNT1 = 0;
    square = PLAYERS[player](moves, count, number);
    cycles = TCNT1;
    MEASURE_STACK(top, depth);
    if (cycles > worst_cycles[player]) worst_cycles[player] = cycles;
    if (depth > worst_stack[player]) worst_stack[player] = depth;
    return square;
}
#else
#define move(player, moves, count, number) PLAYERS[player](moves, count, number)
#endif

int main(void) {
    int game, count;
    for (game = 0; game < GAMES; game++) {
        uint8_t moves[LONGEST];
        print_text("game ");
        for (count = 0; count < LONGEST && !ttt_is_game_over(moves, count); count++) {
            uint32_t number = next_number();
            int square = count % 2 ? ttt_choose_move(moves, count, LEVELS[game % 3], number)
                                   : move(game % 2, moves, count, number);
            moves[count] = (uint8_t)square;
            print(square, "");
        }
        print_text(count % 2 && ttt_winning_line(moves, count) ? " won\n" : " failed\n");
    }
#ifdef __AVR__
    for (game = 0; game < 2; game++) {
        print_text("worst ");
        print(worst_cycles[game], " ");
        print(worst_stack[game], "\n");
    }
    stop();
#endif
    return 0;
}
