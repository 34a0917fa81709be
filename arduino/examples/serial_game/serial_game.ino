// Tic-tac-toe over the serial port, at 9600 baud. Send the character on a square to move there.
// For 4x4, include ttt_4x4.h, and write ttt4_ and TTT4_ for ttt_ and TTT_ below. 5x5 is alike.
#include <ttt_3x3.h>

const int LEVEL = TTT_HARD;
const int SQUARES = TTT_WIDTH * TTT_HEIGHT;
const char FIRST_KEY = SQUARES <= 9 ? '1' : 'a';
uint32_t you, computer;

void draw() {
  for (int square = 0; square < SQUARES; square++) {
    uint32_t bit = 1UL << square;
    Serial.print((you & bit) ? 'X' : (computer & bit) ? 'O' : char(FIRST_KEY + square));
    Serial.print((square + 1) % TTT_WIDTH ? ' ' : '\n');
  }
  Serial.print('\n');
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}  // A USB port drops output until it is open.
  draw();
}

void loop() {
  int square = Serial.read() - FIRST_KEY;
  if (square < 0 || square >= SQUARES) return;
  if ((you | computer) & (1UL << square)) {
    Serial.println(F("That square is taken."));
    return;
  }
  you |= 1UL << square;

  // When a person presses a key is random enough for a game.
  randomSeed(micros());
  int reply = ttt_choose_move(computer, you, LEVEL, random(0x7fffffff));
  if (reply >= 0) computer |= 1UL << reply;
  draw();

  if (ttt_is_game_over(you, computer)) {
    Serial.println(ttt_has_won(you) ? F("You win!") : ttt_has_won(computer) ? F("I win.") : F("A draw."));
    you = computer = 0;
    draw();
  }
}
