// tic-tac-table/solver: the exact search, on any square board from 3×3 to 8×8.
import type * as fixed from "./4x4.js";
import { type Evaluation, lineIn, type MoveEvaluation, scored, settled } from "./analysis.js";
import { type BoardLike, type Player, type PlayerLike, show } from "./cells.js";
import { createSearch, type Position, toPosition, UNKNOWN } from "./engines/search.js";
import type { Game } from "./game.js";
import * as games from "./game.js";
import { makeGrid } from "./grid.js";
import { draw, drawStyle, LADDER, pick, unsearchedMoves } from "./levels.js";
import { parseBoard } from "./parse.js";
import * as rules from "./rules.js";

export type { Evaluation, MoveEvaluation, Verdict } from "./analysis.js";
export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { Game } from "./game.js";
export type { Level, LevelLike } from "./levels.js";
export type { CellCodes } from "./parse.js";

export interface SolverOptions {
  /** The board's width, and its height: from 3 to 8. */
  size: number;
  /** How many in a row win: from 3 up to the size. Only on 3×3 and 4×4 may it be left out. */
  line?: number;
  /**
   * How many positions a question may visit, or `Infinity`. By default there is no limit up to
   * 5×5, and beyond that one worth a few seconds at most.
   */
  maxNodes?: number;
  /** How many milliseconds a call may take. It replaces the default limit of nodes. */
  maxMillis?: number;
}

/** In place of an evaluation that was not proved within the limit. */
export interface Unknown {
  result: "unknown";
  plies: null;
  score: null;
}

type Move = MoveEvaluation | (Unknown & { square: number });

export interface ReviewedMove {
  square: number;
  player: Player;
  /** A mistake worsens the result. A slower move keeps it, but wins later or loses sooner. */
  verdict: "best" | "slower" | "mistake" | "unknown";
  /** The moves that are proved best, in order. */
  bestMoves: number[];
}

/** The functions of the other entries, on this solver's board. They need no `this`. */
export interface Solver extends Omit<typeof fixed, "evaluate" | "evaluateMoves" | "findBestMove"> {
  /** The best square. Throws if the game is over, or no move is proved best within the limit. */
  findBestMove(board: BoardLike, player: PlayerLike): number;
  /** What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies. */
  evaluate(board: BoardLike, player: PlayerLike): Evaluation | Unknown;
  /** Each legal move in order, with what it gives `player`. Empty when the game is over. */
  evaluateMoves(board: BoardLike, player: PlayerLike): Move[];
  /** The same, best first. Moves that are not proved are ranked by promise, which is only advice. */
  rankMoves(board: BoardLike, player: PlayerLike): Move[];
  /** A verdict on each move of a game, oldest first. */
  reviewGame(game: Game): ReviewedMove[];
}

/** The search picks by a remainder. Scaled by a prime, round fractions leave different ones. */
const LARGEST_32_BIT_PRIME = 4_294_967_291;

const bySquare = (a: { square: number }, b: { square: number }): number => a.square - b.square;

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} is ${show(value)}, not a whole number from ${least} to ${most}`);
}

function checkOptions(options: SolverOptions): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(
      `The options are ${show(options)}, not an object such as { size: 6, line: 4 }`,
    );
  }
  const { size, line = size, maxNodes = Infinity, maxMillis = 1, ...others } = options;
  for (const name of Object.keys(others)) {
    throw new TypeError(
      `There is no option ${show(name)}: a solver takes size, line, maxNodes and maxMillis`,
    );
  }
  checkWhole("The size", size, 3, 8);
  if (size > 4 && options.line === undefined) {
    throw new TypeError(`Say how many in a row win, as in { size: ${size}, line: 4 }`);
  }
  checkWhole("The line", line, 3, size);
  if (maxNodes !== Infinity) checkWhole("maxNodes", maxNodes, 1, Number.MAX_SAFE_INTEGER);
  if (!(Number.isFinite(maxMillis) && maxMillis > 0 && maxMillis <= 1e9)) {
    throw new RangeError(`maxMillis is ${show(maxMillis)}, not a number above 0 and up to 1e9`);
  }
}

/** A perfect player for one board. Its first search takes 8 MB, which it keeps. */
export function createSolver(options: SolverOptions): Solver {
  checkOptions(options);
  const grid = makeGrid(options.size, options.line ?? options.size);
  const { maxMillis, maxNodes = maxMillis && Infinity } = options;
  const search = createSearch(grid, maxNodes);
  if (maxMillis) search.allow(maxMillis);

  function unfinished(board: BoardLike, player: PlayerLike): Position {
    const position = toPosition(grid, board, player);
    if (rules.isGameOver(grid, position.cells)) throw new Error("The game is over");
    return position;
  }

  function evaluation(plies: number, { cells }: Position): Evaluation | Unknown {
    if (plies === UNKNOWN) return { result: "unknown", plies: null, score: null };
    return plies > 0 ? lineIn(plies) : scored("draw", rules.emptySquares(cells).length);
  }

  function reviewMove(before: Game, square: number): ReviewedMove {
    const { board, turn } = games.replay(grid, before);
    const moves = search.analyze({ cells: board, mover: turn });
    const verdict = moves.find((move) => move.square === square)?.verdict ?? "unknown";
    const best = moves.filter((move) => move.verdict === "best").sort(bySquare);
    return { square, player: turn, verdict, bestMoves: best.map((move) => move.square) };
  }

  function rankMoves(board: BoardLike, player: PlayerLike): Move[] {
    const position = toPosition(grid, board, player);
    const moves = rules.isGameOver(grid, board) ? [] : search.analyze(position);
    return moves.map(({ square, plies }) => ({ square, ...evaluation(plies, position) }));
  }

  return {
    findBestMove(board, player) {
      const square = search.bestMove(unfinished(board, player));
      if (square !== UNKNOWN) return square;
      throw new Error(
        "No move was proved best within the limit: raise maxNodes or maxMillis, or use chooseMove",
      );
    },
    chooseMove(board, player, level = "careful", random = Math.random) {
      const position = unfinished(board, player);
      const style = drawStyle(level, random);
      if (style === "hard") return search.hardMove(position, draw(random, LARGEST_32_BIT_PRIME));
      return pick(unsearchedMoves(grid, style, position.cells, position.mover), random);
    },
    evaluate(board, player) {
      const position = toPosition(grid, board, player);
      if (rules.isGameOver(grid, board)) return settled(grid, board, player);
      return evaluation(search.pliesToLine(position), position);
    },
    evaluateMoves: (board, player) => rankMoves(board, player).sort(bySquare),
    rankMoves,
    reviewGame(game) {
      const end = performance.now() + (maxMillis ?? 0);
      games.replay(grid, game);
      // The last moves are the quickest to prove, and leave their time to the first.
      const reviewed = [...game.moves.entries()].reverse().map(([index, square]) => {
        if (maxMillis) search.allow(Math.max((end - performance.now()) / (index + 1), 0.001));
        return reviewMove({ ...game, moves: game.moves.slice(0, index) }, square);
      });
      if (maxMillis) search.allow(maxMillis);
      return reviewed.reverse();
    },

    checkWin: (board, player) => rules.checkWin(grid, board, player),
    getAvailableMoves: (board) => rules.getAvailableMoves(grid, board),
    getNewState: (board, square, player) => rules.getNewState(grid, board, square, player),
    getWinner: (board) => rules.getWinner(grid, board),
    getWinningLines: (board) => rules.getWinningLines(grid, board),
    isGameOver: (board) => rules.isGameOver(grid, board),
    parseBoard: (board, codes) => parseBoard(grid, board, codes),
    newGame: (first = "X") => games.newGame(grid, first),
    getBoard: (game) => games.replay(grid, game).board,
    getTurn: (game) => games.replay(grid, game).turn,
    playMove: (game, square) => games.playMove(grid, game, square),
    undoMove: (game) => games.undoMove(grid, game),
    LADDER,
  };
}
