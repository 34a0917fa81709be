/* A second file that includes the header, beside one with another prefix. */
#include "other.h"
#include "ttt.h"

int best_move_in_another_file(uint16_t mine, uint16_t theirs);

int best_move_in_another_file(uint16_t mine, uint16_t theirs) {
    int square = ttt_best_move(mine, theirs);
    return other_best_move(mine, theirs) == square ? square : -2;
}
