import { hardMoves } from "#engine";
import { type BoardLike, opponent, type Player, type PlayerLike, show, toPlayer } from "./cells.js";
import { checkWin, getAvailableMoves, getNewState } from "./rules.js";

/** A name, or the percentage of moves that are perfect, from 0 to 100. The rest are random. */
export type Level = "easy" | "careful" | "medium" | "hard" | "difficult" | number;

/** A level, or text that spells one in any case, such as `"Hard"` or `"75"`. */
export type LevelLike = Level | (string & {});

/** The rungs of the ladder, where each win brings the next. */
export const LADDER: readonly number[] = /* @__PURE__ */ Object.freeze([0, 25, 50, 75, 100]);

function parseLevel(level: LevelLike): number | "careful" {
  const text = typeof level === "number" || typeof level === "string" ? `${level}` : "";
  const name = text.toLowerCase();
  if (name === "careful") return name;
  if (name === "easy") return 0;
  if (name === "medium") return 50;
  if (name === "hard" || name === "difficult") return 100;
  if (/^\+?\d+$/.test(text) && Number(text) <= 100) return Number(text);
  throw new RangeError(
    `The level is ${show(level)}, not easy, careful, medium, hard or a whole number from 0 to 100`,
  );
}

/** A whole number below `count`. A fraction is scaled; an integer gives its remainder, as in Rust and C. */
function draw(random: () => number, count: number): number {
  const value = random();
  return value >= 0 && value < 1 ? Math.floor(value * count) : (value >>> 0) % count;
}

/** The squares that win, or else those that block, or else all the empty ones. */
function carefulMoves(board: BoardLike, player: Player): number[] {
  const empty = getAvailableMoves(board);
  for (const side of [player, opponent(player)]) {
    const winning = empty.filter((square) => checkWin(getNewState(board, square, side), side));
    if (winning.length > 0) return winning;
  }
  return empty;
}

/**
 * A move at this level. Throws if the game is over.
 *
 * Careful takes a win, or else blocks a threat, or else plays at random. Hard varies its opening,
 * and picks at random among moves that a symmetry makes equal.
 *
 * `random` gives fractions from 0 up to 1, as `Math.random` does, or 32-bit integers.
 * Whatever number it gives, the move is legal.
 */
export function chooseMove(
  board: BoardLike,
  player: PlayerLike,
  level: LevelLike = "medium",
  random: () => number = Math.random,
): number {
  const hard = hardMoves(board, player);
  const percent = parseLevel(level);
  const pick = (squares: number[]): number => squares[draw(random, squares.length)] as number;
  if (percent === "careful") return pick(carefulMoves(board, toPlayer(player)));
  const playsHard = percent === 100 || (percent > 0 && draw(random, 100) < percent);
  return pick(playsHard ? hard : getAvailableMoves(board));
}
