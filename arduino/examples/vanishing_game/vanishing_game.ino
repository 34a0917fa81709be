// Vanishing marks over the serial port, at 9600 baud. Send the digit on a square to move there.
// Each side keeps its last three marks, and the one that goes next is drawn in lower case.
#include <ttt_vanishing.h>

// Hard always wins when it begins, as it does here. Try TTTV_CAREFUL.
const int LEVEL = TTTV_HARD;
// The last six moves are the whole position, oldest first.
const int KEPT = 6;
uint8_t moves[KEPT];
int count;

void play(int square) {
  if (count == KEPT) {
    count--;
    for (int i = 0; i < count; i++) moves[i] = moves[i + 1];
  }
  moves[count++] = square;
}

// `last` is the mark of whoever moved last.
void draw(char last) {
  char board[] = "123456789";
  for (int i = count - 1; i >= 0; i--, last = last == 'X' ? 'O' : 'X') board[moves[i]] = last;
  int fading = tttv_fading_square(moves, count);
  if (fading >= 0) board[fading] += 'a' - 'A';
  for (int square = 0; square < 9; square++) {
    Serial.print(board[square]);
    Serial.print(square % 3 < 2 ? ' ' : '\n');
  }
  Serial.print('\n');
}

void answer() {
  // When a person presses a key is random enough for a game.
  randomSeed(micros());
  play(tttv_choose_move(moves, count, LEVEL, random(0x7fffffff)));
  draw('X');
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}  // A USB port drops output until it is open.
  answer();
}

void loop() {
  int square = Serial.read() - '1';
  if (square < 0 || square >= 9) return;
  if (!(tttv_legal_moves(moves, count) & (1 << square))) {
    Serial.println(F("That square is taken."));
    return;
  }
  play(square);
  if (tttv_is_game_over(moves, count)) {
    draw('O');
    Serial.println(F("You win!"));
  } else {
    answer();
    if (!tttv_is_game_over(moves, count)) return;
    Serial.println(F("I win."));
  }
  count = 0;
  answer();
}
