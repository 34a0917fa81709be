// Games, on any grid. shared.ts says what each function promises.
import { type Board, opponent, type Player, type PlayerLike, show, toPlayer } from "./cells.js";
import type { Grid } from "./grid.js";
import { hasLine, place } from "./rules.js";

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

/** A game on a board that is not square. */
export interface RectangleGame extends Pick<Game, "line" | "first" | "moves"> {
  /** The version of this stored format. */
  readonly version: 2;
  readonly width: number;
  readonly height: number;
}

export type AnyGame = Game | RectangleGame;

/** The fields that say which board a game is on. */
function heading({ width, height, line }: Grid) {
  return width === height
    ? ({ version: 1, size: width, line } as const)
    : ({ version: 2, width, height, line } as const);
}

/** Throws unless `game` is an object with these fields, and an array of moves. */
export function checkFields(game: unknown, expected: Record<string, unknown>): void {
  if (typeof game !== "object" || game === null) {
    throw new TypeError(`The game is ${show(game)}, not an object`);
  }
  const fields = game as Record<string, unknown>;
  if (fields.variant === "vanishing" && !expected.variant) {
    throw new RangeError("The game has vanishing marks, so it needs tic-tac-table/vanishing");
  }
  if (expected.width ? fields.size : fields.width) {
    throw new RangeError("The game is for a board of another shape");
  }
  for (const [name, value] of Object.entries(expected)) {
    if (fields[name] !== value) {
      throw new RangeError(`The game's ${name} is ${show(fields[name])}, not ${show(value)}`);
    }
  }
  if (!Array.isArray(fields.moves)) throw new TypeError("The game's moves are not an array");
}

/** The board after a game's moves, and whose turn it is. Throws if no game could give them. */
export function replay(grid: Grid, game: AnyGame): { board: Board; turn: Player } {
  checkFields(game, heading(grid));
  const board: Board = Array(grid.squares).fill(null);
  let turn = toPlayer(game.first);
  for (const square of game.moves) {
    if (!board.includes(null) || hasLine(grid, board, opponent(turn))) {
      throw new Error("The game is over");
    }
    place(grid, board, square, turn);
    turn = opponent(turn);
  }
  return { board, turn };
}

export function newGame(grid: Grid, first: PlayerLike): AnyGame {
  return { ...heading(grid), first: toPlayer(first), moves: [] };
}

export function playMove<G extends AnyGame>(grid: Grid, game: G, square: number): G {
  replay(grid, game);
  const next = { ...game, moves: [...game.moves, square] };
  replay(grid, next);
  return next;
}

export function undoMove<G extends AnyGame>(grid: Grid, game: G): G {
  replay(grid, game);
  return { ...game, moves: game.moves.slice(0, -1) };
}
