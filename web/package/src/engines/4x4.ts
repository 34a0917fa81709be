// The 4×4 strategy is perfect in every position that taking turns can reach.
import type { BoardLike, PlayerLike } from "../cells.js";
import { type Grid, makeGrid } from "../grid.js";
import * as strategy from "./4x4.generated.js";
import { toMasks, toSquares } from "./strategy.js";

export const GRID: Grid = /* @__PURE__ */ makeGrid(4, 4, 4);

/** A best square for `aiPlayer`. Throws if the game is over, or it cannot be that player's turn. */
export function findBestMove(board: BoardLike, aiPlayer: PlayerLike): number {
  const { mine, theirs } = toMasks(board, aiPlayer, GRID.squares);
  const square = strategy.bestMove(mine, theirs);
  if (square < 0) throw new Error("The game is over");
  return square;
}

/**
 * Plays the game out with best moves. Each is the fastest win or the slowest loss, so the count
 * is exact, though the strategy stores no results.
 */
export function pliesToLine(board: BoardLike, player: PlayerLike): number {
  let { mine, theirs } = toMasks(board, player, GRID.squares);
  for (let plies = 0; ; plies++) {
    const square = strategy.bestMove(mine, theirs);
    if (square < 0) return strategy.hasWon(theirs) ? plies : 0;
    [mine, theirs] = [theirs, mine | (1 << square)];
  }
}

export function hardMoves(board: BoardLike, player: PlayerLike): number[] {
  const { mine, theirs } = toMasks(board, player, GRID.squares);
  return toSquares(strategy.hardMoves(mine, theirs));
}
