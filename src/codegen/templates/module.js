// @BANNER@
//
// Perfect tic-tac-toe. Both functions take a board's rank, to which square i adds 3 ** i if the
// side to move holds it, and twice that if the opponent does. Squares run row by row from 0.

// One character a rank: after the one for a finished board, 9 * plies + the best square.
const ANSWERS = "@DATA@";

/** The best square, or -1 if the game is over. */
export function bestMove(rank) {
  return (ANSWERS.charCodeAt(rank) - @FINISHED@ - 1) % 9;
}

/** The plies until a line is made: odd for a win, even for a loss, and 0 for a draw or a finished board. */
export function pliesToLine(rank) {
  return ((ANSWERS.charCodeAt(rank) - @FINISHED@ - 1) / 9) | 0;
}
