#if defined(__AVR__) || defined(ESP8266)
#error "this chip has no room for the direct form: generate the header without --direct"
#endif

/* The direct form looks the rule's sums up. The lines are in groups, and all that matters about a
 * group's marks fits a byte, its pattern, which picks a row of weights. Each loop over lanes is
 * meant to become vector code. */
#define @name@_IMPL_VECTORS ((@name@_IMPL_SQUARES + 7) / 8)
#define @name@_IMPL_HALVES ((@name@_IMPL_SQUARES + 15) / 16)

/* Adds each line's weight to its squares. A total stops at that of a win. */
static inline void @name@_impl_add_rows(uint32_t mine, uint32_t theirs, int16_t *totals) {
    /* For each group: where its rows begin, and the first and number of the vectors that they hold. */
    static const uint32_t groups[][3] = {
        @GROUPS@
    };
    /* What a byte adds to eight patterns: by word of patterns, side, byte of the mask, and value. */
    static const uint64_t additions[] = {
        @PATTERNS@
    };
    static const int16_t rows[][8] = {
        @ROWS@
    };
    uint64_t patterns = 0;
    unsigned group, vector, lane;
    @name@_IMPL_UNROLL
    for (group = 0; group < sizeof groups / sizeof *groups; group++, patterns >>= 8) {
        const uint64_t *word = additions + group / 8 * 2 * @name@_IMPL_VECTORS * 256;
        @name@_IMPL_UNROLL
        for (vector = 0; vector < @name@_IMPL_VECTORS; vector++)
            if (group % 8 == 0)
                patterns += word[256 * vector + (mine >> 8 * vector & 255)] +
                            word[256 * (@name@_IMPL_VECTORS + vector) + (theirs >> 8 * vector & 255)];
        @name@_IMPL_UNROLL
        for (vector = 0; vector < @name@_IMPL_VECTORS; vector++) {
            uint32_t nth = vector - groups[group][1], count = groups[group][2];
            const int16_t *row;
            if (nth >= count) continue;
            row = rows[groups[group][0] + count * (patterns & 255) + nth];
            for (lane = 0; lane < 8; lane++) {
                int16_t *total = totals + 8 * vector + lane, room = (int16_t)(@WIN@ - row[lane]);
                *total = (int16_t)((*total < room ? *total : room) + row[lane]);
            }
        }
    }
}

/* The squares that hard picks among, on a valid board whose game goes on. */
static inline uint32_t @name@_impl_hard_moves(uint32_t mine, uint32_t theirs) {
    static const uint16_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    /* A bit for each fingerprint. */
    static const uint32_t suspects[] = {
        @SUSPECT_BITS@
    };
    /* The moves in the suspect positions that games meet most, under the rest of each one's hash. */
    static const uint64_t entries[] = {
        @KNOWN@
    };
    uint64_t hash = ((uint64_t)mine << 39 | (uint64_t)theirs << 14) * @SLOT_MIX@;
    uint64_t entry = entries[hash >> (64 - @SLOT_BITS@)] ^ hash << @SLOT_BITS@;
    uint32_t known = (uint32_t)entry * (entry <= @name@_IMPL_FULL);
    uint32_t parts[@name@_IMPL_SQUARES], taken = mine | theirs, fingerprint = 0, moves = 0;
    int16_t totals[16 * @name@_IMPL_HALVES] = {0}, highest = @name@_IMPL_SCORE(0);
    unsigned half, lane;

    @name@_impl_add_rows(mine, theirs, totals);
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
    moves &= @name@_IMPL_FULL ^ taken;

    fingerprint &= @FINGERPRINT_MASK@;
    if (suspects[fingerprint / 32] >> fingerprint % 32 & (highest < @THREAT@) & !known)
        return @name@_impl_overrule(mine, theirs, totals, parts, moves);
    return known | moves * !known;
}
