#define @name@_IMPL_HALVES ((@name@_IMPL_SQUARES + 15) / 16)

/* The squares that score highest. It clears the totals of those that are taken, and gives their
 * fingerprint and whether they neither win nor block. Each loop over lanes becomes vector code. */
static inline uint32_t @name@_impl_survey(uint32_t taken, int16_t *totals, uint32_t *print, uint32_t *is_quiet) {
    static const uint16_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint32_t fingerprint = 0, moves = 0;
    int16_t highest = -@WIN@ - 1;
    unsigned half, lane;
    @name@_IMPL_UNROLL
    for (half = 0; half < @name@_IMPL_HALVES; half++) {
        uint16_t marked = (uint16_t)(taken >> 16 * half);
        for (lane = 0; lane < 16; lane++)
            totals[16 * half + lane] = (int16_t)(totals[16 * half + lane] & -(0 == (uint16_t)(marked & bits[lane])));
    }
    for (lane = 0; lane < 16 * @name@_IMPL_HALVES; lane++) {
        int16_t score = @name@_IMPL_SCORE(totals[lane]);
        highest = score > highest ? score : highest;
        fingerprint += (uint32_t)((int32_t)totals[lane] * totals[lane]);
    }
    @name@_IMPL_UNROLL
    for (half = 0; half < @name@_IMPL_HALVES; half++) {
        uint16_t found = 0;
        for (lane = 0; lane < 16; lane++)
            found = (uint16_t)(found | (bits[lane] & -(@name@_IMPL_SCORE(totals[16 * half + lane]) == highest)));
        moves |= (uint32_t)found << 16 * half;
    }
    *print = fingerprint & @FINGERPRINT_MASK@;
    *is_quiet = highest < @THREAT@;
    return moves & (@name@_IMPL_FULL ^ taken);
}
