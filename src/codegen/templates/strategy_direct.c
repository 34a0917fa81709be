#if defined(__AVR__) || defined(ESP8266)
#error "this chip has no room for the direct form: generate the header without --direct"
#endif

/* The direct form looks the rule's sums up. The lines are in groups, and all that matters about a
 * group's marks fits a byte, its pattern, which picks a row of weights. */
#define @name@_IMPL_VECTORS ((@name@_IMPL_SQUARES + 7) / 8)

@LANES@

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Adds eight weights to eight totals, which stop at that of a win. */
static inline void @name@_impl_add_row(int16_t *totals, const int16_t *row) {
#ifdef __SSE2__
    /* Compilers do not find this instruction in the loop below. */
    __m128i sums = _mm_adds_epi16(_mm_loadu_si128((__m128i *)(void *)totals), _mm_loadu_si128((const __m128i *)(const void *)row));
    _mm_storeu_si128((__m128i *)(void *)totals, sums);
#else
    unsigned lane;
    for (lane = 0; lane < 8; lane++) {
        int16_t room = (int16_t)(@WIN@ - row[lane]);
        totals[lane] = (int16_t)((totals[lane] < room ? totals[lane] : room) + row[lane]);
    }
#endif
}

/* Adds each line's weight to its squares. */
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
    unsigned group, vector;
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
            if (nth < count) @name@_impl_add_row(totals + 8 * vector, rows[groups[group][0] + count * (patterns & 255) + nth]);
        }
    }
}

/* The squares that hard picks among, on a valid board whose game goes on. */
static inline uint32_t @name@_impl_hard_moves(uint32_t mine, uint32_t theirs) {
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
    uint32_t parts[@name@_IMPL_SQUARES], fingerprint, is_quiet, moves;
    int16_t totals[16 * @name@_IMPL_HALVES] = {0};

    @name@_impl_add_rows(mine, theirs, totals);
    moves = @name@_impl_survey(mine | theirs, totals, &fingerprint, &is_quiet);
    if (suspects[fingerprint / 32] >> fingerprint % 32 & is_quiet & !known)
        return @name@_impl_overrule(mine, theirs, totals, parts, moves);
    return known | moves * !known;
}
