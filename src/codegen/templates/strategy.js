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
const SQUARES = WIDTH * HEIGHT;

// A fixed rule gives each line a weight, and plays the empty square whose lines weigh most.
// Two sets hold its exceptions: the positions that are suspect, and the squares to pass over there.

/** Each line's first square, and then the step to its next. */
const STEPS = new Uint8Array([
  @STEPS@
]);
const WEIGHTS = new Int32Array([
  @WEIGHTS@
]);
const SUSPECTS = new Int32Array([
  @SUSPECTS@
]);
const VETOES = new Int32Array([
  @VETOES@
]);

// Room to work in, so that a move allocates nothing.
const cells = new Int32Array(SQUARES);
const sums = new Int32Array(SQUARES);
const totals = new Int32Array(SQUARES);

/** The squares of every line in these marks, as a mask. 0 if they have none. */
export function winningLine(marks) {
  return allLines(marks, false);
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
  return isRefused(mine, theirs) ? 0 : perfectMoves(mine, theirs);
}

@BEST_MOVE@/**
 * A square at this level. -1 for a board that is refused, and for a number that is no level.
 * `random` gives numbers from 0 up to 1, or whole numbers. Whatever it gives, the move is legal.
 */
export function chooseMove(mine, theirs, level, random = Math.random) {
  const isLevel = level === CAREFUL || (Number.isInteger(level) && level >= EASY && level <= HARD);
  if (!isLevel || isRefused(mine, theirs)) return -1;

  let squares = FULL ^ mine ^ theirs;
  if (level === CAREFUL) {
    squares = allLines(mine, true) & squares || allLines(theirs, true) & squares || squares;
  } else if (level === HARD || (level !== EASY && below(100, random()) < level)) {
    squares = perfectMoves(mine, theirs);
  }
  for (let skip = below(count(squares), random()); skip > 0; skip--) squares &= squares - 1;
  return lowest(squares);
}

function below(limit, number) {
  return Math.floor(number < 1 ? number * limit : number % limit);
}

function isMask(mask) {
  return Number.isInteger(mask) && mask >= 0 && mask <= FULL;
}

function isRefused(mine, theirs) {
  if (!isMask(mine) || !isMask(theirs) || (mine & theirs) !== 0) return true;
  // Taking turns leaves the side to move with as many marks as the opponent, or one fewer.
  const behind = count(theirs) - count(mine);
  return behind < 0 || behind > 1 || isGameOver(mine, theirs);
}

/** The squares of the lines that these marks fill, or that they all but fill if `hasGap`. */
function allLines(marks, hasGap) {
  return @DIRECTIONS@;
}

/** The same in one direction, where `starts` is where lines can start. */
function lines(marks, hasGap, starts, step) {
  let found = starts;
  let unbroken = hasGap ? starts : 0;
  for (let along = 0; along < LINE; along++) {
    const shifted = marks >> (along * step);
    found = (found & shifted) | unbroken;
    unbroken &= shifted;
  }
  for (let along = 1; found !== 0 && along < LINE; along++) found |= found << step;
  return found;
}

function perfectMoves(mine, theirs) {
  if ((mine | theirs) === 0) return @OPENINGS@;
  for (let square = 0; square < SQUARES; square++) {
    cells[square] = ((mine >> square) & 1) + ((theirs >> square) & 1) * (LINE + 1);
  }
  spread();

  let highest = score(0);
  let fingerprint = 0;
  let moves = 0;
  for (let square = 0; square < SQUARES; square++) {
    const total = cells[square] === 0 ? Math.min(sums[square], @WIN@) : 0;
    totals[square] = total;
    fingerprint = (fingerprint + total * total) & @FINGERPRINT_MASK@;
    if (score(total) < highest) continue;
    moves = (score(total) > highest ? 0 : moves) | (1 << square);
    highest = score(total);
  }
  moves &= ~(mine | theirs);
  // Wins and blocks are always right, so nothing can override them, even by chance.
  if (highest >= @THREAT@ || !contains(SUSPECTS, @PLANES@, fingerprint ^ @SUSPECTS_SEED@)) return moves;
  return allowedMoves() || moves;
}

/** How much the rule likes a square with this total. Negative if it is taken, or is on no open line. */
function score(total) {
  return (total - 1) ^ @PATIENCE@;
}

/** Sums for each square the weight of each of its lines, times a hash of its colours: 1 for none. */
function spread() {
  for (let square = 0; square < SQUARES; square++) sums[square] = 0;
  for (let nth = 0; nth < STEPS.length; nth += 2) {
    const first = STEPS[nth];
    const step = STEPS[nth + 1];
    let line = 0;
    for (let along = 0; along < LINE; along++) line = (line + cells[first + along * step]) | 0;
    const weight = WEIGHTS[line & ((1 << @COLOUR_SHIFT@) - 1)];
    if (weight === 0) continue;
    const share = Math.imul(weight, scramble(line >>> @COLOUR_SHIFT@) + 1);
    for (let along = 0; along < LINE; along++) sums[first + along * step] += share;
  }
}

/**
 * The open squares that score highest and are not vetoed. A veto is kept under a square's signature:
 * a hash of how the open lines cross there, plus one of the whole position.
 */
function allowedMoves() {
  const marks = (1 << @COLOUR_SHIFT@) - 1;
  for (let round = 0; round < @ROUNDS@; round++) {
    for (let square = 0; square < SQUARES; square++) {
      const total = totals[square];
      const key = round === 0 || total === 0 ? total | (square * @PLACE@) : sums[square];
      cells[square] = (scramble(scramble(key ^ @SIGNER_SEED@)) & ~marks) | (cells[square] & marks);
    }
    spread();
  }
  let position = 0;
  for (let square = 0; square < SQUARES; square++) {
    if (totals[square] !== 0) position = (position + scramble(sums[square])) | 0;
  }
  let highest = 0;
  let moves = 0;
  for (let square = 0; square < SQUARES; square++) {
    const liking = score(totals[square]);
    if (liking < highest || contains(VETOES, 1, (position + sums[square]) ^ @VETOES_SEED@)) continue;
    moves = (liking > highest ? 0 : moves) | (1 << square);
    highest = liking;
  }
  return moves;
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
