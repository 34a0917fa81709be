import { findBestMove } from "./analysis.js";
import { type Board, type BoardLike, type PlayerLike, show, toBoard } from "./cells.js";
import { getAvailableMoves } from "./rules.js";

/** A name, or the percentage of moves that are perfect, from 0 to 100. The rest are random. */
export type Level = "easy" | "medium" | "hard" | "difficult" | number;

/** The rungs of the ladder, where each win brings the next. */
export const LADDER: readonly number[] = Object.freeze([0, 25, 50, 75, 100]);

function percent(level: Level): number {
  if (level === "easy") return 0;
  if (level === "medium") return 50;
  if (level === "hard" || level === "difficult") return 100;
  if (Number.isInteger(level) && level >= 0 && level <= 100) return level;
  throw new RangeError(
    `The level is ${show(level)}, not easy, medium, hard or a whole number from 0 to 100`,
  );
}

/** The squares that a symmetry of the board makes equal to `square`, itself included. */
function twins(board: Board, square: number): number[] {
  const flipRows = (i: number): number => 6 - i + 2 * (i % 3);
  const transpose = (i: number): number => 3 * (i % 3) + Math.floor(i / 3);
  // Flipping and transposing by turns passes through all eight symmetries.
  let images = [...board.keys()];
  const found = new Set<number>();
  for (let step = 0; step < 8; step++) {
    images = images.map(step % 2 === 0 ? flipRows : transpose);
    if (images.every((image, i) => board[image] === board[i])) found.add(images.indexOf(square));
  }
  return [...found].sort();
}

/**
 * A move at this level. Throws if the game is over.
 *
 * Hard opens on any square, and picks at random among moves that a symmetry makes equal.
 * `random` gives numbers from 0 up to 1, as `Math.random` does. Whatever it gives, the move is legal.
 */
export function chooseMove(
  board: BoardLike,
  player: PlayerLike,
  level: Level = "medium",
  random: () => number = Math.random,
): number {
  const best = findBestMove(board, player);
  const share = percent(level);
  const empty = getAvailableMoves(board);
  const playsHard = share === 100 || (share > 0 && random() * 100 < share);
  const squares = playsHard && empty.length < 9 ? twins(toBoard(board), best) : empty;
  return squares[Math.floor(random() * squares.length)] ?? best;
}
