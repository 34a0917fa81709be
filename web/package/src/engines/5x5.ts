// The 5×5 strategy is perfect only in its own games, so it gives no best move and no results.
import type { BoardLike, PlayerLike } from "../cells.js";
import { type Grid, makeGrid } from "../grid.js";
import * as strategy from "./5x5.generated.js";
import { toMasks, toSquares } from "./strategy.js";

export const GRID: Grid = /* @__PURE__ */ makeGrid(5, 4);

export function hardMoves(board: BoardLike, player: PlayerLike): number[] {
  const { mine, theirs } = toMasks(board, player, GRID.squares);
  return toSquares(strategy.hardMoves(mine, theirs));
}
