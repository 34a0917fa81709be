import {
  type Board,
  type BoardLike,
  type Player,
  type PlayerLike,
  show,
  toBoard,
  toPlayer,
} from "./cells.js";

/** Three squares in a row, in rising order. */
export type Line = [number, number, number];

const LINES: readonly Readonly<Line>[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** Every completed line. One move can complete two. */
export function getWinningLines(board: BoardLike): Line[] {
  const cells = toBoard(board);
  const complete = LINES.filter(
    ([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c],
  );
  return complete.map((line) => [...line]);
}

/** Whether `player` has three in a row. */
export function checkWin(board: BoardLike, player: PlayerLike): boolean {
  const cells = toBoard(board);
  const mark = toPlayer(player);
  return LINES.some((line) => line.every((square) => cells[square] === mark));
}

/** Who has won, or `null`. Throws if both players have a line. */
export function getWinner(board: BoardLike): Player | null {
  const [x, o] = [checkWin(board, "X"), checkWin(board, "O")];
  if (x && o) throw new Error("Both players have a line");
  return x ? "X" : o ? "O" : null;
}

/** The empty squares in order, even after a win. */
export function getAvailableMoves(board: BoardLike): number[] {
  return toBoard(board).flatMap((cell, square) => (cell === null ? [square] : []));
}

/** Whether a player has won or the board is full. */
export function isGameOver(board: BoardLike): boolean {
  return getWinningLines(board).length > 0 || getAvailableMoves(board).length === 0;
}

/** A new board with `player`'s mark added. Throws if the square is off the board or taken. */
export function getNewState(board: BoardLike, moveIndex: number, player: PlayerLike): Board {
  const cells = toBoard(board);
  if (!Number.isInteger(moveIndex) || moveIndex < 0 || moveIndex > 8) {
    throw new RangeError(`The square is ${show(moveIndex)}, not a whole number from 0 to 8`);
  }
  if (cells[moveIndex] !== null) throw new Error(`Square ${moveIndex} is taken`);
  cells[moveIndex] = toPlayer(player);
  return cells;
}
