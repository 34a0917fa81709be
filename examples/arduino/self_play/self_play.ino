// An Uno plays one game of 5x5 against itself: X is perfect, and O only wins or blocks when it can.
// First, in this folder: ttt generate --lang c --size 5x5 --line 4 --output ttt.h
#include <avr/sleep.h>

#include "ttt.h"

uint32_t x, o;

void setup() {
  Serial.begin(9600);
  while (!ttt_is_game_over(x, o)) {
    x |= 1UL << ttt_choose_move(x, o, TTT_HARD, random());
    int reply = ttt_choose_move(o, x, TTT_CAREFUL, random());
    if (reply >= 0) o |= 1UL << reply;
  }

  // A toy would light these squares.
  uint32_t line = ttt_winning_line(x);
  for (int square = 0; square < TTT_WIDTH * TTT_HEIGHT; square++) {
    uint32_t bit = 1UL << square;
    Serial.print((line & bit) ? '#' : (x & bit) ? 'X' : (o & bit) ? 'O' : '-');
    Serial.print((square + 1) % TTT_WIDTH ? ' ' : '\n');
  }
  Serial.print(line ? F("X wins\n") : F("No win for X\n"));
  Serial.flush();
}

void loop() {
  noInterrupts();
  sleep_mode();
}
