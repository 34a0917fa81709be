// tic-tac-table/5x5, with a line of 4. It is the solver, which has no limit on this board.
import type * as fixed from "./4x4.js";
import { createSolver } from "./solver.js";

export type * from "./4x4.js";

export const {
  checkWin,
  chooseMove,
  evaluate,
  evaluateMoves,
  findBestMove,
  getAvailableMoves,
  getBoard,
  getNewState,
  getTurn,
  getWinner,
  getWinningLines,
  isGameOver,
  LADDER,
  newGame,
  parseBoard,
  playMove,
  undoMove,
} = createSolver({ size: 5, line: 4 }) as typeof fixed;
