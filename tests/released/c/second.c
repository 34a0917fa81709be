/* A user's program, written against the second release's headers. It is C99 and C++11.
 * Hard's choice among equal moves was no promise, so only its forced moves are printed. */
#include <stdio.h>

#include "five.h" /* ttt generate --lang c --size 5x5 --line 4 --name five */
#include "four.h" /* ttt generate --lang c --size 4x4 --name four */
#include "ttt.h"  /* ttt generate --lang c */

#if TTT_WIDTH != 3 || FOUR_HEIGHT != 4 || FIVE_LINE != 4 || FIVE_CAREFUL != 200 || FOUR_MEDIUM != 50
#error the constants have changed
#endif

static uint32_t next_random(void) {
    static uint32_t state = 1;
    state = state * 1664525u + 1013904223u;
    return state << 16 | state >> 16;
}

/* Prints a hash of every move and ending in games of careful against easy. */
#define PRINT_GAMES(name, NAME, Mask)                                                            \
    do {                                                                                         \
        int (*choose_move)(Mask, Mask, int, uint32_t) = name##_choose_move;                      \
        Mask (*winning_line)(Mask) = name##_winning_line;                                        \
        uint32_t hash = 1;                                                                       \
        for (int game = 0; game < 2000; game++) {                                                \
            Mask marks[2] = {0, 0};                                                              \
            for (int turn = game % 2; !name##_is_game_over(marks[0], marks[1]); turn = !turn) {  \
                int level = turn ? NAME##_EASY : NAME##_CAREFUL;                                 \
                int square = choose_move(marks[turn], marks[!turn], level, next_random());       \
                marks[turn] = (Mask)(marks[turn] | (uint32_t)1 << square);                       \
                hash = (hash ^ (uint32_t)square ^ winning_line(marks[turn])) * 16777619u;        \
                hash += (uint32_t)name##_has_won(marks[turn]);                                   \
            }                                                                                    \
        }                                                                                        \
        printf(#name " %lx, refusals %d %d\n", (unsigned long)hash, choose_move(1, 1, 0, 0),     \
               choose_move(0, 0, 101, 0));                                                       \
    } while (0)

int main(void) {
    PRINT_GAMES(ttt, TTT, uint16_t);
    PRINT_GAMES(four, FOUR, uint32_t);
    PRINT_GAMES(five, FIVE, uint32_t);
    printf("4x4 blocks on %d, wins on %d, and refuses with %d\n", four_best_move(0x30, 0x7),
           four_best_move(0x70, 0x7), four_best_move(0x7, 0));
    printf("5x5 blocks on %d\n", five_choose_move(0x60, 0x7, FIVE_HARD, next_random()));
    return 0;
}
