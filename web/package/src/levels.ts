// The levels, and how they draw a move.
import { type Board, opponent, type Player, show } from "./cells.js";
import type { Grid } from "./grid.js";
import { emptySquares } from "./rules.js";

/** A name, or the percentage of moves that are perfect, from 0 to 100. The rest are random. */
export type Level = "easy" | "careful" | "medium" | "hard" | "difficult" | number;

/** A level, or text that spells one in any case, such as `"Hard"` or `"75"`. */
export type LevelLike = Level | (string & {});

/** How a level plays one move. */
export type Style = "easy" | "careful" | "hard";

/** The rungs of the ladder, where each win brings the next. */
export const LADDER: readonly number[] = /* @__PURE__ */ Object.freeze([0, 25, 50, 75, 100]);

function named(name: LevelLike): number | "careful" | undefined {
  if (name === "hard" || name === "difficult") return 100;
  if (name === "medium") return 50;
  if (name === "easy") return 0;
  return name === "careful" ? "careful" : undefined;
}

function spelt(level: LevelLike): number | "careful" {
  const text = typeof level === "number" || typeof level === "string" ? `${level}` : "";
  if (/^\+?\d+$/.test(text) && Number(text) <= 100) return Number(text);
  const meaning = named(text.toLowerCase());
  if (meaning !== undefined) return meaning;
  throw new RangeError(
    `The level is ${show(level)}, not easy, careful, medium, hard or a whole number from 0 to 100`,
  );
}

/** A whole number below `count`. A fraction is scaled; an integer gives its remainder, as in Rust and C. */
export function draw(random: () => number, count: number): number {
  const value = random();
  return value >= 0 && value < 1 ? Math.floor(value * count) : (value >>> 0) % count;
}

export function pick(squares: readonly number[], random: () => number): number {
  return squares[draw(random, squares.length)] as number;
}

/** Only a level that mixes two styles draws a number. */
export function drawStyle(level: LevelLike, random: () => number): Style {
  const percent = named(level) ?? spelt(level);
  if (percent === "careful") return percent;
  return percent === 100 || (percent > 0 && draw(random, 100) < percent) ? "hard" : "easy";
}

/** The squares that easy or careful picks among. Careful wins, or else blocks, if it can. */
export function unsearchedMoves(
  grid: Grid,
  style: Exclude<Style, "hard">,
  cells: Board,
  player: Player,
  free: number[] = emptySquares(cells),
): number[] {
  if (style === "easy") return free;
  for (const side of [player, opponent(player)]) {
    const completing = free.filter((square) =>
      grid.lines.some((line) => line.every((at) => at === square || cells[at] === side)),
    );
    if (completing.length > 0) return completing;
  }
  return free;
}
