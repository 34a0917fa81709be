/* Answers generated.rs: all that the header says of each game on standard input. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt.h"

/* The squares that a level plays, as a mask. */
static unsigned picks(const uint8_t *moves, int count, int level, uint32_t share) {
    unsigned squares = 0;
    uint32_t nth;
    for (nth = 0; nth < (count < 6 ? 9 : 3); nth++) {
        int square = ttt_choose_move(moves, count, level, 100 * nth + share);
        if (square >= 0) squares |= 1u << square;
    }
    return squares;
}

int main(void) {
    char line[32];
    assert(ttt_best_move(NULL, 0) % 2 == 1 && ttt_best_move(NULL, -1) == -1);
    assert(picks(NULL, 0, -1, 0) == 0 && picks(NULL, 0, 101, 0) == 0);
    assert(picks(NULL, 0, TTT_MEDIUM, 49) == 0252 && picks(NULL, 0, TTT_MEDIUM, 50) == 0777);

    while (fgets(line, sizeof line, stdin)) {
        int i, count = (int)strlen(line) - 1;
        /* Of just this size, so that the sanitizer sees a read outside it. */
        uint8_t *moves = malloc((size_t)count);
        for (i = 0; i < count; i++) moves[i] = (uint8_t)(line[i] - '0');
        printf("%d %d %d %d %d %u %u %u\n", ttt_best_move(moves, count), ttt_legal_moves(moves, count),
               ttt_fading_square(moves, count), ttt_winning_line(moves, count), ttt_is_game_over(moves, count),
               picks(moves, count, TTT_EASY, 0), picks(moves, count, TTT_CAREFUL, 0), picks(moves, count, TTT_HARD, 99));
        free(moves);
    }
    return 0;
}
