// What an entry adds when its engine knows every result.
import { GRID, pliesToLine } from "#engine";
import { type Evaluation, lineIn, type MoveEvaluation, scored, settled } from "./analysis.js";
import { type BoardLike, opponent, type PlayerLike, toPlayer } from "./cells.js";
import { getAvailableMoves, getNewState, isGameOver } from "./shared.js";

const REVERSED = { win: "loss", draw: "draw", loss: "win" } as const;

/** What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies. */
export function evaluate(board: BoardLike, player: PlayerLike): Evaluation {
  const plies = pliesToLine(board, player);
  return plies > 0 ? lineIn(plies) : settled(GRID, board, player);
}

/** Each legal move in order, with what it gives `player`. Empty when the game is over. */
export function evaluateMoves(board: BoardLike, player: PlayerLike): MoveEvaluation[] {
  const other = opponent(toPlayer(player));
  return (isGameOver(board) ? [] : getAvailableMoves(board)).map((square) => {
    const reply = evaluate(getNewState(board, square, player), other);
    return { square, ...scored(REVERSED[reply.result], reply.plies + 1) };
  });
}
