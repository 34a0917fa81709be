/* The least program that plays at any level and shows the winning line. It calls nothing else, so
 * all that it has over the same program WITHOUT_TABLE is the player's. */
#include "ttt.h"

volatile uint32_t mine, theirs, number;
volatile int level, square;

int main(void) {
#ifdef WITHOUT_TABLE
    square = level + (int)(mine ^ theirs ^ number);
#else
    square = ttt_choose_move(mine, theirs, level, number);
    number = ttt_winning_line(mine);
#endif
    return 0;
}
