// @BANNER@
//
// Perfect tic-tac-toe with vanishing marks. Each side has at most three, and its fourth removes its
// oldest. That square cannot be chosen, and that mark makes no line.
//
// Each function takes a game's squares, the oldest first, and reads only the last six. Squares run
// row by row from 0. A game is refused if it is over, or if those six are not different squares.
//
// MIT OR Apache-2.0.

const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
// For each symmetry, the squares in the order in which it leaves them.
const ORDERS = @ORDERS@;
// The last five moves are the window. Its slot is its place, depth first, in the tree of all windows.
const SUBTREES = @SUBTREES@;
// Only the least slot of a window's eight has an entry. For each run of such slots: where it ends,
// and how many slots below it have none.
const RUNS = @RUNS@;

// One digit an entry: the best square's place among those outside the window. A window of five adds
// four times the next best's, for when the fading mark is on the best. Then the plies of each.
const CHOICES = "@CHOICES@";
const FIRST_PLIES = "@FIRST_PLIES@";
const SECOND_PLIES = "@SECOND_PLIES@";

const last = (moves, count) => Array.from(moves.slice(-count));

/** Whether the side that moved last has a line. */
function isWon(moves) {
  const marks = (age) => (age < moves.length ? 1 << moves[moves.length - 1 - age] : 0);
  return LINES.includes(marks(0) | marks(2) | marks(4));
}

/** The squares that may be played. None for a game that is refused. */
function legalMoves(moves) {
  const marks = last(moves, 6);
  const empty = ORDERS[0].filter((square) => !marks.includes(square));
  const isOpen = empty.length + marks.length === 9 && !isWon(marks) && !isWon(marks.slice(0, -1));
  return isOpen ? empty : [];
}

/** The best square and its plies. */
function lookUp(moves) {
  if (legalMoves(moves).length === 0) return [-1, 0];
  const window = last(moves, 5);
  const views = ORDERS.map((order) => {
    const rest = [...order];
    let slot = 0;
    window.forEach((square, depth) => {
      const place = rest.indexOf(square);
      slot += 1 + place * SUBTREES[depth];
      rest.splice(place, 1);
    });
    return { slot, rest };
  });
  const { slot, rest } = views.reduce((least, view) => (view.slot < least.slot ? view : least));
  const entry = slot - RUNS.find(([end]) => slot < end)[1];
  const digit = (digits) => Number.parseInt(digits[entry], 36);
  const first = rest[window.length < 5 ? digit(CHOICES) : digit(CHOICES) % 4];
  if (first !== moves[moves.length - 6]) return [first, digit(FIRST_PLIES)];
  return [rest[digit(CHOICES) >> 2], digit(SECOND_PLIES)];
}

/** The fastest win, or else a draw, or else the slowest loss. -1 for a game that is refused. */
export function bestMove(moves) {
  return lookUp(moves)[0];
}

/** The plies until a line is made: odd for a win, even for a loss, and 0 for a draw or a refused game. */
export function pliesToLine(moves) {
  return lookUp(moves)[1];
}

/** The plies until a line is made after a move, which they count. */
function pliesOfMove(moves, square) {
  const next = [...last(moves, 5), square];
  const plies = pliesToLine(next);
  return plies > 0 || isWon(next) ? plies + 1 : 0;
}

/** How many of the replies to a move would worsen the opponent's result. */
function mistakesAfter(moves, square) {
  const next = [...last(moves, 5), square];
  const result = (plies) => plies && (plies % 2) * 2 - 1;
  const best = result(pliesToLine(next));
  return legalMoves(next).filter((reply) => result(pliesOfMove(next, reply)) < best).length;
}

/** The squares that hard picks among: the best move, and those that tie with it. */
export function hardMoves(moves) {
  const [best, plies] = lookUp(moves);
  const ties = (square) =>
    pliesOfMove(moves, square) === plies && mistakesAfter(moves, square) === mistakesAfter(moves, best);
  return legalMoves(moves).filter(ties);
}
