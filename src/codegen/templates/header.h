/* @BANNER@
 *
@ABOUT@
 */
#ifndef @name@_IMPL_INCLUDED
#define @name@_IMPL_INCLUDED

@CONSTANTS@

/* 1 if a player with these marks has a line, and 0 if not. */
static inline int @name@_has_won(@mask@ marks);

/* The squares of every line in these marks, as a mask. 0 if they have none. */
static inline @mask@ @name@_winning_line(@mask@ marks);

/* 1 if a player has won or the board is full, and 0 if not. */
static inline int @name@_is_game_over(@mask@ mine, @mask@ theirs);

/* A square at this level, given a fresh random number of 15 bits or more.
 * -1 for a board that is refused, and for a number that is no level. */
static inline int @name@_choose_move(@mask@ mine, @mask@ theirs, int level, uint32_t random);

@BEST_MOVE_DECLARATION@@FLASH@

/* Unrolled code is faster and several times as large. That suits a computer, but not a chip. */
#if UINTPTR_MAX > 0xffffffff && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && __GNUC__ >= 8
#define @name@_IMPL_FOR_SPEED
#define @name@_IMPL_UNROLL _Pragma("GCC unroll 128")
#else
#define @name@_IMPL_UNROLL
#endif

#define @name@_IMPL_FULL @FULL@

@name@_IMPL_SHARED uint8_t @name@_impl_count(uint32_t bits) {
#ifdef @name@_IMPL_FOR_SPEED
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (uint8_t)((uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
#else
    uint8_t count = 0;
    for (; bits; bits >>= 1) count = (uint8_t)(count + (bits & 1));
    return count;
#endif
}

/* The square of a mask's set bit, after skipping `skip` lower ones. */
static inline int @name@_impl_nth(@mask@ mask, uint8_t skip) {
    int square = 0;
    while (skip--) mask = (@mask@)(mask & (mask - 1));
#ifdef @name@_IMPL_FOR_SPEED
    square = __builtin_ctz(mask);
#else
    for (; !(mask & 1); mask >>= 1) square++;
#endif
    return square;
}

/* The squares of the lines in one direction that these marks fill, or that they all but fill if
 * `has_gap`. `starts` is where lines can start. */
@name@_IMPL_SHARED @mask@ @name@_impl_lines(@mask@ marks, uint8_t has_gap, @mask@ starts, uint8_t step) {
    @mask@ unbroken = has_gap ? starts : 0;
    uint8_t along;
    @name@_IMPL_UNROLL
    for (along = 0; along < @NAME@_LINE; along++, marks = (@mask@)(marks >> step)) {
        starts = (@mask@)((starts & marks) | unbroken);
        unbroken &= marks;
    }
#ifdef @name@_IMPL_FOR_SPEED
    if (!has_gap && !starts) return 0;
#endif
    @name@_IMPL_UNROLL
    for (along = 1; along < @NAME@_LINE; along++) starts = (@mask@)(starts | starts << step);
    return starts;
}

@name@_IMPL_SHARED @mask@ @name@_impl_all_lines(@mask@ marks, uint8_t has_gap) {
    return (@mask@)(@DIRECTIONS@);
}

static inline @mask@ @name@_winning_line(@mask@ marks) {
    return @name@_impl_all_lines(marks, 0);
}

@PLAYER@

static inline int @name@_is_game_over(@mask@ mine, @mask@ theirs) {
    return @name@_has_won(mine) || @name@_has_won(theirs) ||
           ((mine | theirs) & @name@_IMPL_FULL) == @name@_IMPL_FULL;
}

static inline int @name@_impl_pick(@mask@ squares, uint32_t random) {
#ifdef @name@_IMPL_FOR_SPEED
    /* Among the usual few squares, this waits for no count, no division and no branch. */
    uint32_t from[4], skips[4] = {0, random % 2, random % 3, random % 4}, i;
    @name@_IMPL_UNROLL
    for (from[0] = squares, i = 1; i < 4; i++) from[i] = from[i - 1] & (from[i - 1] - 1);
    if (!(from[3] & (from[3] - 1))) return __builtin_ctz(from[skips[!!from[1] + !!from[2] + !!from[3]]]);
#endif
    return @name@_impl_nth(squares, (uint8_t)(random % @name@_impl_count(squares)));
}

static inline int @name@_choose_move(@mask@ mine, @mask@ theirs, int level, uint32_t random) {
    @mask@ empty = (@mask@)(@name@_IMPL_FULL ^ mine ^ theirs), squares = 0;
    if (!@name@_impl_is_valid(mine, theirs) || @name@_is_game_over(mine, theirs)) return -1;
    if (level == @NAME@_CAREFUL) {
        squares = @name@_impl_all_lines(mine, 1) & empty;
        if (!squares) squares = @name@_impl_all_lines(theirs, 1) & empty;
    } else if (level < 0 || level > 100) {
        return -1;
    } else if ((int)(random % 100) < level) {
        squares = @name@_impl_hard_moves(mine, theirs);
    }
    if (!squares) squares = empty;
    return @name@_impl_pick(squares, random / 100);
}

#endif
