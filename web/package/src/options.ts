// What `createSolver` takes, and the checks on it.
import { show } from "./cells.js";
import { type Grid, makeGrid } from "./grid.js";

interface CommonOptions {
  /**
   * How many in a row win: from 3 up to the longer side. It may be left out where the shorter
   * side is 3 or 4.
   */
  line?: number;
  /**
   * How many positions a question may visit, or `Infinity`. By default there is no limit up to
   * 25 squares, and beyond that one worth roughly a second.
   */
  maxNodes?: number;
  /** How many milliseconds a call may take. It replaces the default limit of nodes. */
  maxMillis?: number;
}

export interface SolverOptions extends CommonOptions {
  /** The board's width, and its height: from 3 to 8. */
  size: number;
}

/** For any board of up to 64 squares. */
export interface RectangleOptions extends CommonOptions {
  width: number;
  height: number;
}

type Given = Partial<SolverOptions & RectangleOptions>;

function whole(name: string, value: number | undefined, least: number, most: number): number {
  if (value !== undefined && Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw new RangeError(`${name} is ${show(value)}, not a whole number from ${least} to ${most}`);
}

function sides({ size, width, height }: Given): readonly [width: number, height: number] {
  if (width === undefined && height === undefined) {
    const side = whole("The size", size, 3, 8);
    return [side, side];
  }
  if (size !== undefined) throw new TypeError("Give a size, or a width and a height, but not both");
  const both = [whole("The width", width, 1, 64), whole("The height", height, 1, 64)] as const;
  if (both[0] * both[1] <= 64 && Math.max(...both) >= 3) return both;
  throw new RangeError("A board has at most 64 squares, and a side of 3 or more");
}

/** Checks all the options, and gives their board. */
export function gridOf(options: Given): Grid {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(
      `The options are ${show(options)}, not an object such as { size: 6, line: 4 }`,
    );
  }
  const names = ["size", "width", "height", "line", "maxNodes", "maxMillis"];
  for (const name of Object.keys(options).filter((given) => !names.includes(given))) {
    throw new TypeError(`There is no option ${show(name)}: a solver takes ${names.join(", ")}`);
  }
  const [width, height] = sides(options);
  const { line = Math.min(width, height), maxNodes = Infinity, maxMillis = 1 } = options;
  if (options.line === undefined && line !== 3 && line !== 4) {
    throw new TypeError("Say how many in a row win, as in line: 4");
  }
  whole("The line", line, 3, Math.max(width, height));
  if (maxNodes !== Infinity) whole("maxNodes", maxNodes, 1, Number.MAX_SAFE_INTEGER);
  if (!(Number.isFinite(maxMillis) && maxMillis >= 0 && maxMillis <= 1e9)) {
    throw new RangeError(`maxMillis is ${show(maxMillis)}, not a number from 0 to 1e9`);
  }
  return makeGrid(width, height, line);
}
