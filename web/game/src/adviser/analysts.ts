// Whatever knows each board's exact results, asked by game.
import type { Game as BoardGame, Level, Player } from "tic-tac-table";
import { createSolver } from "tic-tac-table/solver";
import * as vanishing from "tic-tac-table/vanishing";
import type { Game } from "../game";
import { BOARDS, type BoardName } from "../settings";
import type { Hint } from "./questions";

export interface Analyst {
  getTurn(game: Game): Player;
  undoMove(game: Game): Game;
  evaluate(game: Game): Pick<Hint, "result">;
  evaluateMoves(game: Game): Hint[];
  /** Throws if none is proved within the search's limit. */
  findBestMove(game: Game): number;
  chooseMove(game: Game, level: Level): number;
}

function searching(board: BoardName): Analyst {
  const { size, line } = BOARDS[board];
  const solver = createSolver({ size, line });
  const { getBoard, getTurn, undoMove } = solver;
  return {
    getTurn,
    undoMove,
    evaluate: (game: BoardGame) => solver.evaluate(getBoard(game), getTurn(game)),
    evaluateMoves: (game: BoardGame) => solver.evaluateMoves(getBoard(game), getTurn(game)),
    findBestMove: (game: BoardGame) => solver.findBestMove(getBoard(game), getTurn(game)),
    chooseMove: (game: BoardGame, level) => solver.chooseMove(getBoard(game), getTurn(game), level),
  };
}

const analysts: Partial<Record<BoardName, Analyst>> = { vanishing };

export function analystFor(board: BoardName): Analyst {
  analysts[board] ??= searching(board);
  return analysts[board];
}
