import {
  type BoardLike,
  type CellLike,
  checkShape,
  type PlayerLike,
  toCell,
  toPlayer,
} from "../cells.js";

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
  checkShape(board, 9);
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
