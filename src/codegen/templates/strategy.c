/* A fixed rule gives each line a weight, and plays the empty square whose lines weigh most.
 * Two sets hold its exceptions: the positions that are suspect, and the squares to pass over there. */
#define @name@_IMPL_SQUARES (@NAME@_WIDTH * @NAME@_HEIGHT)

static inline uint8_t @name@_impl_parity(uint32_t bits) {
#ifdef @name@_IMPL_FOR_SPEED
    return (uint8_t)__builtin_parity(bits);
#else
    uint8_t byte = (uint8_t)(bits ^ bits >> 16);
    byte ^= (uint8_t)(bits >> 8 ^ bits >> 24);
    byte ^= (uint8_t)(byte >> 4);
    byte ^= (uint8_t)(byte >> 2);
    return (uint8_t)((byte ^ byte >> 1) & 1);
#endif
}

@name@_IMPL_SHARED uint32_t @name@_impl_scramble(uint32_t value) {
    return (value ^ value >> 16) * UINT32_C(@MIX@);
}

/* Whether a set has a key: in each plane, the bits that its hash picks have the parity that it asks for. */
static inline uint8_t @name@_impl_contains(const uint32_t *words, uint16_t last_block, uint8_t planes, uint32_t key) {
    uint32_t hash = @name@_impl_scramble(key);
    uint32_t low = @name@_impl_scramble(hash), high = @name@_impl_scramble(low);
    uint16_t parities = (uint16_t)hash;
    uint8_t plane, wrong = 0;
    words += (((hash >> 16) * last_block) >> 16) * planes;
    @name@_IMPL_UNROLL
    for (plane = 0; plane < planes; plane++, words++, parities >>= 1) {
        uint32_t picked = (@name@_impl_read_word(words) & low) ^ (@name@_impl_read_word(words + planes) & high);
        wrong = (uint8_t)(wrong | (@name@_impl_parity(picked) ^ parities));
        /* Most keys have failed by now, so this branch is easy to predict. */
        if (plane == 3 && (wrong & 1)) break;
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

/* The heaviest open squares that are not vetoed. A veto is kept under a square's signature: a hash
 * of the square and the position, summed over the symmetries. */
@name@_IMPL_SHARED uint32_t @name@_impl_heaviest_allowed(const uint8_t *contents, const uint32_t *totals) {
    static const uint32_t vetoes[] @name@_IMPL_FLASH = {
        @VETOES@
    };
    const uint32_t seed = UINT32_C(@SUSPECTS_SEED@);
    uint32_t hashes[@SYMMETRIES@], heaviest = 0, moves = 0;
    uint8_t square, symmetry;
    for (symmetry = 0; symmetry < @SYMMETRIES@; symmetry++) hashes[symmetry] = seed;
    for (square = 0; square < @name@_IMPL_SQUARES; square++) {
        if (!contents[square]) continue;
        @name@_IMPL_UNROLL
        for (symmetry = 0; symmetry < @SYMMETRIES@; symmetry++) {
            uint8_t placed = (uint8_t)(4 * @name@_impl_image(square, symmetry) + contents[square]);
            hashes[symmetry] += @name@_impl_scramble(@name@_impl_scramble(placed ^ seed));
        }
    }
    for (square = 0; square < @name@_IMPL_SQUARES; square++) {
        uint32_t signature = 0;
        if (contents[square] || totals[square] < heaviest) continue;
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
@name@_IMPL_SHARED uint32_t @name@_impl_hard_moves(uint32_t mine, uint32_t theirs) {
    /* Each line's first square, and then the step to its next. */
    static const uint8_t lines[] @name@_IMPL_FLASH = {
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
        cells[square] = (uint8_t)(((uint8_t)mine & 1) + ((uint8_t)theirs & 1) * (@NAME@_LINE + 1));
        totals[square] = 0;
    }
    @name@_IMPL_UNROLL
    for (i = 0; i < sizeof lines; i += 2) {
        uint8_t first = @name@_impl_read(lines + i), step = @name@_impl_read(lines + i + 1);
        uint32_t weight;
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
        fingerprint += (weight * weight) ^ weight;
    }
    /* Wins and blocks are always right, so nothing can override them, even by chance. */
    if (@name@_impl_contains(suspects, @SUSPECTS_LAST_BLOCK@, @PLANES@, fingerprint ^ UINT32_C(@SUSPECTS_SEED@)) &&
        (heaviest < UINT32_C(@THREAT@))) {
        /* 0 if empty, 1 if mine and 2 if theirs, but 3 for any square on no open line. */
        uint8_t contents[@name@_IMPL_SQUARES];
        @name@_IMPL_UNROLL
        for (square = 0; square < @name@_IMPL_SQUARES; square++)
            contents[square] = (uint8_t)(!totals[square] ? 3 : cells[square] > 1 ? 2 : cells[square]);
        moves = @name@_impl_heaviest_allowed(contents, totals);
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
