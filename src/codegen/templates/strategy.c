/* A fixed rule gives each line a weight, and plays the empty square whose lines weigh most.
 * Two sets hold its exceptions: the positions that are suspect, and the squares to pass over there. */
#define @name@_IMPL_SQUARES (@NAME@_WIDTH * @NAME@_HEIGHT)
/* How much the rule likes a square with this total. Negative if it is taken, or is on no open line. */
#define @name@_IMPL_SCORE(total) ((int16_t)(((total) - 1) ^ @PATIENCE@))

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
    return (value ^ value >> 16) * (uint32_t)@MIX@;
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

/* Adds to each square the weight of each of its lines. If `is_coloured`, it colours each square by
 * what `sums` held, and multiplies a line's weight by a hash of the line's colours. */
@name@_IMPL_SHARED void @name@_impl_spread(uint32_t mine, uint32_t theirs, uint8_t is_coloured, uint32_t *sums) {
    /* Each line's first square, and then the step to its next. */
    static const uint8_t lines[] @name@_IMPL_FLASH = {
        @STEPS@
    };
    /* A line's weight, at the sum of its marks. */
    static const uint32_t weights[] @name@_IMPL_FLASH = {
        @WEIGHTS@
    };
    const uint16_t marks = (1 << @COLOUR_SHIFT@) - 1;
    uint32_t cells[@name@_IMPL_SQUARES];
    uint8_t square, i, along;
    @name@_IMPL_UNROLL
    for (square = 0; square < @name@_IMPL_SQUARES; square++, mine >>= 1, theirs >>= 1) {
        uint32_t colour = 0;
        if (is_coloured) colour = @name@_impl_scramble(@name@_impl_scramble(sums[square] ^ (uint32_t)@SIGNER_SEED@)) & ~(uint32_t)marks;
        cells[square] = colour | (uint8_t)(((uint8_t)mine & 1) + ((uint8_t)theirs & 1) * (@NAME@_LINE + 1));
        sums[square] = 0;
    }
    @name@_IMPL_UNROLL
    for (i = 0; i < sizeof lines; i += 2) {
        uint8_t first = @name@_impl_read(lines + i), step = @name@_impl_read(lines + i + 1);
        uint32_t line = 0, share;
        @name@_IMPL_UNROLL
        for (along = 0, square = first; along < @NAME@_LINE; along++, square = (uint8_t)(square + step))
            line += cells[square];
        share = @name@_impl_read_word(weights + ((uint16_t)line & marks));
        if (is_coloured) share *= @name@_impl_scramble(line >> @COLOUR_SHIFT@) + 1;
        @name@_IMPL_UNROLL
        for (along = 0, square = first; along < @NAME@_LINE; along++, square = (uint8_t)(square + step))
            sums[square] += share;
    }
}

/* The open squares that score highest and are not vetoed, or else `moves`. A veto is kept under a
 * square's signature: a hash of how the open lines cross there, plus one of the whole position. */
@name@_IMPL_SHARED uint32_t @name@_impl_overrule(uint32_t mine, uint32_t theirs, const int16_t *totals, uint32_t *parts, uint32_t moves) {
    static const uint32_t vetoes[] @name@_IMPL_FLASH = {
        @VETOES@
    };
    uint32_t position = 0, bit = 1;
    int16_t highest = -1;
    uint8_t square, round;
    for (round = 0; round < @ROUNDS@; round++) {
        for (square = 0; square < @name@_IMPL_SQUARES; square++)
            if (!round || !totals[square]) parts[square] = (uint16_t)totals[square] | square * (uint32_t)@PLACE@;
        @name@_impl_spread(mine, theirs, 1, parts);
    }
    for (square = 0; square < @name@_IMPL_SQUARES; square++)
        position += @name@_impl_scramble(totals[square] ? parts[square] : 0);
    for (square = 0; square < @name@_IMPL_SQUARES; square++, bit <<= 1) {
        int16_t score = @name@_IMPL_SCORE(totals[square]);
        if (score < 0 || score < highest) continue;
        if (@name@_impl_contains(vetoes, @VETOES_LAST_BLOCK@, 1, (position + parts[square]) ^ (uint32_t)@VETOES_SEED@)) continue;
        moves = score > highest ? bit : moves | bit;
        highest = score;
    }
    return moves;
}

@HARD_MOVES@

static inline int @name@_has_won(uint32_t marks) {
    return @name@_winning_line(marks) != 0;
}

/* Taking turns leaves the side to move with as many marks as the opponent, or one fewer. */
static inline int @name@_impl_is_valid(uint32_t mine, uint32_t theirs) {
    return (mine | theirs) <= @name@_IMPL_FULL && !(mine & theirs) &&
           (uint8_t)(@name@_impl_count(theirs) - @name@_impl_count(mine)) <= 1;
}

@BEST_MOVE@
