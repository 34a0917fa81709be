// What the game says, to the eye and to a screen reader.
import type { Player } from "tic-tac-table";
import type { Mistake, Review } from "./adviser/questions";
import type { Hint } from "./library";
import {
  canBringBack,
  hasClimbed,
  isComputer,
  isRepeated,
  isUnderWay,
  type Match,
  open,
  other,
  play,
  result,
  rung,
  TOP_RUNG,
  turn,
} from "./match";
import { BOARDS, type BoardName } from "./settings";

const SQUARE_NAMES: readonly string[] = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];

const RUNG_NAMES: readonly string[] = ["random", "careless", "fair", "sharp", "perfect"];

export const ERASED = "Everything is erased.";
export const BRING_BACK = "Undo brings back your last game.";
export const REFUSED = "This board needs WebAssembly to think, and it is not allowed here.";
export const DASHED =
  "3 in a row wins. A dashed mark goes next, does not count, and cannot be played on.";

const COSTS = { win: "missed a win", draw: "lost the game", loss: "hastened the loss" };

export function squareName(square: number, size: number): string {
  const name = size === 3 && SQUARE_NAMES[square];
  return name || `row ${Math.floor(square / size) + 1} column ${(square % size) + 1}`;
}

export function goal(board: BoardName): string {
  const { line, firstWins } = BOARDS[board];
  const aim = `${line} in a row wins.${board === "vanishing" ? " Only your last 3 marks stay." : ""}`;
  return firstWins ? `${aim} Whoever begins can force a win.` : aim;
}

/** What Play would do with an unfinished game, for the menu to say. */
export function onPlay(match: Match): string {
  const opened = open(match);
  const name = ({ game: { moves } }: Match): string =>
    `your game of ${moves.length} move${moves.length === 1 ? "" : "s"}`;
  if (opened !== match && isUnderWay(match)) {
    return `Play replaces ${name(match)}. Change the sides back to go on with it.`;
  }
  return isUnderWay(opened) ? `Play goes on with ${name(opened)}.` : "";
}

export function nameOf(match: Match, player: Player): string {
  if (match.settings.mode === "two-players") return `Player ${player}`;
  return isComputer(match, player) ? "Computer" : "You";
}

function markTop(index: number): string {
  return index === TOP_RUNG ? ", the top" : "";
}

export function heading(match: Match): string {
  const { mode, level } = match.settings;
  if (mode !== "ladder") return mode === "computer" ? `Level: ${level}` : "Two players";
  const index = rung(match);
  return `Level ${index + 1} of ${TOP_RUNG + 1}${markTop(index)}: ${RUNG_NAMES[index]}`;
}

export function status(match: Match): string {
  const ending = result(match);
  if (ending === "draw") return isRepeated(match) ? "A draw by repetition" : "It’s a draw";
  const player = ending ?? turn(match);
  if (match.settings.mode === "two-players") return ending ? `${player} wins!` : `${player}’s turn`;
  if (isComputer(match, player)) return ending ? "The computer wins" : "The computer’s turn…";
  return ending ? "You win!" : `Your turn (${player})`;
}

function nameIn({ settings }: Match, square: number): string {
  return squareName(square, BOARDS[settings.board].size);
}

/** What has just happened on the board. `undone` is the match before Undo, if that was it. */
function news(match: Match, undone: Match | null): string {
  const { game, settings } = match;
  if (undone && canBringBack(undone)) return "Brought back your last game.";
  if (undone) {
    const names = undone.game.moves.slice(game.moves.length).map((square) => nameIn(match, square));
    return `Took back ${names.join(" and ")}.`;
  }
  const square = game.moves.at(-1);
  if (square === undefined) return "The board is empty.";
  const gone = settings.board === "vanishing" ? game.moves.at(-7) : undefined;
  const vanished = gone === undefined ? "" : `, and ${nameIn(match, gone)} vanished`;
  return `${nameOf(match, other(turn(match)))} played ${nameIn(match, square)}${vanished}.`;
}

/** All that a screen reader is told after each change to a game. */
export function announcement(match: Match, undone: Match | null): string {
  const bringBack = canBringBack(match) && match.game.moves.length === 0;
  const parts = [news(match, undone), bringBack && BRING_BACK, status(match)];
  const ending = result(match) ? [afterword(match), nextLevel(match)] : [];
  return [...parts, ...ending].filter(Boolean).join(" ");
}

/** A line to go with the result. */
export function afterword(match: Match): string {
  const { mode, level, board } = match.settings;
  if (isRepeated(match)) return "The same position arose three times.";
  const isPerfect =
    mode === "ladder" ? rung(match) === TOP_RUNG : mode === "computer" && level === "difficult";
  if (isPerfect && result(match) === "draw" && !BOARDS[board].firstWins) {
    return "Nobody can do better against perfect play.";
  }
  return mode === "ladder" ? "" : "Another game?";
}

/** Where a finished game leaves the person on the ladder. */
export function nextLevel(match: Match): string {
  const index = rung(match);
  if (match.settings.mode !== "ladder") return "";
  if (hasClimbed(match)) return `Up you go, to level ${index + 2}${markTop(index + 1)}.`;
  const verb = result(match) === match.side ? "You have beaten" : "You stay on";
  return `${verb} level ${index + 1}${markTop(index)}.`;
}

export function reviewed(match: Match, { mistakes, complete }: Review, shown?: Mistake): string {
  const mistake = shown ?? mistakes[0];
  if (mistake) {
    const { index, played, better, had } = mistake;
    const cost = `Move ${index + 1}, ${nameIn(match, played)}, ${COSTS[had]}.`;
    return `${cost} Better was ${nameIn(match, better)}.`;
  }
  if (!complete) return "This game was too hard to review.";
  if (result(match) === "draw") return afterword(match);
  return "No move lost it: whoever begins can force a win.";
}

/** What is written in an empty square. */
export interface Note {
  square: number;
  kind: Hint["result"] | "played" | "better";
  detail?: string;
}

export function hintNote(match: Match, { square, result, plies }: Hint): Note {
  if (isRepeated(play(match, square))) return { square, kind: "draw" };
  return { square, kind: result, detail: plies === null ? "" : `in ${plies}` };
}

export function mistakeNotes({ played, better }: Mistake): Note[] {
  return [
    { square: played, kind: "played" },
    { square: better, kind: "better" },
  ];
}
