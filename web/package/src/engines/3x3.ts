// An engine is all that differs between boards: the grid, and what perfect play does.
// shared.ts and exact.ts import it as "#engine", which the build points at each entry's own.
import { type Board, type BoardLike, type PlayerLike, toBoard } from "../cells.js";
import { type Grid, makeGrid } from "../grid.js";
import * as table from "./3x3.generated.js";
import { rank } from "./rank.js";

export const GRID: Grid = /* @__PURE__ */ makeGrid(3, 3, 3);

/** The best square for `aiPlayer`, in one table read. Throws if the game is over. */
export function findBestMove(board: BoardLike, aiPlayer: PlayerLike): number {
  const square = table.bestMove(rank(board, aiPlayer));
  if (square < 0) throw new Error("The game is over");
  return square;
}

/** The plies until a line is made: odd for a win, even for a loss, and 0 for a draw or a finished board. */
export function pliesToLine(board: BoardLike, player: PlayerLike): number {
  return table.pliesToLine(rank(board, player));
}

/** The squares that hard picks among, in order. Throws if the game is over. */
export function hardMoves(board: BoardLike, player: PlayerLike): number[] {
  const best = findBestMove(board, player);
  const cells = toBoard(board, GRID.squares);
  // Every opening draws, so all nine are best.
  return cells.some(Boolean) ? twins(cells, best) : [...cells.keys()];
}

/** The squares that a symmetry of the board makes equal to `square`, itself included. */
function twins(board: Board, square: number): number[] {
  const flipRows = (i: number): number => 6 - i + 2 * (i % 3);
  const transpose = (i: number): number => 3 * (i % 3) + Math.floor(i / 3);
  // Flipping and transposing by turns passes through all eight symmetries.
  let images = board.map((_, i) => i);
  const found = new Set<number>();
  for (let step = 0; step < 8; step++) {
    images = images.map(step % 2 === 0 ? flipRows : transpose);
    if (images.every((image, i) => board[image] === board[i])) found.add(images.indexOf(square));
  }
  return [...found].sort();
}
