/* Prints, as initialisers, some positions in which a strategy overrides its rule. They are too rare
 * for a chip to meet by chance. rule.h is the same strategy with its exceptions switched off. */
#include <stdio.h>
#include <stdlib.h>

#include "rule.h"
#include "ttt.h"

int main(void) {
    long tries, found = 0;
    for (tries = 0; tries < 10000000 && found < 40; tries++) {
        uint32_t mine = (uint32_t)(rand() & rand()) & 0xffff, theirs = (uint32_t)rand() & 0xffff & ~mine;
        if (ttt_best_move(mine, theirs) == rule_best_move(mine, theirs)) continue;
        printf("{%lu, %lu},\n", (unsigned long)mine, (unsigned long)theirs);
        found++;
    }
    return found < 40;
}
