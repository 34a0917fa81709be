// tic-tac-table/vanishing: 3×3, where each side keeps only its last three marks.
export type { Verdict } from "./analysis.js";
export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { Level, LevelLike } from "./levels.js";
export { LADDER } from "./levels.js";
export { checkWin, getAvailableMoves, getWinner, getWinningLines, isGameOver } from "./shared.js";
export type { Game } from "./vanishing/game.js";
export { getBoard, getFading, getTurn, newGame, playMove, undoMove } from "./vanishing/game.js";
export type { Evaluation, MoveEvaluation } from "./vanishing/player.js";
export { chooseMove, evaluate, evaluateMoves, findBestMove } from "./vanishing/player.js";
