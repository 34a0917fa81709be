// A run of games against one opponent on one board: turns, undo, the score and the ladder.
import { type Board, LADDER, type Level, type Player } from "tic-tac-table";
import { type Game, type Library, upTo } from "./library";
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
  /** The unfinished games that this one replaced. Undo brings back the last. */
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

/** Whether the position has arisen three times. With vanishing marks it is the last six moves. */
export function isRepeated({ game: { moves } }: Match): boolean {
  const isSame = (end: number): boolean =>
    (moves.length - end) % 2 === 0 && moves.slice(-6).every((at, i) => at === moves[end - 6 + i]);
  return moves.filter((_, index) => isSame(index + 1)).length >= 3;
}

export function result(match: Match): Player | "draw" | null {
  const cells = board(match);
  const isDrawn = match.library.isGameOver(cells) || isRepeated(match);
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

export function isUnderWay(match: Match): boolean {
  return hasPersonMoved(match) && !result(match);
}

/** Whether Undo would bring back a game that was set aside. */
export function canBringBack(match: Match): boolean {
  return match.setAside.length > 0 && !hasPersonMoved(match);
}

export function canUndo(match: Match): boolean {
  return hasPersonMoved(match) || canBringBack(match);
}

/** Goes back to just before the last move that a person made, or else to the game before. */
export function undo(match: Match): Match {
  const { setAside } = match;
  if (canBringBack(match)) return { ...match, ...setAside.at(-1), setAside: setAside.slice(0, -1) };
  if (!hasPersonMoved(match)) return match;
  const before = rewind(match, match.game.moves.length - 1);
  return isComputer(before, turn(before)) ? undo(before) : before;
}

function chosenRound({ mode, side, first }: Settings, library: Library): Round {
  return { side: mode === "two-players" ? "X" : side, game: library.newGame(first) };
}

/** The only way in which one game replaces another. Of those set aside, it keeps all the longer. */
function replace(match: Match, next: Round): Match {
  const { side, game } = match;
  const length = hasPersonMoved(match) ? game.moves.length : 0;
  const longer = match.setAside.filter((kept) => kept !== next && kept.game.moves.length > length);
  const setAside = isUnderWay(match) ? [...longer, { side, game }] : longer;
  return { ...match, side: next.side, game: next.game, earlier: score(match), setAside };
}

export function restart(match: Match): Match {
  return replace(match, { side: match.side, game: match.library.newGame(match.game.first) });
}

/** What Play opens: the latest unfinished game with the menu's sides, or else a new one. */
export function open(match: Match): Match {
  const chosen = chosenRound(match.settings, match.library);
  const fits = ({ side, game }: Round): boolean =>
    side === chosen.side && game.first === chosen.game.first;
  if (fits(match)) return result(match) ? replace(match, chosen) : match;
  return replace(match, match.setAside.filter(fits).at(-1) ?? chosen);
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
  const setAside = progress?.setAside.filter((round) => isSound(round, library)) ?? [];
  const { side, game } = isSound(progress, library) ? progress : chosenRound(settings, library);
  return { settings, library, side, game, earlier, setAside };
}
