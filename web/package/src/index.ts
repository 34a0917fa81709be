export type { Evaluation, MoveEvaluation, Verdict } from "./analysis.js";
export { evaluate, evaluateMoves, findBestMove } from "./analysis.js";
export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { Level } from "./levels.js";
export { chooseMove, LADDER } from "./levels.js";
export type { Line } from "./rules.js";
export {
  checkWin,
  getAvailableMoves,
  getNewState,
  getWinner,
  getWinningLines,
  isGameOver,
} from "./rules.js";
