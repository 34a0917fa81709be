// What the game says, to the eye and to a screen reader.
import { LADDER, type Player } from "tic-tac-table";
import { isComputer, type Match, mover, result, rung, turn } from "./match";

export const SQUARE_NAMES: readonly string[] = [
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

export function nameOf(match: Match, player: Player): string {
  if (match.settings.mode === "two-players") return `Player ${player}`;
  return isComputer(match, player) ? "Computer" : "You";
}

export function heading(match: Match): string {
  const { mode, level } = match.settings;
  if (mode === "ladder")
    return `Level ${rung(match) + 1} of ${LADDER.length}: ${RUNG_NAMES[rung(match)]}`;
  return mode === "computer" ? `Level: ${level}` : "Two players";
}

export function status(match: Match): string {
  const ending = result(match);
  if (ending === "draw") return "It’s a draw";
  const player = ending ?? turn(match);
  if (match.settings.mode === "two-players") return ending ? `${player} wins!` : `${player}’s turn`;
  if (isComputer(match, player)) return ending ? "The computer wins" : "The computer’s turn…";
  return ending ? "You win!" : `Your turn (${player})`;
}

export function lastMove(match: Match): string {
  const square = match.moves.at(-1);
  if (square === undefined) return "The board is empty. ";
  return `${nameOf(match, mover(match, match.moves.length - 1))} played ${SQUARE_NAMES[square]}. `;
}

/** A line to go under the result. */
export function afterword(match: Match): string {
  const { mode, level, side } = match.settings;
  const atTop = mode === "ladder" && rung(match) === LADDER.length - 1;
  if (result(match) === "draw" && (atTop || (mode === "computer" && level === "difficult"))) {
    return "Nobody can do better against perfect play.";
  }
  if (mode !== "ladder") return "Another game?";
  return result(match) === side
    ? `Up you go, to level ${rung(match) + 2}.`
    : `You stay on level ${rung(match) + 1}.`;
}
