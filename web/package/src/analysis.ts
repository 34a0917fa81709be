// Results, and how each is scored.
import { type BoardLike, type PlayerLike, toPlayer } from "./cells.js";
import type { Grid } from "./grid.js";
import { getAvailableMoves, getWinner } from "./rules.js";

export type Verdict = "win" | "draw" | "loss";

/** The result of perfect play for the side to move. */
export interface Evaluation {
  result: Verdict;
  /** The moves left, counting both players', under the fastest win and the slowest loss. */
  plies: number;
  /**
   * 10 − plies for a win, plies − 10 for a loss, and 0 for a draw. From 10 plies on it is ±1/2,
   * ±1/3 and so on, so a better move always scores higher.
   */
  score: number;
}

/** What a move gives the player who makes it. Its plies count the move itself. */
export interface MoveEvaluation extends Evaluation {
  square: number;
}

export function scored(result: Verdict, plies: number): Evaluation {
  const margin = plies < 10 ? 10 - plies : 1 / (plies - 8);
  return { result, plies, score: result === "draw" ? 0 : result === "win" ? margin : -margin };
}

/** The result for the side to move, when a line is made in this many plies. */
export function lineIn(plies: number): Evaluation {
  return scored(plies % 2 === 1 ? "win" : "loss", plies);
}

/** The result on a board where no more lines will be made: it is finished, or drawn. */
export function settled(grid: Grid, board: BoardLike, player: PlayerLike): Evaluation {
  const winner = getWinner(grid, board);
  if (winner) return scored(winner === toPlayer(player) ? "win" : "loss", 0);
  return scored("draw", getAvailableMoves(grid, board).length);
}
