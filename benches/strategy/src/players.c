#include "five.h"
#include "five_direct.h"
#include "four.h"
#include "four_direct.h"

int four_in_c(uint32_t mine, uint32_t theirs) {
    return four_best_move(mine, theirs);
}

int four_direct_in_c(uint32_t mine, uint32_t theirs) {
    return four_direct_best_move(mine, theirs);
}

int five_in_c(uint32_t mine, uint32_t theirs, uint32_t random) {
    return five_choose_move(mine, theirs, FIVE_HARD, random);
}

int five_direct_in_c(uint32_t mine, uint32_t theirs, uint32_t random) {
    return five_direct_choose_move(mine, theirs, FIVE_DIRECT_HARD, random);
}
