// A run of games against one opponent on one board: turns, undo, the score and the ladder.
import { type Board, LADDER, type Level, type Player } from "tic-tac-table";
import { type Game, type Library, upTo } from "./library";
import { isRepeated } from "./repetition";
import type { Settings } from "./settings";

export type Score = Record<"won" | "drawn" | "lost", number>;

export interface Round {
  /** Whose wins the score counts as won: the person's side, or X between two people. */
  side: Player;
  game: Game;
  /** The ladder's rung when it began, from 0. */
  rung: number;
}

/** The part of a match that the browser keeps. */
export interface Progress extends Round {
  /** The score before this game. Undoing this game's end then takes its point back. */
  earlier: Score;
  /** The ladder's highest rung that was earned before this game. */
  reached: number;
  /** The unfinished games that were replaced, oldest first. */
  setAside: Round[];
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
  const isDrawn = match.library.isGameOver(cells) || isRepeated(match.game);
  return match.library.getWinner(cells) ?? (isDrawn ? "draw" : null);
}

/** The squares of the marks that go with each side's next move. */
export function fading(match: Match): readonly number[] {
  return match.settings.board === "vanishing" && !result(match)
    ? match.game.moves.slice(-6, -4)
    : [];
}

/** The match as it stood after so many moves of its game. */
export function rewind(match: Match, moves: number = match.game.moves.length): Match {
  return { ...match, game: upTo(match.game, moves) };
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

/** The ladder's rung for the next new game. A win earns the one above that on which it began. */
export function nextRung(match: Match): number {
  const hasWon = match.settings.mode === "ladder" && result(match) === match.side;
  return Math.max(match.reached, hasWon ? Math.min(match.rung + 1, TOP_RUNG) : 0);
}

export function hasClimbed(match: Match): boolean {
  return nextRung(match) > match.reached;
}

export function level({ settings, rung }: Match): Level {
  return settings.mode === "ladder" ? (LADDER[rung] ?? "hard") : settings.level;
}

export function play(match: Match, square: number): Match {
  return { ...match, game: match.library.playMove(match.game, square) };
}

/** A person's click, which may be out of turn or on a taken square. */
export function mark(match: Match, square: number): Match {
  const allowed = waitingFor(match) === "person" && board(match)[square] === null;
  return allowed ? play(match, square) : match;
}

export function hasPersonMoved(match: Match): boolean {
  return match.game.moves.length > (isComputer(match, match.game.first) ? 1 : 0);
}

export function isUnderWay(match: Match): boolean {
  return hasPersonMoved(match) && !result(match);
}

/** Goes back to just before the last move that a person made. */
export function undo(match: Match): Match {
  if (!hasPersonMoved(match)) return match;
  const before = rewind(match, match.game.moves.length - 1);
  return isComputer(before, turn(before)) ? undo(before) : before;
}

export function roundOf({ side, game, rung }: Round): Round {
  return { side, game, rung };
}

export function isSame(one: Round, other: Round): boolean {
  const text = ({ side, game, rung }: Round): string => [side, game.first, rung, game.moves].join();
  return text(one) === text(other);
}

function newRound({ mode, side, first }: Settings, library: Library, rung: number): Round {
  return { side: mode === "two-players" ? "X" : side, game: library.newGame(first), rung };
}

/** The only way in which one game replaces another. One that is unfinished is set aside. */
export function replace(match: Match, next: Round): Match {
  const others = match.setAside.filter((kept) => !isSame(kept, next) && !isSame(kept, match));
  const isKept = isUnderWay(match) && !isSame(match, next);
  const setAside = isKept ? [...others, roundOf(match)] : others;
  return { ...match, ...roundOf(next), earlier: score(match), reached: nextRung(match), setAside };
}

export function restart(match: Match): Match {
  const game = match.library.newGame(match.game.first);
  return replace(match, { side: match.side, game, rung: nextRung(match) });
}

/** What Play opens: the latest unfinished game with the menu's sides, or else a new one. */
export function open(match: Match): Match {
  const chosen = newRound(match.settings, match.library, nextRung(match));
  const fits = ({ side, game }: Round): boolean =>
    side === chosen.side && game.first === chosen.game.first;
  const isSpent = result(match) || (!hasPersonMoved(match) && match.rung !== chosen.rung);
  if (fits(match)) return isSpent ? replace(match, chosen) : match;
  return replace(match, match.setAside.filter(fits).at(-1) ?? chosen);
}

/** The match with each of its unfinished games on the board, the latest first. */
export function unfinished(match: Match): Match[] {
  const others = match.setAside.filter((kept) => !isSame(kept, match)).reverse();
  return [...(isUnderWay(match) ? [match] : []), ...others.map((kept) => ({ ...match, ...kept }))];
}

export function without(match: Match, round: Round): Match {
  const left = isSame(match, round) ? restart(match) : match;
  return { ...left, setAside: left.setAside.filter((kept) => !isSame(kept, round)) };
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
  const { earlier = { won: 0, drawn: 0, lost: 0 }, reached = 0 } = progress ?? {};
  const setAside = progress?.setAside.filter((round) => isSound(round, library)) ?? [];
  const round = isSound(progress, library) ? progress : newRound(settings, library, reached);
  return { settings, library, ...roundOf(round), earlier, reached, setAside };
}
