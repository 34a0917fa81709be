// The rules, on any grid. shared.ts says what each function promises.
import {
  type Board,
  type BoardLike,
  type Player,
  type PlayerLike,
  show,
  toBoard,
  toPlayer,
} from "./cells.js";
import type { Grid } from "./grid.js";

export function hasLine(grid: Grid, cells: Board, player: Player): boolean {
  return grid.lines.some((line) => line.every((square) => cells[square] === player));
}

export function emptySquares(cells: Board): number[] {
  return cells.map((_, square) => square).filter((square) => cells[square] === null);
}

export function checkSquare(grid: Grid, square: number): void {
  if (!Number.isInteger(square) || square < 0 || square >= grid.squares) {
    throw new RangeError(
      `The square is ${show(square)}, not a whole number from 0 to ${grid.squares - 1}`,
    );
  }
}

/** Adds a mark in place. Throws if the square is off the board or taken. */
export function place(grid: Grid, cells: Board, square: number, player: PlayerLike): void {
  checkSquare(grid, square);
  if (cells[square] !== null) throw new Error(`Square ${square} is taken`);
  cells[square] = toPlayer(player);
}

export function getWinningLines(grid: Grid, board: BoardLike): number[][] {
  const cells = toBoard(board, grid.squares);
  const complete = grid.lines.filter((line) =>
    line.every((square) => cells[square] && cells[square] === cells[line[0] as number]),
  );
  return complete.map((line) => [...line]);
}

export function checkWin(grid: Grid, board: BoardLike, player: PlayerLike): boolean {
  return hasLine(grid, toBoard(board, grid.squares), toPlayer(player));
}

export function getWinner(grid: Grid, board: BoardLike): Player | null {
  const cells = toBoard(board, grid.squares);
  const [x, o] = [hasLine(grid, cells, "X"), hasLine(grid, cells, "O")];
  if (x && o) throw new Error("Both players have a line");
  return x ? "X" : o ? "O" : null;
}

export function getAvailableMoves(grid: Grid, board: BoardLike): number[] {
  return emptySquares(toBoard(board, grid.squares));
}

export function isGameOver(grid: Grid, board: BoardLike): boolean {
  const cells = toBoard(board, grid.squares);
  return !cells.includes(null) || hasLine(grid, cells, "X") || hasLine(grid, cells, "O");
}

export function getNewState(
  grid: Grid,
  board: BoardLike,
  square: number,
  player: PlayerLike,
): Board {
  const cells = toBoard(board, grid.squares);
  place(grid, cells, square, player);
  return cells;
}
