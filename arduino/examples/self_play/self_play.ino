// The board plays one game of 5x5 against itself: X is perfect, and O only wins or blocks when it can.
#include <ttt_5x5.h>

uint32_t x, o;

void setup() {
  Serial.begin(9600);
  while (!Serial) {}  // A USB port drops output until it is open.
  while (!ttt5_is_game_over(x, o)) {
    x |= 1UL << ttt5_choose_move(x, o, TTT5_HARD, random(0x7fffffff));
    int reply = ttt5_choose_move(o, x, TTT5_CAREFUL, random(0x7fffffff));
    if (reply >= 0) o |= 1UL << reply;
  }

  // A toy would light these squares.
  uint32_t line = ttt5_winning_line(x);
  for (int square = 0; square < TTT5_WIDTH * TTT5_HEIGHT; square++) {
    uint32_t bit = 1UL << square;
    Serial.print((line & bit) ? '#' : (x & bit) ? 'X' : (o & bit) ? 'O' : '-');
    Serial.print((square + 1) % TTT5_WIDTH ? ' ' : '\n');
  }
  Serial.print(line ? F("X wins\n") : F("No win for X\n"));
  Serial.flush();
}

void loop() {}
