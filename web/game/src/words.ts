// What the game says, to the eye and to a screen reader.
import type { Player } from "tic-tac-table";
import type { Hint, Mistake, Review } from "./adviser/questions";
import {
  canBringBack,
  hasClimbed,
  isComputer,
  type Match,
  other,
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

export function squareName(square: number, size: number): string {
  const name = size === 3 && SQUARE_NAMES[square];
  return name || `row ${Math.floor(square / size) + 1} column ${(square % size) + 1}`;
}

export function goal(board: BoardName): string {
  const { line, firstWins } = BOARDS[board];
  const aim = board === "vanishing" ? "Only your last 3 marks stay." : `${line} in a row wins.`;
  return firstWins ? `${aim} Whoever begins can force a win.` : aim;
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
  if (ending === "draw") return "It’s a draw";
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
  const { game, library } = match;
  if (undone && canBringBack(undone)) return "Brought back your last game.";
  if (undone) {
    const names = undone.game.moves.slice(game.moves.length).map((square) => nameIn(match, square));
    return `Took back ${names.join(" and ")}.`;
  }
  const square = game.moves.at(-1);
  if (square === undefined) return "The board is empty.";
  const gone = library.getFading?.(library.undoMove(game)) ?? null;
  const vanished = gone === null ? "" : `, and ${nameIn(match, gone)} vanished`;
  return `${nameOf(match, other(turn(match)))} played ${nameIn(match, square)}${vanished}.`;
}

/** All that a screen reader is told after each change to a game. */
export function announcement(match: Match, undone: Match | null): string {
  const bringBack = canBringBack(match) && match.game.moves.length === 0;
  const parts = [news(match, undone), bringBack && BRING_BACK, status(match)];
  return [...parts, result(match) && afterword(match)].filter(Boolean).join(" ");
}

/** A line to go with the result. */
export function afterword(match: Match): string {
  const { mode, level } = match.settings;
  const index = rung(match);
  const perfect =
    mode === "ladder" ? index === TOP_RUNG : mode === "computer" && level === "difficult";
  if (perfect && result(match) === "draw") return "Nobody can do better against perfect play.";
  if (mode !== "ladder") return "Another game?";
  return hasClimbed(match)
    ? `Up you go, to level ${index + 2}${markTop(index + 1)}.`
    : `You stay on level ${index + 1}${markTop(index)}.`;
}

export function reviewed(match: Match, { mistakes, complete }: Review, shown?: Mistake): string {
  const mistake = shown ?? mistakes[0];
  if (mistake) {
    const { index, played, better, had } = mistake;
    const loss = `Move ${index + 1}, ${nameIn(match, played)}, lost the ${had}.`;
    return `${loss} Better was ${nameIn(match, better)}.`;
  }
  if (!complete) return "This game was too hard to review.";
  if (result(match) === "draw") return afterword(match);
  return "No move lost it: whoever begins can force a win.";
}

/** What is written in an empty square. */
export interface Note {
  square: number;
  result: Hint["result"];
  detail: string;
  ringed?: boolean;
}

export function hintNote({ square, result, plies }: Hint): Note {
  return { square, result, detail: plies === null ? "" : `in ${plies}` };
}

export function mistakeNotes({ played, better, had, got }: Mistake): Note[] {
  return [
    { square: played, result: got, detail: "played" },
    { square: better, result: had, detail: "better", ringed: true },
  ];
}
