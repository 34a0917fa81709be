/* Checks the header against `ttt export --all --format csv`, given on standard input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt.h"
#include "ttt.h"

int best_move_in_another_file(uint16_t mine, uint16_t theirs);

#define CHECK(condition) \
    if (!(condition)) printf("%s fails for %03o %03o\n", #condition, mine, theirs), exit(1)

static const int LINES[8] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
static const char *const TURNS[8] = {"012345678", "630741852", "876543210", "258147036",
                                     "210543876", "036147258", "678345012", "852741630"};
static char exported[512][512];

static int lines_in(int mask) {
    int i, squares = 0;
    for (i = 0; i < 8; i++)
        if ((mask & LINES[i]) == LINES[i]) squares |= LINES[i];
    return squares;
}

static int completions(int mask, int empty) {
    int i, squares = 0;
    for (i = 0; i < 9; i++)
        if (lines_in(mask | 1 << i)) squares |= empty & 1 << i;
    return squares;
}

static int turned(int mask, int turn) {
    int i, image = 0;
    for (i = 0; i < 9; i++) image |= (mask >> (TURNS[turn][i] - '0') & 1) << i;
    return image;
}

/* Checks that a level, at this roll, picks each of `squares` once in a full cycle. */
static void check_picks(uint16_t mine, uint16_t theirs, int level, uint32_t roll, int squares) {
    int i, seen = 0;
    uint32_t pick = 1000;
    for (i = 0; i < 9; i++)
        if (squares >> i & 1) seen |= 1 << ttt_choose_move(mine, theirs, level, 100 * pick++ + roll);
    CHECK(seen == squares);
}

static void check_levels(uint16_t mine, uint16_t theirs, int best) {
    int turn, empty = 0777 ^ mine ^ theirs, hard = empty == 0777 ? empty : 0;
    int wins = completions(mine, empty), blocks = completions(theirs, empty);
    for (turn = 0; turn < 8; turn++)
        if (turned(mine, turn) == mine && turned(theirs, turn) == theirs) hard |= turned(1 << best, turn);
    check_picks(mine, theirs, TTT_EASY, 0, empty);
    check_picks(mine, theirs, TTT_MEDIUM, 49, hard);
    check_picks(mine, theirs, TTT_MEDIUM, 50, empty);
    check_picks(mine, theirs, TTT_HARD, 99, hard);
    check_picks(mine, theirs, TTT_CAREFUL, 0, wins ? wins : blocks ? blocks : empty);
    CHECK(ttt_choose_move(mine, theirs, -1, 0) == -1 && ttt_choose_move(mine, theirs, 101, 0) == -1);
}

int main(void) {
    char line[200];
    int i, positions = 0;
    uint16_t mine = 0, theirs = 0;
    while (fgets(line, sizeof line, stdin)) {
        const char *field = line;
        int best;
        if (line[0] == 'b') continue;
        for (mine = theirs = 0, i = 0; i < 9; i++) {
            if (line[i] == line[10]) mine = (uint16_t)(mine | 1 << i);
            else if (line[i] != '.') theirs = (uint16_t)(theirs | 1 << i);
        }
        for (i = 0; i < 7; i++) field = strchr(field, ',') + 1;
        best = *field == ',' ? -1 : *field - '0';
        CHECK(ttt_best_move(mine, theirs) == best && best_move_in_another_file(mine, theirs) == best);
        CHECK(ttt_is_game_over(mine, theirs) == (best < 0) && ttt_has_won(mine) == (lines_in(mine) != 0));
        CHECK(ttt_winning_line(mine) == lines_in(mine));
        if (best >= 0) check_levels(mine, theirs, best);
        exported[mine][theirs] = best >= 0;
        positions++;
    }
    CHECK(positions == 38742);

    /* Whatever has no answer: finished boards, overlaps and stray bits. */
    for (mine = 0; mine < 2048; mine++)
        for (theirs = 0; theirs < 2048; theirs++)
            if (mine > 511 || theirs > 511 || !exported[mine][theirs])
                CHECK(ttt_best_move(mine, theirs) == -1 && ttt_choose_move(mine, theirs, 50, 7) == -1 &&
                      ttt_choose_move(mine, theirs, TTT_CAREFUL, 7) == -1);
    CHECK(ttt_best_move(0x8000, 0) == -1);
    return 0;
}
