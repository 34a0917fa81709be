/* Plays on QEMU's Cortex-M0, and prints hard's moves as rows for `ttt label`, then what they cost. */
#include "tic_tac_table.h"

#define MEMORY_BYTES (TICTAC_MIN_BYTES + 4096)
#define SMALL_LIMIT 500
#define PAINT 0xa5a5a5a5u

/* The nRF51's timer 0, which counts the emulator's microseconds. */
#define TIMER ((volatile uint32_t *)0x40008000)
enum { START = 0, CAPTURE = 0x40 / 4, BIT_MODE = 0x508 / 4, PRESCALER = 0x510 / 4, CAPTURED = 0x540 / 4 };

extern uint32_t stack_bottom[], stack_top[];
static unsigned char memory[MEMORY_BYTES];

static void semihost(int call, const void *argument) {
    register int r0 __asm__("r0") = call;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void print(const char *text) {
    semihost(4, text);
}

static void print_number(uint32_t number, const char *after) {
    char digit[2] = {(char)('0' + number % 10), 0};
    if (number >= 10) print_number(number / 10, "");
    print(digit);
    print(after);
}

/* With -icount shift=10, an instruction takes 1.024 microseconds. */
static uint32_t instructions(void) {
    TIMER[CAPTURE] = 1;
    return TIMER[CAPTURED] / 128 * 125;
}

/* Hard is X and moves first, against careful. It gives the instructions of its dearest move. */
static uint32_t play(int side, uint64_t limit, uint64_t x, uint64_t o) {
    TictacSolver *solver = tictac_new(side, side, 4, memory, sizeof memory);
    uint32_t random = 1, most = 0;
    int square, i;
    tictac_set_max_nodes(solver, limit);
    while (!tictac_is_game_over(solver, x, o)) {
        uint32_t spent = instructions();
        square = tictac_choose_move(solver, x, o, TICTAC_HARD, random);
        spent = instructions() - spent;
        most = spent > most ? spent : most;
        for (i = 0; i < side * side; i++) print(x >> i & 1 ? "X" : o >> i & 1 ? "O" : ".");
        print(",X,");
        print_number((uint32_t)square, "\n");
        x |= (uint64_t)1 << square;
        square = tictac_choose_move(solver, o, x, TICTAC_CAREFUL, random = random * 69069 + 1);
        if (square < 0) break;
        o |= (uint64_t)1 << square;
    }
    return most;
}

void reset(void) {
    uint32_t five, six, *word;
    for (word = stack_bottom; (uintptr_t)word < (uintptr_t)&five - 256; word++) *word = PAINT;
    TIMER[BIT_MODE] = 3;
    TIMER[PRESCALER] = 4;
    TIMER[START] = 1;
    five = play(5, TICTAC_NO_LIMIT, 1 << 0 | 1 << 9, 1 << 12 | 1 << 16);
    six = play(6, SMALL_LIMIT, 0, 0);
    for (word = stack_bottom; *word == PAINT; word++) continue;
    print_number(five, " instructions on 5x5, with no limit\n");
    print_number(six, " instructions on 6x6, within 500 nodes\n");
    print_number(4 * (uint32_t)(stack_top - word), " bytes of stack\n");
    semihost(0x18, (void *)0x20026);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void);
} vectors = {stack_top, reset};
