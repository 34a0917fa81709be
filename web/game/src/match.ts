// A run of games against one opponent on one board: turns, undo, the score and the ladder.
import { type Board, LADDER, type Level, type Player } from "tic-tac-table";
import type { Game } from "./game";
import type { Library } from "./library";
import type { Settings } from "./settings";

export type Score = Record<"won" | "drawn" | "lost", number>;

interface Round {
  /** Whose wins the score counts as won: the person's side, or X between two people. */
  side: Player;
  game: Game;
}

/** The part of a match that the browser keeps. */
export interface Progress extends Round {
  /** The score before this game. Undoing this game's end then takes its point back. */
  earlier: Score;
  /** The unfinished game that this one replaced, which Undo brings back. */
  setAside?: Round;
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

export function level(match: Match): Level {
  return match.settings.mode === "ladder" ? (LADDER[rung(match)] ?? "hard") : match.settings.level;
}

export function play(match: Match, square: number): Match {
  return { ...match, game: match.library.playMove(match.game, square) };
}

/** A person's click, which may be out of turn or on a taken square. */
export function mark(match: Match, square: number): Match {
  const allowed = waitingFor(match) === "person" && board(match)[square] === null;
  return allowed ? play(match, square) : match;
}

function hasPersonMoved(match: Match): boolean {
  return match.game.moves.length > (isComputer(match, match.game.first) ? 1 : 0);
}

/** Whether Undo would bring back the game that was set aside. */
export function canBringBack(match: Match): boolean {
  return match.setAside !== undefined && !hasPersonMoved(match);
}

export function canUndo(match: Match): boolean {
  return hasPersonMoved(match) || canBringBack(match);
}

/** Goes back to just before the last move that a person made, or else to the game before. */
export function undo(match: Match): Match {
  if (canBringBack(match)) return { ...match, ...match.setAside, setAside: undefined };
  if (!hasPersonMoved(match)) return match;
  const before = { ...match, game: match.library.undoMove(match.game) };
  return waitingFor(before) === "person" ? before : undo(before);
}

function chosenRound({ mode, side, first }: Settings, library: Library): Round {
  return { side: mode === "two-players" ? "X" : side, game: library.newGame(first) };
}

/** The only way in which one game replaces another, so that none is lost unfinished. */
function replace(match: Match, next: Round): Match {
  const { side, game } = match;
  const unfinished = hasPersonMoved(match) ? { side, game } : match.setAside;
  const setAside = result(match) ? undefined : unfinished;
  return { ...match, ...next, earlier: score(match), setAside };
}

export function restart(match: Match): Match {
  return replace(match, { side: match.side, game: match.library.newGame(match.game.first) });
}

/** What Play opens: the match's game, unless it is over or the menu's sides are not its own. */
export function open(match: Match): Match {
  const chosen = chosenRound(match.settings, match.library);
  const same = match.side === chosen.side && match.game.first === chosen.game.first;
  return same && !result(match) ? match : replace(match, chosen);
}

/** Only the board's own code can tell that a stored game is damaged. */
function isSound(round: Round | undefined, library: Library): round is Round {
  try {
    return Boolean(round && library.getBoard(round.game) && /^[XO]$/.test(round.side));
  } catch {
    return false;
  }
}

/** Carries a stored match on, or begins one. */
export function resume(settings: Settings, library: Library, progress?: Progress): Match {
  const earlier = progress?.earlier ?? { won: 0, drawn: 0, lost: 0 };
  const setAside = isSound(progress?.setAside, library) ? progress.setAside : undefined;
  const { side, game } = isSound(progress, library) ? progress : chosenRound(settings, library);
  return { settings, library, side, game, earlier, setAside };
}
