// Games in which each side keeps only its last three marks. A position is the last six moves.
import { type Board, opponent, type Player, type PlayerLike, toPlayer } from "../cells.js";
import { GRID } from "../engines/3x3.js";
import { checkFields } from "../game.js";
import { checkSquare } from "../rules.js";

/**
 * A game with vanishing marks. It is plain data, so what `JSON.parse` gives back is a game too.
 * Every function checks it, and none changes it.
 */
export interface Game {
  /** The version of this stored format. */
  readonly version: 1;
  /** It has this in place of a size and a line, so that every other entry refuses it. */
  readonly variant: "vanishing";
  readonly first: Player;
  /** The squares played, oldest first, those whose marks have gone included. */
  readonly moves: readonly number[];
}

const MARKS = 6;

/** The lists found legal, with their fingerprints, so that a long game is not replayed at each call. */
const checked: WeakMap<readonly number[], number> = /* @__PURE__ */ new WeakMap();

/** It changes if a caller alters what the answers rest on: the number of moves, or the last six. */
function fingerprint(moves: readonly number[]): number {
  return moves
    .slice(-MARKS)
    .reduce(
      (sum, square) => 9 * sum + (Number.isInteger(square) ? square : Number.NaN),
      moves.length,
    );
}

/** Whether the last of these moves, which are six at most, made a line. */
export function endsInLine(recent: readonly number[]): boolean {
  const last = recent.length - 1;
  if (last < 4) return false;
  const isOwn = (at: number): boolean =>
    at === recent[last] || at === recent[last - 2] || at === recent[last - 4];
  return GRID.lines.some((line) => line.every(isOwn));
}

function checkMove(recent: readonly number[], square: number): void {
  if (endsInLine(recent)) throw new Error("The game is over");
  checkSquare(GRID, square);
  if (recent.length === MARKS && recent[0] === square) {
    throw new Error(`Square ${square} is taken: its mark is fading, and goes after this move`);
  }
  if (recent.includes(square)) throw new Error(`Square ${square} is taken`);
}

/** The moves whose marks are on the board. Throws if no game could give them. */
export function recentMoves(game: Game): number[] {
  checkFields(game, { version: 1, variant: "vanishing" });
  toPlayer(game.first);
  const { moves } = game;
  if (checked.get(moves) !== fingerprint(moves)) {
    for (let index = 0; index < moves.length; index++) {
      checkMove(moves.slice(Math.max(index - MARKS, 0), index), moves[index] as number);
    }
    checked.set(moves, fingerprint(moves));
  }
  return moves.slice(-MARKS);
}

function withLegalMoves(game: Game, moves: number[]): Game {
  checked.set(moves, fingerprint(moves));
  return { ...game, moves };
}

/** The board that holds the marks of `recent`, after which it is `turn`'s move. */
export function boardOf(recent: readonly number[], turn: Player): Board {
  const board: Board = Array(GRID.squares).fill(null);
  for (let age = 1; age <= recent.length; age++) {
    board[recent[recent.length - age] as number] = age % 2 === 0 ? turn : opponent(turn);
  }
  return board;
}

export function turnOf({ first, moves }: Game): Player {
  return moves.length % 2 === 0 ? toPlayer(first) : opponent(toPlayer(first));
}

/** A game with no moves yet, which `first` begins. */
export function newGame(first: PlayerLike = "X"): Game {
  return { version: 1, variant: "vanishing", first: toPlayer(first), moves: [] };
}

/** The board as it stands, the fading mark included. */
export function getBoard(game: Game): Board {
  return boardOf(recentMoves(game), turnOf(game));
}

/** Who moves next, or would if the game were not over. */
export function getTurn(game: Game): Player {
  recentMoves(game);
  return turnOf(game);
}

/** The square whose mark goes with the next move. `null` until there are six, and after a win. */
export function getFading(game: Game): number | null {
  const recent = recentMoves(game);
  return recent.length < MARKS || endsInLine(recent) ? null : (recent[0] as number);
}

/** The game after the side to move marks `square`. Throws if it is over, or the square is not free. */
export function playMove(game: Game, square: number): Game {
  checkMove(recentMoves(game), square);
  return withLegalMoves(game, game.moves.concat(square));
}

/** The game before its last move, with the mark that went put back. One with no moves stays as it is. */
export function undoMove(game: Game): Game {
  recentMoves(game);
  return withLegalMoves(game, game.moves.slice(0, -1));
}
