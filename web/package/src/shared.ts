// What the entry for every fixed board exports: the functions for any grid, on its engine's.
import { GRID, hardMoves } from "#engine";
import {
  type Board,
  type BoardLike,
  type Player,
  type PlayerLike,
  toBoard,
  toPlayer,
} from "./cells.js";
import type { Game } from "./game.js";
import * as games from "./game.js";
import { drawStyle, type LevelLike, pick, unsearchedMoves } from "./levels.js";
import type { CellCodes } from "./parse.js";
import * as parse from "./parse.js";
import * as rules from "./rules.js";

export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { Game } from "./game.js";
export type { Level, LevelLike } from "./levels.js";
export { LADDER } from "./levels.js";
export type { CellCodes } from "./parse.js";

/**
 * A move at this level. Throws if the game is over.
 *
 * Careful takes a win, or else blocks a threat, or else plays at random. Hard varies its opening,
 * and picks at random among moves that a symmetry makes equal.
 *
 * `random` gives fractions from 0 up to 1, as `Math.random` does, or 32-bit integers.
 * Whatever number it gives, the move is legal.
 */
export function chooseMove(
  board: BoardLike,
  player: PlayerLike,
  level: LevelLike = "careful",
  random: () => number = Math.random,
): number {
  // This checks the position too, for every level.
  const hard = hardMoves(board, player);
  const style = drawStyle(level, random);
  if (style === "hard") return pick(hard, random);
  return pick(unsearchedMoves(GRID, style, toBoard(board, GRID.squares), toPlayer(player)), random);
}

/** Every completed line, as its squares in rising order. One move can complete several. */
export function getWinningLines(board: BoardLike): number[][] {
  return rules.getWinningLines(GRID, board);
}

/** Whether `player` has a line. */
export function checkWin(board: BoardLike, player: PlayerLike): boolean {
  return rules.checkWin(GRID, board, player);
}

/** Who has won, or `null`. Throws if both players have a line. */
export function getWinner(board: BoardLike): Player | null {
  return rules.getWinner(GRID, board);
}

/** The empty squares in order, even after a win. */
export function getAvailableMoves(board: BoardLike): number[] {
  return rules.getAvailableMoves(GRID, board);
}

/** Whether a player has won or the board is full. */
export function isGameOver(board: BoardLike): boolean {
  return rules.isGameOver(GRID, board);
}

/**
 * A new board with `player`'s mark added. Throws if the square is off the board or taken.
 *
 * It allows a move out of turn, and after a win. `playMove` allows neither.
 */
export function getNewState(board: BoardLike, moveIndex: number, player: PlayerLike): Board {
  return rules.getNewState(GRID, board, moveIndex, player);
}

/**
 * Our board, from a string, an array of cells or an array of rows.
 *
 * A mark is X or O in either case. A blank is `null`, `undefined`, `""`, a space or one of
 * `. _ - * ? # ~ b e`. Other cells, and all numbers, need `codes`: `{ empty: 0, X: 1, O: -1 }`.
 */
export function parseBoard(board: string | ArrayLike<unknown>, codes?: CellCodes): Board {
  return parse.parseBoard(GRID, board, codes);
}

/** A game with no moves yet, which `first` begins. */
export function newGame(first: PlayerLike = "X"): Game {
  return games.newGame(GRID, first) as Game;
}

/** The board as it stands. */
export function getBoard(game: Game): Board {
  return games.replay(GRID, game).board;
}

/** Who moves next, or would if the game were not over. */
export function getTurn(game: Game): Player {
  return games.replay(GRID, game).turn;
}

/** The game after the side to move marks `square`. Throws if it is over, or the square is not free. */
export function playMove(game: Game, square: number): Game {
  return games.playMove(GRID, game, square);
}

/** The game before its last move. A game with no moves stays as it is. */
export function undoMove(game: Game): Game {
  return games.undoMove(GRID, game);
}
