// What the game says, to the eye and to a screen reader.
import type { Player } from "tic-tac-table";
import { hasClimbed, isComputer, type Match, other, result, rung, TOP_RUNG, turn } from "./match";
import { LINE, type Size } from "./settings";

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

export function squareName(square: number, size: number): string {
  const name = size === 3 && SQUARE_NAMES[square];
  return name || `row ${Math.floor(square / size) + 1} column ${(square % size) + 1}`;
}

export function goal(size: Size): string {
  return `${LINE[size]} in a row wins.`;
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

/** What has just happened on the board. */
export function news(match: Match, takenBack: readonly number[]): string {
  const name = (square: number): string => squareName(square, match.game.size);
  if (takenBack.length > 0) return `Took back ${takenBack.map(name).join(" and ")}.`;
  const square = match.game.moves.at(-1);
  if (square === undefined) return "The board is empty.";
  return `${nameOf(match, other(turn(match)))} played ${name(square)}.`;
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
