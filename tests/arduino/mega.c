/* Every ready header plays a few games, and prints a hash of its moves. */
#ifdef __AVR__
#include "../c/avr.h"
#else
#include <stdio.h>
#define print_text(text) fputs(text, stdout)
#define print(number, after) printf("%d%s", number, after)
#define stop()
#endif

#include "ttt_3x3.h"
#include "ttt_4x4.h"
#include "ttt_5x5.h"
#include "ttt_vanishing.h"

#define GAMES 20

static uint32_t seed;
static uint16_t hash;

static uint32_t next(void) {
    seed = seed * 1664525 + 1013904223;
    return seed >> 8;
}

static int noted(int square) {
    hash = (uint16_t)(31u * hash + (unsigned)square);
    return square;
}

static void report(void) {
    print_text("moves ");
    print(hash, "\n");
    hash = 0;
}

#define PLAY(choose_move, mask)                                             \
    for (game = 0; game < GAMES; game++) {                                  \
        mask mine = 0, theirs = 0, marked;                                  \
        while ((square = noted(choose_move(mine, theirs, 75, next()))) >= 0) \
            marked = mine | (mask)1 << square, mine = theirs, theirs = marked; \
    }                                                                       \
    report()

int main(void) {
    int game, square, count;
    uint8_t moves[20];
    PLAY(ttt_choose_move, uint16_t);
    PLAY(ttt4_choose_move, uint32_t);
    PLAY(ttt5_choose_move, uint32_t);
    for (game = 0; game < GAMES; game++)
        for (count = 0; count < 20 && (square = noted(tttv_choose_move(moves, count, 75, next()))) >= 0;)
            moves[count++] = (uint8_t)square;
    report();
    stop();
    return 0;
}
