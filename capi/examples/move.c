#include <stdio.h>
#include <stdlib.h>

#include "tic_tac_table.h"

int main(void) {
    void *memory = malloc(TICTAC_FULL_BYTES);
    TictacSolver *solver = tictac_new(6, 6, 4, memory, TICTAC_FULL_BYTES);
    uint64_t mine = 1 << 14 | 1 << 15, theirs = 1 << 0 | 1 << 1;
    int plies, square = tictac_best_move(solver, mine, theirs);
    if (tictac_evaluate(solver, mine, theirs, &plies) == TICTAC_WIN)
        printf("square %d wins in %d\n", square, plies);
    free(memory);
    return 0;
}
