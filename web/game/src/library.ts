// The package's entry for each board, asked by game. All but 3×3 are fetched when they are needed.
import type { Board, Level, Player, Verdict } from "tic-tac-table";
import * as three from "tic-tac-table";
import type { Solver } from "tic-tac-table/solver";
import { withRepetition } from "./repetition";
import { BOARDS, type BoardName } from "./settings";

/** What every entry's games have in common. Each entry checks the rest. */
export interface Game {
  readonly first: Player;
  readonly moves: readonly number[];
}

export interface Evaluation {
  result: Verdict | "unknown";
  plies: number | null;
}

export interface Hint extends Evaluation {
  square: number;
}

export interface Library {
  newGame(first: Player): Game;
  playMove(game: Game, square: number): Game;
  getBoard(game: Game): Board;
  getTurn(game: Game): Player;
  getWinner(board: Board): Player | null;
  getWinningLines(board: Board): number[][];
  isGameOver(board: Board): boolean;
  evaluate(game: Game): Evaluation;
  evaluateMoves(game: Game): Hint[];
  /** Throws if none is proved within the search's limit. */
  findBestMove(game: Game): number;
  chooseMove(game: Game, level: Level): number;
}

/** The game after its first `count` moves. */
export function upTo(game: Game, count: number): Game {
  return { ...game, moves: game.moves.slice(0, count) };
}

function byGame(entry: Omit<Solver, "rankMoves" | "reviewGame">): Library {
  const position = (game: three.Game) => [entry.getBoard(game), entry.getTurn(game)] as const;
  return {
    ...entry,
    evaluate: (game: three.Game) => entry.evaluate(...position(game)),
    evaluateMoves: (game: three.Game) => entry.evaluateMoves(...position(game)),
    findBestMove: (game: three.Game) => entry.findBestMove(...position(game)),
    chooseMove: (game: three.Game, level) => entry.chooseMove(...position(game), level),
  };
}

export const BUILT_IN: Library = byGame(three);

export async function fetchLibrary(board: BoardName): Promise<Library> {
  const { size, line } = BOARDS[board];
  switch (board) {
    case "3x3":
      return BUILT_IN;
    case "4x4":
      return byGame(await import("tic-tac-table/4x4"));
    case "5x5":
      return byGame(await import("tic-tac-table/5x5"));
    case "6x6":
      return byGame((await import("tic-tac-table/solver")).createSolver({ size, line }));
    case "vanishing":
      return withRepetition(await import("tic-tac-table/vanishing"));
  }
}
