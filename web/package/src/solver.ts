// tic-tac-table/solver: the exact search, on any board of up to 64 squares.
import type * as fixed from "./4x4.js";
import { type Evaluation, lineIn, type MoveEvaluation, scored, settled } from "./analysis.js";
import type { Board, BoardLike, Player, PlayerLike } from "./cells.js";
import { createSearch, type Position, toPosition, UNKNOWN } from "./engines/search.js";
import type { AnyGame, Game } from "./game.js";
import * as games from "./game.js";
import { draw, drawStyle, LADDER, pick, unsearchedMoves } from "./levels.js";
import { gridOf, type RectangleOptions, type SolverOptions } from "./options.js";
import { parseBoard } from "./parse.js";
import * as rules from "./rules.js";

export type { Evaluation, MoveEvaluation, Verdict } from "./analysis.js";
export type { Board, BoardLike, Cell, CellLike, Player, PlayerLike } from "./cells.js";
export type { AnyGame, Game, RectangleGame } from "./game.js";
export type { Level, LevelLike } from "./levels.js";
export type { RectangleOptions, SolverOptions } from "./options.js";
export type { CellCodes } from "./parse.js";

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

interface GameFunctions<G> {
  /** A game with no moves yet, which `first` begins. */
  newGame(first?: PlayerLike): G;
  /** The board as it stands. */
  getBoard(game: G): Board;
  /** Who moves next, or would if the game were not over. */
  getTurn(game: G): Player;
  /** The game after the side to move marks `square`. Throws if it is over, or the square is not free. */
  playMove(game: G, square: number): G;
  /** The game before its last move. A game with no moves stays as it is. */
  undoMove(game: G): G;
}

type Replaced = keyof GameFunctions<Game> | "evaluate" | "evaluateMoves" | "findBestMove";

/** The functions of the other entries, on this solver's board. They need no `this`. */
export interface Solver<G = Game> extends Omit<typeof fixed, Replaced>, GameFunctions<G> {
  /** The best square. Throws if the game is over, or no move is proved best within the limit. */
  findBestMove(board: BoardLike, player: PlayerLike): number;
  /** What perfect play gives `player`, who is to move. A finished board gives its result in 0 plies. */
  evaluate(board: BoardLike, player: PlayerLike): Evaluation | Unknown;
  /** Each legal move in order, with what it gives `player`. Empty when the game is over. */
  evaluateMoves(board: BoardLike, player: PlayerLike): Move[];
  /** The same, best first. Moves that are not proved go by how many open lines they are on: only advice. */
  rankMoves(board: BoardLike, player: PlayerLike): Move[];
  /** A verdict on each move of a game, oldest first. */
  reviewGame(game: G): ReviewedMove[];
}

/** The search picks by a remainder. Scaled by a prime, round fractions leave different ones. */
const LARGEST_32_BIT_PRIME = 4_294_967_291;

const bySquare = (a: { square: number }, b: { square: number }): number => a.square - b.square;

/** A perfect player for one board. Its first search takes 8 MB, which it keeps. */
export function createSolver(options: SolverOptions): Solver;
export function createSolver(options: SolverOptions | RectangleOptions): Solver<AnyGame>;
export function createSolver(options: SolverOptions | RectangleOptions): Solver<AnyGame> {
  const grid = gridOf(options);
  const { maxMillis, maxNodes } = options;
  const search = createSearch(grid, maxNodes);
  if (maxMillis !== undefined) search.allow(maxMillis);

  function unfinished(board: BoardLike, player: PlayerLike): Position {
    const position = toPosition(grid, board, player);
    if (rules.isGameOver(grid, position.cells)) throw new Error("The game is over");
    return position;
  }

  function evaluation(plies: number, { cells }: Position): Evaluation | Unknown {
    if (plies === UNKNOWN) return { result: "unknown", plies: null, score: null };
    return plies > 0 ? lineIn(plies) : scored("draw", rules.emptySquares(cells).length);
  }

  function reviewMove(before: AnyGame, square: number): ReviewedMove {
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
      if (maxMillis !== undefined) search.allow(maxMillis);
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
