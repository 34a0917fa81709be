// The package's entry for each board. All but 3×3 are fetched when they are chosen.
import type { Board, Level, Player } from "tic-tac-table";
import * as three from "tic-tac-table";
import { ask } from "./adviser/ask";
import type { Game } from "./game";
import { BOARDS, type BoardName } from "./settings";

export interface Library {
  newGame(first: Player): Game;
  playMove(game: Game, square: number): Game;
  undoMove(game: Game): Game;
  getBoard(game: Game): Board;
  getTurn(game: Game): Player;
  getFading?(game: Game): number | null;
  getWinner(board: Board): Player | null;
  getWinningLines(board: Board): number[][];
  isGameOver(board: Board): boolean;
  /** The computer's move. */
  reply(game: Game, level: Level, signal: AbortSignal): number | Promise<number>;
}

function fixedBoard(entry: typeof import("tic-tac-table/4x4")): Library {
  const reply = (game: three.Game, level: Level): number =>
    entry.chooseMove(entry.getBoard(game), entry.getTurn(game), level);
  return { ...entry, reply };
}

export const BUILT_IN: Library = fixedBoard(three);

export async function fetchLibrary(board: BoardName): Promise<Library> {
  switch (board) {
    case "3x3":
      return BUILT_IN;
    case "4x4":
      return fixedBoard(await import("tic-tac-table/4x4"));
    case "5x5":
      return fixedBoard(await import("tic-tac-table/5x5"));
    case "6x6": {
      // The page takes only the rules from this solver. The worker's does the searching.
      const { createSolver } = await import("tic-tac-table/solver");
      const { size, line } = BOARDS[board];
      return {
        ...createSolver({ size, line }),
        reply: (game, level, signal) => ask({ kind: "move", board, game, level }, signal),
      };
    }
    case "vanishing": {
      const entry = await import("tic-tac-table/vanishing");
      const reply = (game: Parameters<typeof entry.chooseMove>[0], level: Level): number =>
        entry.chooseMove(game, level);
      return { ...entry, reply };
    }
  }
}
