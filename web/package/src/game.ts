import { LINE, SIZE, SQUARES } from "#engine";
import { type Board, opponent, type Player, type PlayerLike, show, toPlayer } from "./cells.js";
import { getNewState, isGameOver } from "./rules.js";

/**
 * A game from the empty board. It is plain data, so what `JSON.parse` gives back is a game too.
 * Every function checks it, and none changes it.
 */
export interface Game {
  /** The version of this stored format. */
  readonly version: 1;
  /** The board's width, and its height. */
  readonly size: number;
  /** How many marks in a row win. */
  readonly line: number;
  readonly first: Player;
  /** The squares played, oldest first. */
  readonly moves: readonly number[];
}

/** The board after a game's moves, and whose turn it is. Throws if no game could give them. */
function replay(game: Game): { board: Board; turn: Player } {
  if (typeof game !== "object" || game === null) {
    throw new TypeError(`The game is ${show(game)}, not an object`);
  }
  for (const [field, expected] of [
    ["version", 1],
    ["size", SIZE],
    ["line", LINE],
  ] as const) {
    if (game[field] !== expected) {
      throw new RangeError(`The game's ${field} is ${show(game[field])}, not ${expected}`);
    }
  }
  if (!Array.isArray(game.moves)) throw new TypeError("The game's moves are not an array");

  let board: Board = Array(SQUARES).fill(null);
  let turn = toPlayer(game.first);
  for (const square of game.moves) {
    if (isGameOver(board)) throw new Error("The game is over");
    board = getNewState(board, square, turn);
    turn = opponent(turn);
  }
  return { board, turn };
}

/** A game with no moves yet, which `first` begins. */
export function newGame(first: PlayerLike = "X"): Game {
  return { version: 1, size: SIZE, line: LINE, first: toPlayer(first), moves: [] };
}

/** The board as it stands. */
export function getBoard(game: Game): Board {
  return replay(game).board;
}

/** Who moves next, or would if the game were not over. */
export function getTurn(game: Game): Player {
  return replay(game).turn;
}

/** The game after the side to move marks `square`. Throws if it is over, or the square is not free. */
export function playMove(game: Game, square: number): Game {
  replay(game);
  const next = { ...game, moves: [...game.moves, square] };
  replay(next);
  return next;
}

/** The game before its last move. A game with no moves stays as it is. */
export function undoMove(game: Game): Game {
  replay(game);
  return { ...game, moves: game.moves.slice(0, -1) };
}
