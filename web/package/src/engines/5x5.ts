// The 5×5 strategy is perfect only in its own games, so it gives no best move and no results.
import type { BoardLike, PlayerLike } from "../cells.js";
import * as strategy from "./5x5.generated.js";
import { toMasks, toSquares } from "./strategy.js";

export const SIZE: number = 5;
export const SQUARES: number = 25;
export const LINE: number = 4;

export function hardMoves(board: BoardLike, player: PlayerLike): number[] {
  return toSquares(strategy.hardMoves(...toMasks(board, player, SQUARES)));
}
