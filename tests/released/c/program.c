/* A user's program, written against the first release's headers. It is C99 and C++11. */
#include <stdio.h>

#include "game.h" /* ttt generate --lang c --direct --name Game */
#include "ttt.h"  /* ttt generate --lang c */

#if TTT_EASY != 0 || TTT_MEDIUM != 50 || TTT_HARD != 100 || GAME_HARD != 100
#error the levels have changed
#endif

typedef struct {
    int (*has_won)(uint16_t);
    int (*is_game_over)(uint16_t, uint16_t);
    int (*best_move)(uint16_t, uint16_t);
    int (*choose_move)(uint16_t, uint16_t, int, uint32_t);
} Header;

static void fold(uint32_t *hash, int value) {
    *hash = (*hash ^ (uint32_t)value) * 16777619u;
}

/* Prints a hash of each function's results on all masks of ten bits, so on bad ones too. */
static void print_results(const char *name, Header header) {
    static const int levels[] = {-1, TTT_EASY, 25, TTT_MEDIUM, TTT_HARD, 101};
    uint32_t won = 1, over = 1, best = 1, chosen = 1, random = 1;
    for (uint16_t mine = 0; mine < 1024; mine++) {
        fold(&won, header.has_won(mine));
        for (uint16_t theirs = 0; theirs < 1024; theirs++) {
            fold(&over, header.is_game_over(mine, theirs));
            fold(&best, header.best_move(mine, theirs));
            for (int i = 0; i < 6; i++) {
                random = random * 1664525u + 1013904223u;
                fold(&chosen, header.choose_move(mine, theirs, levels[i], random));
            }
        }
    }
    printf("%s_has_won %lx\n", name, (unsigned long)won);
    printf("%s_is_game_over %lx\n", name, (unsigned long)over);
    printf("%s_best_move %lx\n", name, (unsigned long)best);
    printf("%s_choose_move %lx\n", name, (unsigned long)chosen);
}

int main(void) {
    Header tiny = {ttt_has_won, ttt_is_game_over, ttt_best_move, ttt_choose_move};
    Header direct = {Game_has_won, Game_is_game_over, Game_best_move, Game_choose_move};
    print_results("ttt", tiny);
    print_results("Game", direct);
    return 0;
}
