/* Whether `square` is the move on a canonical board: the parity of the table bits that its hash picks. */
static inline uint8_t @name@_impl_is_the_move(uint16_t mine, uint16_t theirs, uint8_t square) {
    static const uint8_t table[] @name@_IMPL_FLASH = {
        @DATA@
    };
    uint32_t hash = ((uint32_t)mine << 13 | (uint32_t)theirs << 4 | square) * (uint32_t)@SEED@;
    const uint8_t *bytes = table + 4 * (((hash >> 16) * (@WORDS@ - 1)) >> 16);
    uint32_t picks = 0;
    uint8_t i, parity = 0;
    for (i = 0; i < 8; i++, picks >>= 8) {
        if (i % 4 == 0) picks = hash = (hash ^ hash >> 16) * (uint32_t)@MIX@;
        parity ^= (uint8_t)(@name@_impl_read(bytes + i) & picks);
    }
    parity ^= (uint8_t)(parity >> 4);
    parity ^= (uint8_t)(parity >> 2);
    return (uint8_t)((parity ^ parity >> 1) & 1);
}

static inline int @name@_impl_lookup(uint16_t mine, uint16_t theirs) {
    uint16_t m = mine, t = theirs, empty, move = 1;
    uint8_t step, first = 0, square = 0;

    /* The table knows only the least of a board's eight images. */
    for (step = 1; step < 8; step++) {
        m = @name@_impl_turn(m, step);
        t = @name@_impl_turn(t, step);
        if (m < mine || (m == mine && t < theirs)) {
            mine = m;
            theirs = t;
            first = step;
        }
    }
    /* Ask of each empty square but the last. */
    for (empty = (uint16_t)(0777 ^ mine ^ theirs); empty > 1; empty >>= 1, square++) {
        if ((empty & 1) && @name@_impl_is_the_move(mine, theirs, square)) break;
        move = (uint16_t)(move << 1);
    }
    /* The remaining steps lead back to the caller's board. */
    while (first < 8) move = @name@_impl_turn(move, ++first);
    return @name@_impl_nth(move, 0);
}
