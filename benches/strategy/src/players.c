#include "five.h"
#include "four.h"

int four_best_move_in_c(uint32_t mine, uint32_t theirs) {
    return four_best_move(mine, theirs);
}

int five_hard_move_in_c(uint32_t mine, uint32_t theirs, uint32_t random) {
    return five_choose_move(mine, theirs, FIVE_HARD, random);
}
