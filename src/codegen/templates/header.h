/* @BANNER@
 *
@ABOUT@
 */
#ifndef @name@_IMPL_INCLUDED
#define @name@_IMPL_INCLUDED

#include <stdint.h>

#define @NAME@_WIDTH @WIDTH@
#define @NAME@_HEIGHT @HEIGHT@
/* How many marks make a line. */
#define @NAME@_LINE @LINE@

/* A level is the percentage of its moves that are perfect, from 0 to 100. */
#define @NAME@_EASY 0
#define @NAME@_MEDIUM 50
#define @NAME@_HARD 100
/* One more level: it takes a win, or else blocks a threat, or else plays as easy does. */
#define @NAME@_CAREFUL 200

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

#define @name@_IMPL_FULL @FULL@

static inline uint8_t @name@_impl_count(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (uint8_t)((uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
}

/* The square of a mask's set bit, after skipping `skip` lower ones. */
static inline int @name@_impl_nth(@mask@ mask, uint8_t skip) {
    int square = 0;
    while (skip--) mask = (@mask@)(mask & (mask - 1));
    for (; !(mask & 1); mask >>= 1) square++;
    return square;
}

/* The squares of the lines in one direction, given where they can start. */
static inline @mask@ @name@_impl_lines(@mask@ marks, @mask@ starts, uint8_t step) {
    uint8_t along;
    for (along = 0; along < @NAME@_LINE; along++, marks = (@mask@)(marks >> step)) starts &= marks;
    for (along = 1; along < @NAME@_LINE; along++) starts = (@mask@)(starts | starts << step);
    return starts;
}

static inline @mask@ @name@_winning_line(@mask@ marks) {
    return (@mask@)(@DIRECTIONS@);
}

@PLAYER@

static inline int @name@_is_game_over(@mask@ mine, @mask@ theirs) {
    return @name@_has_won(mine) || @name@_has_won(theirs) ||
           ((mine | theirs) & @name@_IMPL_FULL) == @name@_IMPL_FULL;
}

/* Those of the empty squares that give these marks a line. */
static inline @mask@ @name@_impl_completions(@mask@ marks, @mask@ empty) {
    @mask@ bit, squares = 0;
    for (bit = 1; bit <= empty; bit = (@mask@)(bit << 1))
        if ((empty & bit) && @name@_has_won(marks | bit)) squares |= bit;
    return squares;
}

static inline int @name@_choose_move(@mask@ mine, @mask@ theirs, int level, uint32_t random) {
    @mask@ empty = (@mask@)(@name@_IMPL_FULL ^ mine ^ theirs), squares = 0;
    if (!@name@_impl_is_valid(mine, theirs) || @name@_is_game_over(mine, theirs)) return -1;
    if (level == @NAME@_CAREFUL) {
        squares = @name@_impl_completions(mine, empty);
        if (!squares) squares = @name@_impl_completions(theirs, empty);
    } else if (level < 0 || level > 100) {
        return -1;
    } else if ((int)(random % 100) < level) {
        squares = @name@_impl_hard_moves(mine, theirs);
    }
    if (!squares) squares = empty;
    return @name@_impl_nth(squares, (uint8_t)(random / 100 % @name@_impl_count(squares)));
}

#endif
