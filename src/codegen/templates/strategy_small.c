#ifdef @name@_IMPL_FOR_SPEED
@LANES@
#endif

/* The squares that hard picks among, on a valid board whose game goes on. */
@name@_IMPL_SHARED uint32_t @name@_impl_hard_moves(uint32_t mine, uint32_t theirs) {
    static const uint32_t suspects[] @name@_IMPL_FLASH = {
        @SUSPECTS@
    };
    uint32_t taken = mine | theirs, fingerprint = 0, is_quiet, moves = 0;
#ifdef @name@_IMPL_FOR_SPEED
    uint32_t sums[16 * @name@_IMPL_HALVES] = {0}, square;
    int16_t totals[16 * @name@_IMPL_HALVES];
    if (!taken) return @OPENINGS@;

    @name@_impl_spread(mine, theirs, 0, sums);
    for (square = 0; square < 16 * @name@_IMPL_HALVES; square++)
        totals[square] = (int16_t)((sums[square] | (uint32_t)-((int32_t)sums[square] > @WIN@)) & @WIN@);
    moves = @name@_impl_survey(taken, totals, &fingerprint, &is_quiet);
#else
    uint32_t sums[@name@_IMPL_SQUARES];
    int16_t totals[@name@_IMPL_SQUARES], highest = @name@_IMPL_SCORE(0);
    uint8_t square;
    if (!taken) return @OPENINGS@;

    @name@_impl_spread(mine, theirs, 0, sums);
    for (square = 0; square < @name@_IMPL_SQUARES; square++, taken >>= 1) {
        uint16_t total = (uint16_t)((sums[square] < @WIN@ ? sums[square] : @WIN@) & (((uint16_t)taken & 1u) - 1));
        int16_t score = @name@_IMPL_SCORE(totals[square] = (int16_t)total);
        highest = score > highest ? score : highest;
        fingerprint += (uint32_t)total * total;
    }
    for (square = @name@_IMPL_SQUARES; square > 0; square--)
        moves = 2 * moves + (@name@_IMPL_SCORE(totals[square - 1]) == highest);
    moves &= ~(mine | theirs);
    fingerprint &= @FINGERPRINT_MASK@;
    is_quiet = highest < @THREAT@;
#endif

    /* Wins and blocks are always right, so nothing can override them, even by chance. */
    fingerprint ^= (uint32_t)@SUSPECTS_SEED@;
    if (!@name@_impl_contains(suspects, @SUSPECTS_LAST_BLOCK@, @PLANES@, fingerprint) || !is_quiet) return moves;
    return @name@_impl_overrule(mine, theirs, totals, sums, moves);
}
