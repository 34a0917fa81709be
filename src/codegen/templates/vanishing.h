/* @BANNER@
 *
 * A perfect player for tic-tac-toe with vanishing marks. Each side has at most three, and its
 * fourth removes its oldest. That square cannot be chosen, and that mark makes no line.
 *
 * A game is `count` squares at `moves`, the oldest first. Only the last six are      0 | 1 | 2
 * read, so keep no more than that. A game is refused if it is over, or if those      3 | 4 | 5
 * six are not different squares. In a mask, bit i is square i.                       6 | 7 | 8
 *
 * For C99, C++ and Arduino. Any file may include this header. Names that contain `impl` are
 * private. MIT OR Apache-2.0.
 */
#ifndef @name@_IMPL_VANISHING_INCLUDED
#define @name@_IMPL_VANISHING_INCLUDED

#ifdef @name@_IMPL_INCLUDED
#error "another header has the prefix @name@: generate this one with another --name"
#endif

@CONSTANTS@

/* The fastest win, or else a draw, or else the slowest loss. -1 for a game that is refused. */
static inline int @name@_best_move(const uint8_t *moves, int count);

/* A square at this level, given a fresh random number of 15 bits or more.
 * -1 for a game that is refused, and for a number that is no level. */
static inline int @name@_choose_move(const uint8_t *moves, int count, int level, uint32_t random);

/* The squares that may be played, as a mask. 0 for a game that is refused. */
static inline uint16_t @name@_legal_moves(const uint8_t *moves, int count);

/* The square of the mark that the next move removes. -1 for none, and for a game that is refused. */
static inline int @name@_fading_square(const uint8_t *moves, int count);

/* The line that the last move made, as a mask. 0 if it made none. */
static inline uint16_t @name@_winning_line(const uint8_t *moves, int count);

/* 1 if the last move made a line, and 0 if not. No game ends in a draw. */
static inline int @name@_is_game_over(const uint8_t *moves, int count);

@FLASH@

/* Sets of moves, in which bit 0 is the last move and bit 5 the one that fades. */
#define @name@_IMPL_THEIRS 025
#define @name@_IMPL_MINE 052
#define @name@_IMPL_BOTH 077
/* Each side's two newest marks, which it still has after its next move. */
#define @name@_IMPL_LASTING 017

#define @name@_IMPL_REFUSED 0xffff

/* The squares of a set of moves, unless one is off the board or repeats. */
@name@_IMPL_SHARED uint16_t @name@_impl_marks(const uint8_t *moves, int count, uint8_t set) {
    uint16_t marks = 0;
    for (; set && count > 0; set = (uint8_t)(set >> 1)) {
        uint8_t square = moves[--count];
        if (!(set & 1)) continue;
        if (square > 8 || (marks & 1u << square)) return @name@_IMPL_REFUSED;
        marks = (uint16_t)(marks | 1u << square);
    }
    return marks;
}

@name@_IMPL_SHARED uint8_t @name@_impl_is_line(uint16_t marks) {
    return marks == 0007 || marks == 0070 || marks == 0700 || marks == 0111 || marks == 0222 ||
           marks == 0444 || marks == 0421 || marks == 0124;
}

static inline uint16_t @name@_winning_line(const uint8_t *moves, int count) {
    uint16_t theirs = @name@_impl_marks(moves, count, @name@_IMPL_THEIRS);
    if (@name@_impl_marks(moves, count, @name@_IMPL_BOTH) == @name@_IMPL_REFUSED) return 0;
    return @name@_impl_is_line(theirs) ? theirs : 0;
}

static inline int @name@_is_game_over(const uint8_t *moves, int count) {
    return @name@_winning_line(moves, count) != 0;
}

static inline uint16_t @name@_legal_moves(const uint8_t *moves, int count) {
    if (count < 0 || @name@_impl_is_line(@name@_impl_marks(moves, count, @name@_IMPL_THEIRS)) ||
        @name@_impl_is_line(@name@_impl_marks(moves, count, @name@_IMPL_MINE)))
        return 0;
    return (uint16_t)((@name@_impl_marks(moves, count, @name@_IMPL_BOTH) & 0777) ^ 0777);
}

static inline int @name@_fading_square(const uint8_t *moves, int count) {
    return count >= 6 && @name@_legal_moves(moves, count) ? moves[count - 6] : -1;
}

/* The last five moves are the window. Its slot is its place, depth first, in the tree of all
 * windows, with the squares in a symmetry's order. The squares outside it are left in `rest`. */
@name@_IMPL_SHARED uint16_t @name@_impl_slot(const uint8_t *window, uint8_t length, uint8_t symmetry, uint8_t *rest) {
    static const uint8_t orders[] @name@_IMPL_FLASH = {
        @ORDERS@
    };
    static const uint32_t subtrees[] @name@_IMPL_FLASH = {
        @SUBTREES@
    };
    uint16_t slot = length;
    uint8_t depth, i;
    for (i = 0; i < 9; i++) rest[i] = @name@_impl_read(orders + 9 * symmetry + i);
    for (depth = 0; depth < length; depth++) {
        uint16_t subtree = (uint16_t)@name@_impl_read_word(subtrees + depth);
        for (i = 0; rest[i] != window[depth]; i++) slot = (uint16_t)(slot + subtree);
        for (; i < 8; i++) rest[i] = rest[i + 1];
    }
    return slot;
}

/* The tables have an entry for the least slot of a window's eight, and name squares by their
 * places in `rest`. */
@name@_IMPL_SHARED uint16_t @name@_impl_entry(const uint8_t *moves, int count, uint8_t *rest) {
    /* For each run of slots with entries: where it ends, and how many slots below it have none. */
    static const uint32_t runs[] @name@_IMPL_FLASH = {
        @RUNS@
    };
    const uint32_t *run = runs;
    uint8_t length = (uint8_t)(count < 5 ? count : 5), symmetry, first = 0;
    const uint8_t *window = length ? moves + (count - length) : moves;
    uint16_t least = 0xffff;
    for (symmetry = 0; symmetry < 8; symmetry++) {
        uint16_t slot = @name@_impl_slot(window, length, symmetry, rest);
        if (slot < least) {
            least = slot;
            first = symmetry;
        }
    }
    @name@_impl_slot(window, length, first, rest);
    for (;; run++) {
        uint32_t word = @name@_impl_read_word(run);
        if (least < (uint16_t)(word >> 16)) return (uint16_t)(least - (uint16_t)word);
    }
}

static inline int @name@_best_move(const uint8_t *moves, int count) {
    /* Half a byte an entry: the best place. A window of five has only four places, and there the
     * upper two bits are the next best, for when the fading mark is on the best. */
    static const uint8_t table[] @name@_IMPL_FLASH = {
        @CHOICES@
    };
    uint8_t rest[9], choices;
    uint16_t entry;
    if (!@name@_legal_moves(moves, count)) return -1;
    entry = @name@_impl_entry(moves, count, rest);
    choices = @name@_impl_read(table + entry / 2);
    if (entry & 1) choices = (uint8_t)(choices >> 4);
    if (count < 5) return rest[choices & 15];
    if (count > 5 && rest[choices & 3] == moves[count - 6]) choices = (uint8_t)(choices >> 2);
    return rest[choices & 3];
}

/* The legal squares that tie with the best move. */
static inline uint16_t @name@_impl_hard_moves(const uint8_t *moves, int count, uint16_t legal) {
    /* A byte an entry: the set of the best places. For a window of five the upper half is the set
     * of the next best. */
    static const uint8_t table[] @name@_IMPL_FLASH = {
        @TIES@
    };
    uint8_t rest[9], place, places = count < 5 ? 8 : 4;
    uint8_t ties = @name@_impl_read(table + @name@_impl_entry(moves, count, rest));
    uint16_t squares = 0;
    while (!squares) {
        for (place = 0; place < places; place++, ties = (uint8_t)(ties >> 1))
            if (ties & 1) squares = (uint16_t)(squares | (legal & 1u << rest[place]));
    }
    return squares;
}

/* The legal square that would give a side's lasting marks a line, as a mask, or 0. */
@name@_IMPL_SHARED uint16_t @name@_impl_completion(const uint8_t *moves, int count, uint8_t side, uint16_t legal) {
    uint16_t marks = @name@_impl_marks(moves, count, side & @name@_IMPL_LASTING), bit = 0400;
    while (bit && !@name@_impl_is_line(marks | bit)) bit >>= 1;
    return bit & legal;
}

static inline int @name@_choose_move(const uint8_t *moves, int count, int level, uint32_t random) {
    uint16_t legal = @name@_legal_moves(moves, count), squares = 0;
    uint8_t listed[9], length = 0, square;
    if (!legal) return -1;
    if (level == @NAME@_CAREFUL) {
        squares = @name@_impl_completion(moves, count, @name@_IMPL_MINE, legal);
        if (!squares) squares = @name@_impl_completion(moves, count, @name@_IMPL_THEIRS, legal);
    } else if (level < 0 || level > 100) {
        return -1;
    } else if ((int)(random % 100) < level) {
        squares = @name@_impl_hard_moves(moves, count, legal);
    }
    if (!squares) squares = legal;
    for (square = 0; squares; square++, squares >>= 1)
        if (squares & 1) listed[length++] = square;
    return listed[random / 100 % length];
}

#endif
