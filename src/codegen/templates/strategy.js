// @BANNER@
//
@ABOUT@

export const WIDTH = @WIDTH@;
export const HEIGHT = @HEIGHT@;
/** How many marks make a line. */
export const LINE = @LINE@;
/** The mask of every line. */
export const LINES = [
  @LINES@
];

/** A level is the percentage of its moves that are perfect, from 0 to 100. */
export const EASY = 0;
export const MEDIUM = 50;
export const HARD = 100;
/** One more level: it takes a win, or else blocks a threat, or else plays as easy does. */
export const CAREFUL = 200;

const FULL = @FULL@;

// A fixed rule gives each line a weight, and plays the empty square whose lines weigh most.
// Two sets hold its exceptions: the positions that are suspect, and the squares to pass over there.
const WEIGHTS = [
  @WEIGHTS@
];
const SUSPECTS = [
  @SUSPECTS@
];
const VETOES = [
  @VETOES@
];

/** The squares of every line in these marks, as a mask. 0 if they have none. */
export function winningLine(marks) {
  let squares = 0;
  for (const line of LINES) if ((marks & line) === line) squares |= line;
  return squares;
}

/** Whether a player with these marks has a line. */
export function hasWon(marks) {
  return winningLine(marks) !== 0;
}

/** Whether a player has won or the board is full. */
export function isGameOver(mine, theirs) {
  return hasWon(mine) || hasWon(theirs) || ((mine | theirs) & FULL) === FULL;
}

/** The mask of the squares that hard picks among. 0 for a board that is refused. */
export function hardMoves(mine, theirs) {
  if (isRefused(mine, theirs)) return 0;
  if ((mine | theirs) === 0) return @OPENINGS@;

  const totals = new Array(WIDTH * HEIGHT).fill(0);
  for (const line of LINES) {
    const weight = WEIGHTS[count(line & mine) + (LINE + 1) * count(line & theirs)];
    for (let rest = weight && line; rest !== 0; rest &= rest - 1) totals[lowest(rest)] += weight;
  }
  const empty = FULL ^ mine ^ theirs;
  const moves = heaviest(totals, empty);
  // Wins and blocks are always right, so nothing can override them, even by chance.
  if (totals[lowest(moves)] >= @THREAT@) return moves;

  let fingerprint = 0;
  for (let rest = empty; rest !== 0; rest &= rest - 1) {
    const weight = totals[lowest(rest)];
    fingerprint = (fingerprint + (Math.imul(weight, weight) ^ weight)) | 0;
  }
  if (!contains(SUSPECTS, @PLANES@, fingerprint ^ @SUSPECTS_SEED@)) return moves;
  const sign = signer(mine, theirs, totals);
  const isAllowed = (square) => totals[square] > 0 && !contains(VETOES, 1, sign(square) ^ @VETOES_SEED@);
  return heaviest(totals, those(empty, isAllowed)) || moves;
}

@BEST_MOVE@/**
 * A square at this level. -1 for a board that is refused, and for a number that is no level.
 * `random` gives numbers from 0 up to 1, or whole numbers. Whatever it gives, the move is legal.
 */
export function chooseMove(mine, theirs, level, random = Math.random) {
  const isLevel = level === CAREFUL || (Number.isInteger(level) && level >= EASY && level <= HARD);
  if (!isLevel || isRefused(mine, theirs)) return -1;
  const below = (limit) => {
    const number = random();
    return Math.floor(number < 1 ? number * limit : number % limit);
  };

  let squares = FULL ^ mine ^ theirs;
  if (level === CAREFUL) {
    const completions = (marks) => those(squares, (square) => hasWon(marks | (1 << square)));
    squares = completions(mine) || completions(theirs) || squares;
  } else if (level === HARD || (level !== EASY && below(100) < level)) {
    squares = hardMoves(mine, theirs);
  }
  for (let skip = below(count(squares)); skip > 0; skip--) squares &= squares - 1;
  return lowest(squares);
}

function isRefused(mine, theirs) {
  const isMask = (mask) => Number.isInteger(mask) && mask >= 0 && mask <= FULL;
  if (!isMask(mine) || !isMask(theirs) || (mine & theirs) !== 0) return true;
  // Taking turns leaves the side to move with as many marks as the opponent, or one fewer.
  const behind = count(theirs) - count(mine);
  return behind < 0 || behind > 1 || isGameOver(mine, theirs);
}

function heaviest(totals, squares) {
  let most = 0;
  let moves = 0;
  for (let rest = squares; rest !== 0; rest &= rest - 1) {
    const weight = totals[lowest(rest)];
    if (weight > most) moves = 0;
    most = Math.max(most, weight);
    if (weight === most) moves |= rest & -rest;
  }
  return moves;
}

/** Gives a square's signature: a hash of the square and the position, summed over the symmetries. */
function signer(mine, theirs, totals) {
  const seed = @SUSPECTS_SEED@;
  const hashes = new Array(@SYMMETRIES@).fill(seed);
  totals.forEach((total, square) => {
    // The squares on no open line all count the same, whatever they hold.
    const content = total === 0 ? 3 : ((mine >> square) & 1) + 2 * ((theirs >> square) & 1);
    for (let symmetry = 0; content !== 0 && symmetry < hashes.length; symmetry++) {
      hashes[symmetry] += scramble(scramble((4 * image(square, symmetry) + content) ^ seed));
    }
  });
  return (square) =>
    hashes.reduce((sum, hash, symmetry) => sum + scramble(scramble(hash ^ image(square, symmetry))), 0);
}

/** Where a square lands. The bits of `symmetry` flip the rows, flip the columns, and transpose. */
function image(square, symmetry) {
  let [row, column] = [Math.floor(square / WIDTH), square % WIDTH];
  if (symmetry & 1) row = HEIGHT - 1 - row;
  if (symmetry & 2) column = WIDTH - 1 - column;
  return symmetry & 4 ? column * WIDTH + row : row * WIDTH + column;
}

/** Whether a set has a key: in each plane, the bits that its hash picks have the parity that it asks for. */
function contains(words, planes, key) {
  const hash = scramble(key);
  const low = scramble(hash);
  const high = scramble(low);
  const start = (((hash >>> 16) * (words.length / planes - 1)) >>> 16) * planes;
  for (let plane = 0; plane < planes; plane++) {
    const picked = (words[start + plane] & low) ^ (words[start + planes + plane] & high);
    if ((count(picked) ^ (hash >> plane)) & 1) return false;
  }
  return true;
}

function scramble(value) {
  return Math.imul(value ^ (value >>> 16), @MIX@);
}

function count(mask) {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A mask's first square, or -1 if it has none. */
function lowest(mask) {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask of those of `squares` that pass the test. */
function those(squares, test) {
  let passed = 0;
  for (let rest = squares; rest !== 0; rest &= rest - 1) if (test(lowest(rest))) passed |= rest & -rest;
  return passed;
}
