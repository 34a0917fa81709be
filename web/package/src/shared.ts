// What every entry exports.
export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { Game } from "./game.js";
export { getBoard, getTurn, newGame, playMove, undoMove } from "./game.js";
export type { Level, LevelLike } from "./levels.js";
export { chooseMove, LADDER } from "./levels.js";
export type { CellCodes } from "./parse.js";
export { parseBoard } from "./parse.js";
export {
  checkWin,
  getAvailableMoves,
  getNewState,
  getWinner,
  getWinningLines,
  isGameOver,
} from "./rules.js";
