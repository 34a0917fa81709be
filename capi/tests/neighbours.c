/* A program with the neighbours that a static library must leave alone: libm, the compiler's own
 * helpers, and another Rust library. */
#include <errno.h>
#include <math.h>

#include "tic_tac_table.h"

#ifdef __cplusplus
extern "C"
#endif
size_t other_rust_length(int number);

int main(void) {
    static unsigned char memory[TICTAC_MIN_BYTES];
    volatile double eight = 8;
    __extension__ volatile __int128 wide = (__int128)1 << 100, divisor = (__int128)1 << 98;
    if (fmod(eight, 3) != 2 || cbrt(eight) != 2 || fma(eight, 2, 1) != 17 || wide / divisor != 4) return 1;
    errno = 0;
    if (!isnan(sqrt(-eight)) || errno != EDOM) return 2;
    if (other_rust_length(1234) != 4) return 3;
    return tictac_best_move(tictac_new(3, 3, 3, memory, sizeof memory), 3, 3 << 3) == 2 ? 0 : 4;
}
