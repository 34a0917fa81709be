// A run of games against one opponent on one board: turns, undo, the score and the ladder.
import { type Board, type Game, LADDER, type Level, type Player } from "tic-tac-table";
import type { Library } from "./library";
import type { Settings } from "./settings";

export type Score = Record<"won" | "drawn" | "lost", number>;

/** The part of a match that the browser keeps. */
export interface Progress {
  /** Whose wins the score counts as won: the person's side, or X between two people. */
  side: Player;
  game: Game;
  /** The score before this game. Undoing this game's end then takes its point back. */
  earlier: Score;
}

export interface Match extends Progress {
  settings: Settings;
  library: Library;
}

export function other(player: Player): Player {
  return player === "X" ? "O" : "X";
}

export function board({ library, game }: Match): Board {
  return library.getBoard(game);
}

export function turn({ library, game }: Match): Player {
  return library.getTurn(game);
}

export function result(match: Match): Player | "draw" | null {
  const cells = board(match);
  return match.library.getWinner(cells) ?? (match.library.isGameOver(cells) ? "draw" : null);
}

export function isComputer({ settings, side }: Match, player: Player): boolean {
  return settings.mode !== "two-players" && player !== side;
}

/** Who must move now, or `null` once the game is over. */
export function waitingFor(match: Match): "person" | "computer" | null {
  if (result(match)) return null;
  return isComputer(match, turn(match)) ? "computer" : "person";
}

export function score(match: Match): Score {
  const ending = result(match);
  if (!ending) return match.earlier;
  const kind = ending === "draw" ? "drawn" : ending === match.side ? "won" : "lost";
  return { ...match.earlier, [kind]: match.earlier[kind] + 1 };
}

export const TOP_RUNG: number = LADDER.length - 1;

/** The ladder's rung for this game, from 0: one for each earlier win. */
export function rung({ earlier }: Match): number {
  return Math.min(earlier.won, TOP_RUNG);
}

/** Whether this game has earned the ladder's next rung. */
export function hasClimbed(match: Match): boolean {
  return match.settings.mode === "ladder" && result(match) === match.side && rung(match) < TOP_RUNG;
}

function level(match: Match): Level {
  return match.settings.mode === "ladder" ? (LADDER[rung(match)] ?? "hard") : match.settings.level;
}

export function mark(match: Match, square: number): Match {
  if (waitingFor(match) !== "person" || board(match)[square] !== null) return match;
  return { ...match, game: match.library.playMove(match.game, square) };
}

export function reply(match: Match): Match {
  if (waitingFor(match) !== "computer") return match;
  const square = match.library.chooseMove(board(match), turn(match), level(match));
  return { ...match, game: match.library.playMove(match.game, square) };
}

export function canUndo(match: Match): boolean {
  return match.game.moves.length > (isComputer(match, match.game.first) ? 1 : 0);
}

/** Goes back to just before the last move that a person made. */
export function undo(match: Match): Match {
  if (!canUndo(match)) return match;
  const before = { ...match, game: match.library.undoMove(match.game) };
  return waitingFor(before) === "person" ? before : undo(before);
}

function chosenSide({ mode, side }: Settings): Player {
  return mode === "two-players" ? "X" : side;
}

function begin(settings: Settings, library: Library, earlier: Score): Match {
  const game = library.newGame(settings.first);
  return { settings, library, side: chosenSide(settings), game, earlier };
}

export function restart(match: Match): Match {
  return begin(match.settings, match.library, score(match));
}

/** Carries a match on. A change of side, or of who begins, starts a new game under the same score. */
export function resume(settings: Settings, library: Library, progress?: Progress): Match {
  if (!progress) return begin(settings, library, { won: 0, drawn: 0, lost: 0 });
  const match = { ...progress, settings, library };
  try {
    board(match);
  } catch {
    // Only the board's own code can tell that a stored game is damaged.
    return begin(settings, library, match.earlier);
  }
  const same = match.side === chosenSide(settings) && match.game.first === settings.first;
  return same ? match : restart(match);
}
