/* A plain C user, who includes every ready header in one file. Each must block the same threat. */
#include "TicTacTable.h"

int main(void) {
    static const uint8_t moves[] = {0, 4, 1};
    return !(ttt_best_move(0x10, 0x3) == 2 && ttt4_best_move(0x30, 0x7) == 3 &&
             ttt5_choose_move(0x60, 0x7, TTT5_HARD, 1) == 3 && tttv_best_move(moves, 3) == 2);
}
