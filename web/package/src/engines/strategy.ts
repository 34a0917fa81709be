// Asks a generated strategy, which takes two masks: the mover's squares and the opponent's.
import {
  type Board,
  type BoardLike,
  opponent,
  type Player,
  type PlayerLike,
  toBoard,
  toPlayer,
} from "../cells.js";

export type Masks = [mine: number, theirs: number];

function maskOf(cells: Board, player: Player): number {
  return cells.reduce((mask, cell, square) => (cell === player ? mask | (1 << square) : mask), 0);
}

/** Throws if taking turns cannot give these marks, since a strategy knows only real games. */
export function toMasks(board: BoardLike, player: PlayerLike, squares: number): Masks {
  const cells = toBoard(board, squares);
  const [mover, other] = [toPlayer(player), opponent(toPlayer(player))];
  const count = (side: Player): number => cells.filter((cell) => cell === side).length;
  const [mine, theirs] = [count(mover), count(other)];
  if (mine !== theirs && mine !== theirs - 1) {
    throw new Error(
      `It cannot be ${mover}'s turn: ${mover} has ${mine} marks and ${other} has ${theirs}`,
    );
  }
  return [maskOf(cells, mover), maskOf(cells, other)];
}

/** The squares in a strategy's answer, in order. It has none only when the game is over. */
export function toSquares(mask: number): number[] {
  if (mask === 0) throw new Error("The game is over");
  return [...Array(32).keys()].filter((square) => (mask >>> square) & 1);
}
