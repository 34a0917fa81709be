// Compiled, and never run.
import {
  type Board,
  type BoardLike,
  type Cell,
  type CellLike,
  chooseMove,
  type Evaluation,
  evaluate,
  evaluateMoves,
  findBestMove,
  getNewState,
  getWinner,
  getWinningLines,
  LADDER,
  type Level,
  type Line,
  type MoveEvaluation,
  type Player,
  type PlayerLike,
  type Verdict,
} from "tic-tac-table";

const blank: CellLike = undefined;
const mover: PlayerLike = "x";
const frozen: BoardLike = ["x", 1, "", null, blank, "O", 6, 7, 8] as const;
const levels: Level[] = ["easy", "medium", "hard", "difficult", ...LADDER];

export const board: Board = getNewState(frozen, findBestMove(frozen, mover), mover);
export const cells: Cell[] = board;
export const squares: number[] = levels.map((level) => chooseMove(board, "O", level, Math.random));
export const worth: Evaluation = evaluate(board, "O");
export const verdict: Verdict = worth.result;
export const moves: MoveEvaluation[] = evaluateMoves(board, "O");
export const winner: Player | null = getWinner(board);
export const lines: Line[] = getWinningLines(board);
export const triples: [number, number, number][] = lines;
// @ts-expect-error
findBestMove(board, "Z");
