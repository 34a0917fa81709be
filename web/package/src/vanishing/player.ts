// Moves and results with vanishing marks, from the generated table.
import { lineIn } from "../analysis.js";
import { GRID } from "../engines/3x3.js";
import * as table from "../engines/vanishing.generated.js";
import { drawStyle, type LevelLike, pick, unsearchedMoves } from "../levels.js";
import { emptySquares } from "../rules.js";
import { boardOf, endsInLine, type Game, recentMoves } from "./game.js";

/** The result of perfect play for the side to move. A drawn game never ends, so it has no plies. */
export type Evaluation =
  | { result: "win" | "loss"; plies: number; score: number }
  | { result: "draw"; plies: null; score: 0 };

/** What a move gives the player who makes it. Its plies count the move itself. */
export type MoveEvaluation = Evaluation & { square: number };

function unfinished(game: Game): number[] {
  const recent = recentMoves(game);
  if (endsInLine(recent)) throw new Error("The game is over");
  return recent;
}

function freeSquares(recent: readonly number[]): number[] {
  return emptySquares(boardOf(recent, "X"));
}

/** The result for the side that was to move `earlier` plies before this position. */
function evaluation(recent: readonly number[], earlier: number): Evaluation {
  const plies = table.pliesToLine(recent);
  if (plies === 0 && !endsInLine(recent)) return { result: "draw", plies: null, score: 0 };
  return lineIn(plies + earlier) as Evaluation;
}

/** The fastest win, or else a draw, or else the slowest loss. Throws if the game is over. */
export function findBestMove(game: Game): number {
  return table.bestMove(unfinished(game));
}

/** What perfect play gives the side to move. A finished game is a loss in 0 plies. */
export function evaluate(game: Game): Evaluation {
  return evaluation(recentMoves(game), 0);
}

/** Each legal move in order, with what it gives the side to move. Empty when the game is over. */
export function evaluateMoves(game: Game): MoveEvaluation[] {
  const recent = recentMoves(game);
  return (endsInLine(recent) ? [] : freeSquares(recent)).map((square) => ({
    square,
    ...evaluation([...recent.slice(-5), square], 1),
  }));
}

/**
 * A move at this level. Throws if the game is over.
 *
 * `random` gives fractions from 0 up to 1, as `Math.random` does, or 32-bit integers.
 */
export function chooseMove(
  game: Game,
  level: LevelLike = "careful",
  random: () => number = Math.random,
): number {
  const recent = unfinished(game);
  const style = drawStyle(level, random);
  if (style === "hard") return pick(table.hardMoves(recent), random);
  // Only each side's last two marks can be part of its next line. Either side may be called X.
  const lasting = boardOf(recent.slice(-4), "X");
  return pick(unsearchedMoves(GRID, style, lasting, "X", freeSquares(recent)), random);
}
