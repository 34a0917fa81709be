// What the game says, to the eye and to a screen reader.
import type { Player } from "tic-tac-table";
import type { Mistake, Review } from "./adviser/questions";
import type { Hint } from "./library";
import {
  board,
  hasClimbed,
  isComputer,
  isUnderWay,
  type Match,
  nextRung,
  open,
  other,
  result,
  TOP_RUNG,
  turn,
} from "./match";
import { isRepeated } from "./repetition";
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
export const FAILED = "The computer’s thinking did not load, or took too long.";
export const REFUSED = "This board needs WebAssembly to think, and it is not allowed here.";
export const DASHED =
  "3 in a row wins. A dashed mark goes next, does not count, and cannot be played on.";

const REPEATED = "The same position arose three times.";

function cost({ had, got }: Mistake): string {
  if (had === "win") return got === "loss" ? "missed a win and lost the game" : "missed a win";
  return had === "draw" ? "lost the game" : "hastened the loss";
}

export function squareName(square: number, size: number): string {
  const name = size === 3 && SQUARE_NAMES[square];
  return name || `row ${Math.floor(square / size) + 1} column ${(square % size) + 1}`;
}

export function goal(name: BoardName): string {
  const { line, firstWins } = BOARDS[name];
  const vanishing = "Only your last 3 marks stay. A position’s third time is a draw.";
  const rules = [name === "vanishing" && vanishing, firstWins && "Whoever begins can force a win."];
  return [`${line} in a row wins.`, ...rules].filter(Boolean).join(" ");
}

function length({ game: { moves } }: Match): string {
  return `${moves.length} move${moves.length === 1 ? "" : "s"}`;
}

/** What Play would do, for the menu to say. */
export function onPlay(match: Match): string {
  const opened = open(match);
  return [
    isRepeated(match.game) && `Your last game was a draw. ${REPEATED}`,
    isUnderWay(opened) && `Play goes on with your game of ${length(opened)}.`,
    opened !== match && isUnderWay(match) && `Your game of ${length(match)} stays in the list.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A game, for the list of those that are unfinished. */
export function description(match: Match): string {
  const { settings, side, game, rung } = match;
  const name = settings.board.replace("x", "×").replace("v", "V");
  const opponent = {
    computer: `${settings.level}, you are ${side}`,
    ladder: `ladder level ${rung + 1}, you are ${side}`,
    "two-players": "two players",
  }[settings.mode];
  return `${name}, ${opponent}, ${game.first} began, ${length(match)}.`;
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
  const index = match.rung;
  return `Level ${index + 1} of ${TOP_RUNG + 1}${markTop(index)}: ${RUNG_NAMES[index]}`;
}

export function status(match: Match): string {
  const ending = result(match);
  if (ending === "draw") return isRepeated(match.game) ? "A draw by repetition" : "It’s a draw";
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
  const ending = result(match) ? [afterword(match), postscript(match)] : [];
  return [news(match, undone), status(match), ...ending].filter(Boolean).join(" ");
}

/** Why a press on this square does nothing. */
export function refusal(match: Match, square: number): string {
  const mark = board(match)[square];
  if (result(match)) return "The game is over.";
  return mark ? `${mark} has ${nameIn(match, square)} already.` : "Wait for the computer’s move.";
}

/** What the board shows after Show me, and the presses that follow it. */
export function showing(match: Match, mistake?: Mistake): string {
  if (!mistake) return "The board shows the end of the game.";
  return `The board shows the game before move ${mistake.index + 1}. ${blame(match, mistake)}`;
}

/** A line to go with the result, where the review has nothing to say. */
export function afterword(match: Match): string {
  const { mode, level, board: name } = match.settings;
  const isPerfect =
    mode === "ladder" ? match.rung === TOP_RUNG : mode === "computer" && level === "difficult";
  if (isPerfect && result(match) === "draw" && !BOARDS[name].firstWins) {
    return "Nobody can do better against perfect play.";
  }
  return mode === "ladder" || isRepeated(match.game) ? "" : "Another game?";
}

/** Where a finished game leaves the person on the ladder. */
function nextLevel(match: Match): string {
  const next = nextRung(match);
  const name = `level ${next + 1}${markTop(next)}`;
  if (hasClimbed(match)) return `Up you go, to ${name}.`;
  if (match.rung < next) return `That was level ${match.rung + 1}. You are on ${name}.`;
  return `${result(match) === match.side ? "You have beaten" : "You stay on"} ${name}.`;
}

/** What is said of a finished game, whatever the review finds. */
export function postscript(match: Match): string {
  const isLadder = match.settings.mode === "ladder";
  return [isRepeated(match.game) && REPEATED, isLadder && nextLevel(match)]
    .filter(Boolean)
    .join(" ");
}

function blame(match: Match, mistake: Mistake): string {
  const { index, played, better } = mistake;
  const move = `Move ${index + 1}, ${nameIn(match, played)}, ${cost(mistake)}.`;
  return `${move} Better was ${nameIn(match, better)}.`;
}

export function reviewed(match: Match, { mistakes, complete }: Review, shown?: Mistake): string {
  const mistake = shown ?? mistakes[0];
  if (mistake) return blame(match, mistake);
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

export function hintNote({ square, result, plies }: Hint): Note {
  return { square, kind: result, detail: plies === null ? "" : `in ${plies}` };
}

export function mistakeNotes({ played, better }: Mistake): Note[] {
  return [
    { square: played, kind: "played" },
    { square: better, kind: "better" },
  ];
}
