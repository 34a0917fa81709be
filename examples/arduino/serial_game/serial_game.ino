// Tic-tac-toe over the serial port, at 9600 baud. Send a digit from 1 to 9 to move.
// First, in this folder: ttt generate --lang c --output ttt.h
#include "ttt.h"

const int LEVEL = TTT_HARD;
uint16_t you, computer;

void draw() {
  for (int square = 0; square < 9; square++) {
    uint16_t bit = 1u << square;
    Serial.print((you & bit) ? 'X' : (computer & bit) ? 'O' : char('1' + square));
    Serial.print(square % 3 == 2 ? '\n' : ' ');
  }
  Serial.print('\n');
}

void setup() {
  Serial.begin(9600);
  draw();
}

void loop() {
  int square = Serial.read() - '1';
  if (square < 0 || square > 8) return;
  if ((you | computer) & (1u << square)) {
    Serial.println(F("That square is taken."));
    return;
  }
  you |= 1u << square;

  // When a person presses a key is random enough for a game.
  randomSeed(micros());
  int reply = ttt_choose_move(computer, you, LEVEL, random(0x7fffffff));
  if (reply >= 0) computer |= 1u << reply;
  draw();

  if (ttt_is_game_over(you, computer)) {
    Serial.println(ttt_has_won(you) ? F("You win!") : ttt_has_won(computer) ? F("I win.") : F("A draw."));
    you = computer = 0;
    draw();
  }
}
