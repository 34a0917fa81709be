/* Flips the rows on an odd step and transposes on an even one.
 * Steps 1 to 8 pass through every symmetry, and end where they began. */
static inline uint16_t @name@_impl_turn(uint16_t mask, uint8_t step) {
    unsigned m = mask;
    if (step & 1) return (uint16_t)((m & 0070) | (m & 0007) << 6 | m >> 6);
    return (uint16_t)((m & 0421) | (m & 0042) << 2 | (m >> 2 & 0042) | (m & 0004) << 4 | (m >> 4 & 0004));
}

@LOOKUP@

static inline int @name@_has_won(uint16_t marks) {
    unsigned m = marks;
    return (m & m >> 1 & m >> 2 & 0111) || (m & m >> 3 & m >> 6 & 0007) ||
           (m & 0421) == 0421 || (m & 0124) == 0124;
}

static inline int @name@_impl_is_valid(uint16_t mine, uint16_t theirs) {
    return (mine | theirs) <= 0777 && !(mine & theirs);
}

static inline int @name@_best_move(uint16_t mine, uint16_t theirs) {
    if (!@name@_impl_is_valid(mine, theirs) || @name@_is_game_over(mine, theirs)) return -1;
    return @name@_impl_lookup(mine, theirs);
}

/* Every opening draws. Later, a perfect move is the best one or a mirror image of it. */
static inline uint16_t @name@_impl_hard_moves(uint16_t mine, uint16_t theirs) {
    uint16_t m = mine, t = theirs, twin, squares = 0;
    uint8_t step;
    if (!(mine | theirs)) return 0777;
    twin = (uint16_t)(1u << @name@_impl_lookup(mine, theirs));
    for (step = 1; step <= 8; step++) {
        m = @name@_impl_turn(m, step);
        t = @name@_impl_turn(t, step);
        twin = @name@_impl_turn(twin, step);
        if (m == mine && t == theirs) squares |= twin;
    }
    return squares;
}
