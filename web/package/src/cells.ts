// What callers may pass as a board or a player, and the checks on it.

export type Player = "X" | "O";
export type Cell = Player | null;
/** Nine cells, row by row from the top left. */
export type Board = Cell[];

export type PlayerLike = Player | "x" | "o";
/** A mark in either case, or an empty cell: `null`, `undefined`, `""` or the cell's own index. */
export type CellLike = PlayerLike | null | undefined | "" | number;
/** Any board that the functions take. It is never changed. */
export type BoardLike = readonly CellLike[];

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function toPlayer(player: PlayerLike): Player {
  if (player === "X" || player === "x") return "X";
  if (player === "O" || player === "o") return "O";
  throw new TypeError(`The player is ${show(player)}, not "X" or "O"`);
}

export function opponent(player: Player): Player {
  return player === "X" ? "O" : "X";
}

function shapeError(board: unknown): TypeError {
  const fault = Array.isArray(board)
    ? `has ${board.length} cells, not 9`
    : `is ${show(board)}, not an array`;
  return new TypeError(`The board ${fault}`);
}

function checkShape(board: BoardLike): void {
  if (!Array.isArray(board) || board.length !== 9) throw shapeError(board);
}

function toCell(cell: CellLike, index: number): Cell {
  if (cell === null || cell === undefined || cell === "" || cell === index) return null;
  if (cell === "X" || cell === "x") return "X";
  if (cell === "O" || cell === "o") return "O";
  throw new TypeError(`Cell ${index} is ${show(cell)}, not "X", "O" or an empty cell`);
}

/** A checked copy, with `null` for every empty cell. */
export function toBoard(board: BoardLike): Board {
  checkShape(board);
  return Array.from(board, toCell);
}

// X's digits are summed in the low 14 bits and O's above them, so that one pass finds both.
// The 14 is written out, since bundling turns a named constant into a variable.

function rareDigit(cell: CellLike, index: number): number {
  const mark = toCell(cell, index);
  return mark === null ? 0 : mark === "X" ? 1 : 1 << 14;
}

/** Telling X from O by arithmetic spares a branch that the processor cannot predict. */
function digit(cell: CellLike, index: number): number {
  if (cell === null || cell === "") return 0;
  return +(cell === "X") | (+(cell === "O") << 14) || rareDigit(cell, index);
}

/** The board's index in the table: in base 3, with 1 for the mover and 2 for the opponent. */
export function rank(board: BoardLike, mover: PlayerLike): number {
  checkShape(board);
  // Unrolled, since a loop takes twice as long.
  const sum =
    digit(board[0], 0) +
    digit(board[1], 1) * 3 +
    digit(board[2], 2) * 9 +
    digit(board[3], 3) * 27 +
    digit(board[4], 4) * 81 +
    digit(board[5], 5) * 243 +
    digit(board[6], 6) * 729 +
    digit(board[7], 7) * 2187 +
    digit(board[8], 8) * 6561;
  const x = sum & 0x3fff;
  const o = sum >> 14;
  return x + o + (toPlayer(mover) === "X" ? o : x);
}
