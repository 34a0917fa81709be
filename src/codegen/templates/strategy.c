/* A fixed rule gives each line a weight, and plays the empty square whose lines weigh most.
 * Two sets hold its exceptions: the positions that are suspect, and the squares to pass over there. */
#define @name@_IMPL_SQUARES (@NAME@_WIDTH * @NAME@_HEIGHT)

/* Unrolled, the rule is several times as fast and as large. That suits a computer, but not a chip. */
#if UINTPTR_MAX > 0xffffffff && !defined(__OPTIMIZE_SIZE__) && defined(__OPTIMIZE__) && __GNUC__ >= 8
#define @name@_IMPL_UNROLL _Pragma("GCC unroll 128")
#else
#define @name@_IMPL_UNROLL
#endif

static inline uint32_t @name@_impl_scramble(uint32_t value) {
    return (value ^ value >> 16) * UINT32_C(@MIX@);
}

/* Whether a set has a key: in each plane, the bits that its hash picks have the parity that it asks for. */
static inline uint8_t @name@_impl_contains(const uint32_t *words, uint16_t last_block, uint8_t planes, uint32_t key) {
    uint32_t hash = @name@_impl_scramble(key);
    uint32_t low = @name@_impl_scramble(hash), high = @name@_impl_scramble(low);
    uint8_t plane, wrong = 0;
    words += (((hash >> 16) * last_block) >> 16) * planes;
    for (plane = 0; plane < planes; plane++, words++, hash >>= 1) {
        uint32_t picked = (@name@_impl_read_word(words) & low) ^ (@name@_impl_read_word(words + planes) & high);
        wrong = (uint8_t)(wrong | (@name@_impl_count(picked) ^ hash));
    }
    return !(wrong & 1);
}

/* Where a square lands. The bits of `symmetry` flip the rows, flip the columns, and transpose. */
static inline uint8_t @name@_impl_image(uint8_t square, uint8_t symmetry) {
    uint8_t row = (uint8_t)(square / @NAME@_WIDTH), column = (uint8_t)(square % @NAME@_WIDTH);
    if (symmetry & 1) row = (uint8_t)(@NAME@_HEIGHT - 1 - row);
    if (symmetry & 2) column = (uint8_t)(@NAME@_WIDTH - 1 - column);
    return (uint8_t)(symmetry & 4 ? column * @NAME@_WIDTH + row : row * @NAME@_WIDTH + column);
}

/* The heaviest empty squares that are not vetoed. A veto is kept under a square's signature: a hash
 * of the square and the position, summed over the symmetries. */
static inline uint32_t @name@_impl_heaviest_allowed(const uint8_t *cells, const uint32_t *totals) {
    static const uint32_t vetoes[] @name@_IMPL_FLASH = {
        @VETOES@
    };
    const uint32_t seed = UINT32_C(@SUSPECTS_SEED@);
    uint32_t hashes[@SYMMETRIES@], heaviest = 0, moves = 0;
    uint8_t square, symmetry;
    for (symmetry = 0; symmetry < @SYMMETRIES@; symmetry++) hashes[symmetry] = seed;
    for (square = 0; square < @name@_IMPL_SQUARES; square++) {
        /* The squares on no open line all count the same, whatever they hold. */
        uint8_t content = (uint8_t)(!totals[square] ? 3 : cells[square] > 1 ? 2 : cells[square]);
        if (!content) continue;
        @name@_IMPL_UNROLL
        for (symmetry = 0; symmetry < @SYMMETRIES@; symmetry++) {
            uint8_t placed = (uint8_t)(4 * @name@_impl_image(square, symmetry) + content);
            hashes[symmetry] += @name@_impl_scramble(@name@_impl_scramble(placed ^ seed));
        }
    }
    for (square = 0; square < @name@_IMPL_SQUARES; square++) {
        uint32_t signature = 0;
        if (cells[square] || totals[square] < heaviest) continue;
        @name@_IMPL_UNROLL
        for (symmetry = 0; symmetry < @SYMMETRIES@; symmetry++)
            signature += @name@_impl_scramble(@name@_impl_scramble(hashes[symmetry] ^ @name@_impl_image(square, symmetry)));
        if (@name@_impl_contains(vetoes, @VETOES_LAST_BLOCK@, 1, signature ^ UINT32_C(@VETOES_SEED@))) continue;
        if (totals[square] > heaviest) moves = 0;
        moves |= UINT32_C(1) << square;
        heaviest = totals[square];
    }
    return moves;
}

/* The squares that hard picks among, on a valid board. 0 if the game is over. */
static inline uint32_t @name@_impl_hard_moves(uint32_t mine, uint32_t theirs) {
    /* Each line's first square, plus 256 times the step to its next. */
    static const uint32_t lines[] @name@_IMPL_FLASH = {
        @LINES@
    };
    /* A line's weight, at the sum of its cells. */
    static const uint32_t weights[] @name@_IMPL_FLASH = {
        @WEIGHTS@
    };
    static const uint32_t suspects[] @name@_IMPL_FLASH = {
        @SUSPECTS@
    };
    uint32_t totals[@name@_IMPL_SQUARES], all_weights = 0, heaviest = 0, fingerprint = 0, moves = 0;
    uint32_t empty = @name@_IMPL_FULL ^ mine ^ theirs;
    uint8_t cells[@name@_IMPL_SQUARES], square, i, along;
    if (empty == @name@_IMPL_FULL) return UINT32_C(@OPENINGS@);

    @name@_IMPL_UNROLL
    for (square = 0; square < @name@_IMPL_SQUARES; square++, mine >>= 1, theirs >>= 1) {
        cells[square] = (uint8_t)((mine & 1) + (theirs & 1) * (@NAME@_LINE + 1));
        totals[square] = 0;
    }
    @name@_IMPL_UNROLL
    for (i = 0; i < sizeof lines / sizeof *lines; i++) {
        uint32_t line = @name@_impl_read_word(lines + i), weight;
        uint8_t first = (uint8_t)line, step = (uint8_t)(line >> 8);
        unsigned sum = 0;
        @name@_IMPL_UNROLL
        for (along = 0; along < @NAME@_LINE; along++) sum += cells[first + along * step];
        weight = @name@_impl_read_word(weights + sum);
        all_weights |= weight;
        @name@_IMPL_UNROLL
        for (along = 0; along < @NAME@_LINE; along++) totals[first + along * step] += weight;
    }
    if (all_weights >= UINT32_C(@MADE@)) return 0;

    @name@_IMPL_UNROLL
    for (square = 0; square < @name@_IMPL_SQUARES; square++) {
        uint32_t weight = totals[square] & -(uint32_t)!cells[square];
        heaviest = weight > heaviest ? weight : heaviest;
        fingerprint += weight * weight;
    }
    /* Wins and blocks are always right, so nothing can override them, even by chance. */
    if (@name@_impl_contains(suspects, @SUSPECTS_LAST_BLOCK@, @PLANES@, fingerprint ^ UINT32_C(@SUSPECTS_SEED@)) &
        (heaviest < UINT32_C(@THREAT@))) {
        moves = @name@_impl_heaviest_allowed(cells, totals);
        if (moves) return moves;
    }
    @name@_IMPL_UNROLL
    for (square = @name@_IMPL_SQUARES; square > 0; square--) moves = 2 * moves + (totals[square - 1] == heaviest);
    return moves & empty;
}

static inline int @name@_has_won(uint32_t marks) {
    return @name@_winning_line(marks) != 0;
}

/* Taking turns leaves the side to move with as many marks as the opponent, or one fewer. */
static inline int @name@_impl_is_valid(uint32_t mine, uint32_t theirs) {
    return (mine | theirs) <= @name@_IMPL_FULL && !(mine & theirs) &&
           (uint8_t)(@name@_impl_count(theirs) - @name@_impl_count(mine)) <= 1;
}

@BEST_MOVE@
