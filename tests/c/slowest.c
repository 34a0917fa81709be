/* Prints, as initialisers, the covered positions in which hard tests the most squares for a veto.
 * The rest of a move's work hardly depends on the board, so these are the slowest on a chip.
 * counted.h is the strategy, with each such test adding 1 to `probes`. */
#include <stdio.h>

static unsigned probes;
#include "counted.h"

#define KEPT 30
#define SQUARES (TTT_WIDTH * TTT_HEIGHT)
#define SEEN_BITS 23

static struct { uint32_t mine, theirs; unsigned probes; } slowest[KEPT];
static uint64_t seen[1 << SEEN_BITS];

/* Keeps `slowest` in rising order. */
static void consider(uint32_t mine, uint32_t theirs) {
    int i;
    if (probes <= slowest[0].probes) return;
    for (i = 0; i + 1 < KEPT && slowest[i + 1].probes < probes; i++) slowest[i] = slowest[i + 1];
    slowest[i].mine = mine, slowest[i].theirs = theirs, slowest[i].probes = probes;
}

static void visit(uint32_t mine, uint32_t theirs, int is_hard) {
    uint32_t moves = ttt_IMPL_FULL & ~(mine | theirs), bit;
    uint64_t key = ((uint64_t)mine << 32 | theirs) << 2 | 2 | (unsigned)is_hard;
    uint64_t *slot = seen + (key * 0x9e3779b97f4a7c15u >> (64 - SEEN_BITS));
    /* No later position has more tests than it has empty squares. */
    if (*slot == key || (unsigned)__builtin_popcount(moves) <= slowest[0].probes || ttt_is_game_over(mine, theirs)) return;
    *slot = key;
    if (is_hard) {
        uint32_t hard;
        probes = 0;
        hard = ttt_impl_hard_moves(mine, theirs);
        consider(mine, theirs);
        if (SQUARES > 16) moves = hard;
    }
    for (bit = 1; bit <= moves; bit <<= 1)
        if (moves & bit) visit(theirs, mine | bit, !is_hard);
}

int main(void) {
    int i;
    visit(0, 0, 0);
    visit(0, 0, 1);
    for (i = 0; i < KEPT; i++) printf("{%lu, %lu},\n", (unsigned long)slowest[i].mine, (unsigned long)slowest[i].theirs);
    return slowest[0].probes == 0;
}
