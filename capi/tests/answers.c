/* Holds the library to `ttt export --format csv` on standard input: answers WIDTH HEIGHT LINE.
 * With no arguments, it tries what the header says of bad ones. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tic_tac_table.h"

static char row[1024];

#define CHECK(claim) ((claim) ? (void)0 : (void)(fprintf(stderr, "line %d: %s\n%s", __LINE__, #claim, row), exit(1)))

static int has(uint64_t mask, int square) {
    return square >= 0 && (mask >> square & 1);
}

static const char *column(int number) {
    const char *text = row;
    while (number--) text = strchr(text, ',') + 1;
    return text;
}

static void check_row(TictacSolver *solver, int squares) {
    uint64_t mine = 0, theirs = 0, best = 0, ranked = 0, ranked_best = 0, line;
    int result = *column(4) == 'w' ? TICTAC_WIN : *column(4) == 'd' ? TICTAC_DRAW : TICTAC_LOSS;
    int is_over = *column(2) != 'i', plies, count, i;
    const char *text;
    char *end;
    TictacMove moves[64];
    for (i = 0; i < squares; i++)
        if (row[i] != '.') *(row[i] == *column(1) ? &mine : &theirs) |= (uint64_t)1 << i;
    for (text = column(8); i = (int)strtol(text, &end, 10), end != text; text = end) best |= (uint64_t)1 << i;

    CHECK(tictac_evaluate(solver, mine, theirs, &plies) == result && plies == atoi(column(5)));
    CHECK(tictac_is_game_over(solver, mine, theirs) == is_over);
    CHECK(tictac_winning_line(solver, theirs, &line) == (is_over && result == TICTAC_LOSS));
    CHECK(!(line & ~theirs) && !line == !(is_over && result == TICTAC_LOSS));
    count = tictac_rank_moves(solver, mine, theirs, moves, 64);
    if (is_over) {
        CHECK(count == TICTAC_GAME_OVER && tictac_best_move(solver, mine, theirs) == TICTAC_GAME_OVER);
        CHECK(tictac_choose_move(solver, mine, theirs, TICTAC_EASY, 0) == TICTAC_GAME_OVER);
        return;
    }
    CHECK(tictac_best_move(solver, mine, theirs) == atoi(column(7)));
    CHECK(has(best, tictac_choose_move(solver, mine, theirs, TICTAC_HARD, (uint32_t)rand())));
    CHECK(has(best, tictac_choose_move(solver, mine, theirs, TICTAC_MEDIUM, 749)));
    CHECK(has(~(mine | theirs), tictac_choose_move(solver, mine, theirs, TICTAC_CAREFUL, (uint32_t)rand())));
    for (i = 0; i < count; i++) {
        TictacMove move = moves[i];
        CHECK(i == 0 || move.result <= moves[i - 1].result);
        CHECK(move.verdict == (move.result < result ? TICTAC_MISTAKE : move.plies == plies ? TICTAC_BEST : TICTAC_SLOWER));
        ranked |= (uint64_t)1 << move.square;
        ranked_best |= (uint64_t)(move.verdict == TICTAC_BEST) << move.square;
    }
    CHECK(ranked_best == best && has(best, moves[0].square));
    CHECK((ranked ^ mine ^ theirs) == UINT64_MAX >> (64 - squares));
}

static void check_memory(void) {
    static unsigned char memory[TICTAC_MIN_BYTES + 1024];
    size_t start, bytes, i;
    int plies;
    CHECK(!tictac_new(3, 3, 3, NULL, sizeof memory) && !tictac_new(3, 3, 3, memory, TICTAC_MIN_BYTES - 1));
    CHECK(!tictac_new(9, 8, 5, memory, sizeof memory) && !tictac_new(-3, -3, 3, memory, sizeof memory));
    CHECK(!tictac_new(3, 3, 0, memory, sizeof memory) && !tictac_new(INT_MAX, INT_MAX, 3, memory, sizeof memory));
    /* The sanitizer cannot see the library's own writes, so paint shows them. */
    for (start = 0; start < 16; start++) {
        for (bytes = TICTAC_MIN_BYTES; bytes < TICTAC_MIN_BYTES + 1000; bytes += 333) {
            memset(memory, 0xa5, sizeof memory);
            CHECK(tictac_evaluate(tictac_new(6, 6, 4, memory + start, bytes), 0, 0, &plies) == TICTAC_WIN && plies == 11);
            for (i = 0; i < sizeof memory; i++) CHECK(memory[i] == 0xa5 || (i >= start && i < start + bytes));
        }
    }
}

static void check_arguments(int side) {
    static unsigned char memory[TICTAC_MIN_BYTES];
    TictacSolver *solver = tictac_new(side, side, 3, memory, sizeof memory);
    const uint64_t bad[][2] = {{1, 1}, {0, (uint64_t)1 << side * side}, {1, 0}, {0, 3}, {7, (uint64_t)7 << side}};
    TictacMove moves[2];
    uint64_t line;
    int plies, i;
    for (i = 0; i < 6; i++) {
        TictacSolver *asked = i < 5 ? solver : NULL;
        uint64_t mine = bad[i % 5][0], theirs = bad[i % 5][1];
        int code = asked ? TICTAC_BAD_POSITION : TICTAC_BAD_ARGUMENT;
        CHECK(tictac_best_move(asked, mine, theirs) == code && tictac_is_game_over(asked, mine, theirs) == code);
        CHECK(tictac_choose_move(asked, mine, theirs, 0, 0) == code && tictac_evaluate(asked, mine, theirs, &plies) == code);
        CHECK(tictac_rank_moves(asked, mine, theirs, moves, 2) == code && tictac_winning_line(asked, bad[1][1], &line) == code);
    }
    CHECK(tictac_evaluate(solver, 0, 0, NULL) == TICTAC_BAD_ARGUMENT && tictac_winning_line(solver, 0, NULL) == TICTAC_BAD_ARGUMENT);
    CHECK(tictac_rank_moves(solver, 0, 0, NULL, 9) == TICTAC_BAD_ARGUMENT && tictac_rank_moves(solver, 0, 0, moves, 2) == 2);
    CHECK(tictac_set_max_nodes(solver, 0) == TICTAC_BAD_ARGUMENT && tictac_set_max_nodes(NULL, 1) == TICTAC_BAD_ARGUMENT);
    for (i = -300; i < 500; i++)
        CHECK((tictac_choose_move(solver, 0, 0, i, 7) == TICTAC_BAD_ARGUMENT) == (i < 0 || (i > 100 && i != TICTAC_CAREFUL)));
    CHECK(tictac_winning_line(solver, 7 | 1 << 7, &line) == 1 && line == 7);
}

static void check_limit(void) {
    static unsigned char memory[1 << 16];
    TictacSolver *solver = tictac_new(7, 7, 5, memory, sizeof memory);
    TictacMove moves[64];
    int plies;
    CHECK(tictac_set_max_nodes(solver, 10) == 0 && tictac_best_move(solver, 0, 0) == TICTAC_UNPROVED);
    CHECK(tictac_evaluate(solver, 0, 0, &plies) == TICTAC_UNPROVED && tictac_choose_move(solver, 0, 0, TICTAC_HARD, 0) == 24);
    CHECK(tictac_rank_moves(solver, 0, 0, moves, 64) == 49 && moves[0].square == 24);
    CHECK(moves[0].result == TICTAC_UNPROVED && moves[0].plies == 0 && moves[0].verdict == TICTAC_UNPROVED);
    CHECK(tictac_set_max_nodes(solver, TICTAC_NO_LIMIT) == 0 && tictac_evaluate(solver, 0, 0, &plies) == TICTAC_DRAW);
}

/* Each reading takes ten microseconds, so nothing depends on the machine. It has only 32 bits. */
static uint32_t microseconds;
static uint64_t tick(void) { return microseconds += 10; }

static void check_deadline(void) {
    static unsigned char memory[1 << 20];
    TictacSolver *solver = tictac_new(12, 5, 5, memory, sizeof memory);
    int plies, calls;
    CHECK(tictac_set_max_time(solver, 1, NULL) == TICTAC_BAD_ARGUMENT && tictac_set_max_time(NULL, 1, tick) == TICTAC_BAD_ARGUMENT);
    CHECK(tictac_set_max_time(solver, 5000, tick) == 0 && tictac_best_move(solver, 0, 0) == TICTAC_UNPROVED);
    CHECK(microseconds >= 5000 && microseconds < 5100);
    microseconds = 0;
    CHECK(tictac_choose_move(solver, 0, 0, TICTAC_HARD, 1) >= 0 && microseconds < 6000);
    for (calls = 0; calls < 100; calls++) {
        microseconds = UINT32_MAX - calls;
        CHECK(tictac_choose_move(solver, 0, 0, TICTAC_HARD, 1) >= 0 && microseconds < 6000);
    }
    CHECK(tictac_set_max_time(solver, 0, tick) == 0 && tictac_choose_move(solver, 0, 0, TICTAC_HARD, 1) >= 0);

    solver = tictac_new(7, 7, 5, memory, sizeof memory);
    CHECK(tictac_set_max_time(solver, 1000, tick) == 0);
    for (calls = 1; tictac_evaluate(solver, 0, 0, &plies) == TICTAC_UNPROVED; calls++) CHECK(calls < 50);
    CHECK(calls > 1 && plies == 49);
    CHECK(tictac_set_max_nodes(solver, 10) == 0 && tictac_set_max_time(solver, TICTAC_NO_LIMIT, NULL) == 0);
    CHECK(tictac_evaluate(solver, 0, 0, &plies) == TICTAC_UNPROVED);
}

static void check_vanishing(void) {
    static const uint8_t game[] = {0, 3, 1, 4, 2}, repeated[] = {4, 4}, outside[] = {9};
    CHECK(tictac_vanishing_move(game, 4, TICTAC_HARD, 5) == 2 && tictac_vanishing_move(game, 3, TICTAC_CAREFUL, 5) == 2);
    CHECK(tictac_vanishing_move(NULL, 0, TICTAC_EASY, 5) == 5 && tictac_vanishing_move(game, 5, 0, 0) == TICTAC_GAME_OVER);
    CHECK(tictac_vanishing_move(repeated, 2, 0, 0) == TICTAC_BAD_POSITION && tictac_vanishing_move(outside, 1, 0, 0) == TICTAC_BAD_POSITION);
    CHECK(tictac_vanishing_move(NULL, 1, 0, 0) == TICTAC_BAD_ARGUMENT && tictac_vanishing_move(game, 1, 101, 0) == TICTAC_BAD_ARGUMENT);
}

int main(int count, char **words) {
    if (count == 4) {
        static unsigned char memory[TICTAC_FULL_BYTES];
        int width = atoi(words[1]), height = atoi(words[2]), rows;
        TictacSolver *solver = tictac_new(width, height, atoi(words[3]), memory, sizeof memory);
        CHECK(fgets(row, sizeof row, stdin));
        for (rows = 0; fgets(row, sizeof row, stdin); rows++) check_row(solver, width * height);
        CHECK(rows > 0);
        printf("%dx%d: %d positions agree\n", width, height, rows);
    } else {
        check_memory();
        check_arguments(3);
        check_arguments(4);
        check_limit();
        check_deadline();
        check_vanishing();
    }
    return 0;
}
