/* Answers the questions in its arguments for each pair of masks on standard input. See readers.rs. */
#include <stdio.h>
#include <stdlib.h>

#include "ttt.h"

static uint32_t bit(int square) {
    if (square < -1) abort();
    return square < 0 ? 0 : (uint32_t)1 << square;
}

static uint32_t answer(uint32_t mine, uint32_t theirs, int question) {
    uint32_t squares = 0, random, picked;
#ifdef HAS_BEST_MOVE
    if (question == 301) return bit(ttt_best_move(mine, theirs));
#endif
    if (question == 300 && ttt_impl_is_valid(mine, theirs) && !ttt_is_game_over(mine, theirs))
        return ttt_impl_hard_moves(mine, theirs);
    if (question == 302) return ttt_winning_line(mine);
    if (question == 303) return (uint32_t)(ttt_has_won(mine) + 2 * ttt_is_game_over(mine, theirs));
    for (random = 49;; random += 100, squares |= picked) {
        picked = bit(ttt_choose_move(mine, theirs, question == 300 ? TTT_HARD : question, random));
        if (!(picked & ~squares)) return squares;
    }
}

int main(int count, char **arguments) {
    uint32_t sides[2], answers[16];
    int i, questions[16];
    for (i = 1; i < count; i++) questions[i - 1] = atoi(arguments[i]);
    while (fread(sides, sizeof sides, 1, stdin)) {
        for (i = 0; i < count - 1; i++) answers[i] = answer(sides[0], sides[1], questions[i]);
        fwrite(answers, sizeof *answers, (size_t)count - 1, stdout);
    }
    return 0;
}
