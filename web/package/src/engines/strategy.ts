// Asks a generated strategy, which takes two masks: the mover's squares and the opponent's.
import {
  type BoardLike,
  checkShape,
  checkTurn,
  type PlayerLike,
  toCell,
  toPlayer,
} from "../cells.js";

export interface Masks {
  mine: number;
  theirs: number;
}

/** Throws if taking turns cannot give these marks, since a strategy knows only real games. */
export function toMasks(board: BoardLike, player: PlayerLike, squares: number): Masks {
  checkShape(board, squares);
  let x = 0;
  let o = 0;
  // A mark adds 1 for X, and 256 for O.
  let counts = 0;
  for (let square = 0; square < squares; square++) {
    const cell = board[square];
    if (cell === null || cell === "") continue;
    // Telling X from O by arithmetic spares a branch that the processor cannot predict.
    let isX = +(cell === "X");
    let isO = +(cell === "O");
    if ((isX | isO) === 0) {
      const mark = toCell(cell, square);
      isX = +(mark === "X");
      isO = +(mark === "O");
    }
    x |= isX << square;
    o |= isO << square;
    counts += isX | (isO << 8);
  }
  if (toPlayer(player) === "X") {
    checkTurn("X", counts & 0xff, counts >> 8);
    return { mine: x, theirs: o };
  }
  checkTurn("O", counts >> 8, counts & 0xff);
  return { mine: o, theirs: x };
}

/** The squares in a strategy's answer, in order. It has none only when the game is over. */
export function toSquares(mask: number): number[] {
  if (mask === 0) throw new Error("The game is over");
  const squares: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) squares.push(31 - Math.clz32(rest & -rest));
  return squares;
}
