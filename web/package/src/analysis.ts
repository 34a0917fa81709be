import { pliesToLine } from "#engine";
import { type BoardLike, opponent, type PlayerLike, toPlayer } from "./cells.js";
import { getAvailableMoves, getNewState, getWinner, isGameOver } from "./rules.js";

export type Verdict = "win" | "draw" | "loss";

/** The result of perfect play for the side to move. */
export interface Evaluation {
  result: Verdict;
  /** The moves left, counting both players', under the fastest win and the slowest loss. */
  plies: number;
  /** 10 − plies for a win, plies − 10 for a loss, and 0 for a draw. A long game stops at ±1. */
  score: number;
}

/** What a move gives the player who makes it. Its plies count the move itself. */
export interface MoveEvaluation extends Evaluation {
  square: number;
}

const REVERSED = { win: "loss", draw: "draw", loss: "win" } as const;

function evaluation(result: Verdict, plies: number): Evaluation {
  const margin = Math.max(10 - plies, 1);
  return { result, plies, score: { win: margin, draw: 0, loss: -margin }[result] };
}

/** What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies. */
export function evaluate(board: BoardLike, player: PlayerLike): Evaluation {
  const plies = pliesToLine(board, player);
  if (plies > 0) return evaluation(plies % 2 === 1 ? "win" : "loss", plies);
  const winner = getWinner(board);
  if (winner) return evaluation(winner === toPlayer(player) ? "win" : "loss", 0);
  return evaluation("draw", getAvailableMoves(board).length);
}

/** Each legal move in order, with what it gives `player`. Empty when the game is over. */
export function evaluateMoves(board: BoardLike, player: PlayerLike): MoveEvaluation[] {
  const other = opponent(toPlayer(player));
  return (isGameOver(board) ? [] : getAvailableMoves(board)).map((square) => {
    const reply = evaluate(getNewState(board, square, player), other);
    return { square, ...evaluation(REVERSED[reply.result], reply.plies + 1) };
  });
}
