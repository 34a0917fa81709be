/* Exact tic-tac-toe on any board of up to 64 squares. C99 and C++.
 *
 * Squares count from 0, row by row from the top left. A position is two masks, in which bit `i` is
 * square `i`. `mine` is the side to move, and must have as many marks as `theirs`, or one fewer.
 *
 * Nothing here allocates, aborts or keeps any state outside a solver. Each thread needs a solver of
 * its own. A call takes at most 3 KB of stack for each empty square, and 24 KB besides. */
#ifndef TIC_TAC_TABLE_H
#define TIC_TAC_TABLE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The least memory for a solver. Any more remembers proofs: less makes it slower, and never wrong.
 * 64 KB suits boards up to 5x5. With the full amount it proves just what `ttt` proves. */
#define TICTAC_MIN_BYTES 8192L
#define TICTAC_FULL_BYTES (TICTAC_MIN_BYTES + 8L * 1024 * 1024)

#define TICTAC_NO_LIMIT UINT64_MAX

/* What a function gives in place of an answer. Each is negative. */
enum {
    TICTAC_GAME_OVER = -1,
    /* The search reached its limit of nodes or of time first. */
    TICTAC_UNPROVED = -2,
    /* Marks that overlap or lie off the board, impossible counts, or a line for each side. */
    TICTAC_BAD_POSITION = -3,
    /* A null pointer, a level that is none, or a limit of 0 nodes. */
    TICTAC_BAD_ARGUMENT = -4
};

/* A level is also any number from 0 to 100: the percentage of moves that are hard's. The rest are random. */
enum { TICTAC_EASY = 0, TICTAC_MEDIUM = 50, TICTAC_HARD = 100, TICTAC_CAREFUL = 200 };

/* What perfect play gives the side to move. */
enum { TICTAC_LOSS = 0, TICTAC_DRAW = 1, TICTAC_WIN = 2 };

/* A mistake worsens the result. A slower move keeps it, but wins later or loses sooner. */
enum { TICTAC_BEST = 0, TICTAC_SLOWER = 1, TICTAC_MISTAKE = 2 };

typedef struct TictacMove {
    int square;
    /* A result for the side that makes the move, or TICTAC_UNPROVED. */
    int result;
    /* Both sides' moves until the game ends, this one included. 0 if the result is not proved. */
    int plies;
    /* TICTAC_BEST, TICTAC_SLOWER, TICTAC_MISTAKE or TICTAC_UNPROVED. */
    int verdict;
} TictacMove;

typedef struct TictacSolver TictacSolver;

/* A solver for the game in which `line` marks in a row win. NULL if there is no such game on up to 64
 * squares, or `memory` is null or under TICTAC_MIN_BYTES.
 *
 * It lives wholly in `memory`, which may hold anything and have any alignment. That must not move
 * or be written while the solver is in use. There is nothing else to free. */
TictacSolver *tictac_new(int width, int height, int line, void *memory, size_t bytes);

/* Limits each question to so many nodes, or TICTAC_NO_LIMIT, and gives 0. A node is a position that
 * the search visits. At first there is no limit up to 25 squares, and beyond that one which a computer
 * reaches in roughly a second. For a deadline, use tictac_set_max_time.
 *
 * A call is one question, and so is a guess. Only tictac_rank_moves asks more: with a limit of 1,000 it
 * may visit 1,000 nodes for the position, 1,000 for all its moves and 250 to rank them. */
int tictac_set_max_nodes(TictacSolver *solver, uint64_t nodes);

/* Limits each call to so much time, or TICTAC_NO_LIMIT, and gives 0. It takes the place of the first
 * limit of nodes, but not of one that you set. Without such a limit the solver keeps what it has
 * proved, so asking again proves more. Even with no time at all, tictac_choose_move gives a move.
 *
 * `clock` gives microseconds since any fixed moment, and is called every few microseconds of a search.
 * If it wraps round, that one call ends early. If it may stand still, set a limit of nodes too.
 * It may be null only with TICTAC_NO_LIMIT. */
int tictac_set_max_time(TictacSolver *solver, uint64_t microseconds, uint64_t (*clock)(void));

/* The square of the fastest win, or else a draw, or else the slowest loss. */
int tictac_best_move(TictacSolver *solver, uint64_t mine, uint64_t theirs);

/* A square at a level, given a fresh random number of 15 bits or more. Past the limit it guesses,
 * so it never gives TICTAC_UNPROVED. */
int tictac_choose_move(TictacSolver *solver, uint64_t mine, uint64_t theirs, int level, uint32_t random);

/* The position's result. It stores the plies until the game ends, which are 0 on a finished board. */
int tictac_evaluate(TictacSolver *solver, uint64_t mine, uint64_t theirs, int *plies);

/* Stores the legal moves, best first, as far as `room` allows, and gives how many it stored. Those
 * that are not proved go by how many open lines they are on and how full those are: only advice. */
int tictac_rank_moves(TictacSolver *solver, uint64_t mine, uint64_t theirs, TictacMove *moves, size_t room);

/* 1 if these marks hold a line, and 0 if not. It stores the mask of the squares of all their lines. */
int tictac_winning_line(const TictacSolver *solver, uint64_t marks, uint64_t *squares);

/* 1 if a side has a line or the board is full, and 0 if not. */
int tictac_is_game_over(const TictacSolver *solver, uint64_t mine, uint64_t theirs);

/* A square at a level on 3x3, where each side keeps only its last three marks. It takes the game's
 * squares so far, oldest first, and needs no solver. `moves` may be null if `count` is 0. */
int tictac_vanishing_move(const uint8_t *moves, size_t count, int level, uint32_t random);

#ifdef __cplusplus
}
#endif

#endif
