/* @BANNER@
 *
 * A perfect tic-tac-toe player for C99, C++ and Arduino. MIT OR Apache-2.0.
 *
 * A board is two masks: `mine` for the side to move, and `theirs`.   0 | 1 | 2
 * Bit i is square i. Any file may include this header. Names that    3 | 4 | 5
 * contain `impl` are private.                                        6 | 7 | 8
 */
#ifndef @name@_IMPL_INCLUDED
#define @name@_IMPL_INCLUDED

#include <stdint.h>

/* A level is the percentage of its moves that are perfect, from 0 to 100. */
#define @NAME@_EASY 0
#define @NAME@_MEDIUM 50
#define @NAME@_HARD 100

/* 1 if a player with these marks has three in a row, and 0 if not. */
static inline int @name@_has_won(uint16_t marks);

/* 1 if a player has won or the board is full, and 0 if not. */
static inline int @name@_is_game_over(uint16_t mine, uint16_t theirs);

/* The best square. -1 if the game is over, or the masks overlap or have stray bits. */
static inline int @name@_best_move(uint16_t mine, uint16_t theirs);

/* A square at this level, given a fresh random number of 15 bits or more.
 * -1 as for the best move, and for a level outside 0 to 100. */
static inline int @name@_choose_move(uint16_t mine, uint16_t theirs, int level, uint32_t random);

/* AVR copies constants into RAM unless they are marked, and then needs LPM to read them. */
#if defined(__AVR__) && !defined(__AVR_TINY__)
#define @name@_IMPL_FLASH __attribute__((__progmem__))
static inline uint8_t @name@_impl_read(const uint8_t *address) {
    uint8_t byte;
    __asm__("lpm\n\tmov %0, r0" : "=r"(byte) : "z"(address) : "r0");
    return byte;
}
#else
#define @name@_IMPL_FLASH
static inline uint8_t @name@_impl_read(const uint8_t *address) {
    return *address;
}
#endif

/* Flips the rows on an odd step and transposes on an even one.
 * Steps 1 to 8 pass through every symmetry, and end where they began. */
static inline uint16_t @name@_impl_turn(uint16_t mask, uint8_t step) {
    unsigned m = mask;
    if (step & 1) return (uint16_t)((m & 0070) | (m & 0007) << 6 | m >> 6);
    return (uint16_t)((m & 0421) | (m & 0042) << 2 | (m >> 2 & 0042) | (m & 0004) << 4 | (m >> 4 & 0004));
}

/* The square of a mask's set bit, after skipping `skip` lower ones. */
static inline int @name@_impl_nth(unsigned mask, uint8_t skip) {
    int square = 0;
    while (skip--) mask &= mask - 1;
    for (; !(mask & 1); mask >>= 1) square++;
    return square;
}

@LOOKUP@

static inline int @name@_has_won(uint16_t marks) {
    unsigned m = marks;
    return (m & m >> 1 & m >> 2 & 0111) || (m & m >> 3 & m >> 6 & 0007) ||
           (m & 0421) == 0421 || (m & 0124) == 0124;
}

static inline int @name@_is_game_over(uint16_t mine, uint16_t theirs) {
    return @name@_has_won(mine) || @name@_has_won(theirs) || ((mine | theirs) & 0777) == 0777;
}

static inline int @name@_best_move(uint16_t mine, uint16_t theirs) {
    if ((mine | theirs) > 0777 || (mine & theirs) || @name@_is_game_over(mine, theirs)) return -1;
    return @name@_impl_lookup(mine, theirs);
}

static inline int @name@_choose_move(uint16_t mine, uint16_t theirs, int level, uint32_t random) {
    int best = @name@_best_move(mine, theirs);
    unsigned squares = 0777u & ~(unsigned)(mine | theirs), rest;
    uint8_t step, count = 0;
    if (best < 0 || level < 0 || level > 100) return -1;

    /* Every opening draws. Later, a perfect move is the best one or a mirror image of it. */
    if ((int)(random % 100) < level && squares != 0777) {
        uint16_t m = mine, t = theirs, twin = (uint16_t)(1u << best);
        squares = 0;
        for (step = 1; step <= 8; step++) {
            m = @name@_impl_turn(m, step);
            t = @name@_impl_turn(t, step);
            twin = @name@_impl_turn(twin, step);
            if (m == mine && t == theirs) squares |= twin;
        }
    }
    for (rest = squares; rest; rest &= rest - 1) count++;
    return @name@_impl_nth(squares, (uint8_t)(random / 100 % count));
}

#endif
