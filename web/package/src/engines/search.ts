// The Rust search, as WebAssembly. web/wasm/src/lib.rs is the other side of these calls.
import {
  type Board,
  type BoardLike,
  checkTurn,
  opponent,
  type Player,
  type PlayerLike,
  toBoard,
  toPlayer,
} from "../cells.js";
import type { Grid } from "../grid.js";
import { WASM } from "./search.generated.js";

/** In place of a square or a number of plies: it was not proved within the limit. */
export const UNKNOWN: number = -1;

const VERDICTS = ["best", "slower", "mistake"] as const;

/** A checked board and the side to move. */
export interface Position {
  cells: Board;
  mover: Player;
}

export interface AnalysedMove {
  square: number;
  /** Until a line is made, counting this move. 0 for a draw. */
  plies: number;
  verdict: (typeof VERDICTS)[number] | "unknown";
}

/** Each question is about an unfinished position. */
export interface Search {
  /** Gives each later question so long. */
  allow(millis: number): void;
  pliesToLine(position: Position): number;
  bestMove(position: Position): number;
  hardMove(position: Position, random: number): number;
  /** Best first. */
  analyze(position: Position): AnalysedMove[];
}

interface Exports {
  start(size: number, line: number, maxNodes: bigint): void;
  set_max_time(micros: bigint): void;
  evaluate(mine: bigint, theirs: bigint): number;
  best_move(mine: bigint, theirs: bigint): number;
  hard_move(mine: bigint, theirs: bigint, random: number): number;
  analyze(mine: bigint, theirs: bigint): void;
}

/** Throws if taking turns cannot give these marks. */
export function toPosition(grid: Grid, board: BoardLike, player: PlayerLike): Position {
  const cells = toBoard(board, grid.squares);
  const mover = toPlayer(player);
  const count = (side: Player): number => cells.filter((cell) => cell === side).length;
  checkTurn(mover, count(mover), count(opponent(mover)));
  return { cells, mover };
}

function masks({ cells, mover }: Position): [mine: bigint, theirs: bigint] {
  const of = (side: Player): bigint =>
    cells.reduceRight((mask, cell) => 2n * mask + (cell === side ? 1n : 0n), 0n);
  return [of(mover), of(opponent(mover))];
}

function limitCode(maxNodes: number | undefined): bigint {
  return maxNodes === Infinity ? -1n : BigInt(maxNodes ?? 0);
}

function toByte(spelt: string): number {
  const carried = spelt.length - 1;
  return 92 * carried + spelt.charCodeAt(carried) - 35;
}

const toMicros = (millis: number): bigint => BigInt(Math.ceil(1000 * millis));
const now = (): bigint => toMicros(performance.now());

let compiled: WebAssembly.Module | undefined;

/** A search with an instance, and so a memory, of its own. It is made at the first question. */
export function createSearch(grid: Grid, maxNodes: number | undefined): Search {
  let moves: AnalysedMove[] = [];
  function on_move(square: number, plies: number, verdict: number): void {
    moves.push({ square, plies, verdict: VERDICTS[verdict] ?? "unknown" });
  }

  let exports: Exports | undefined;
  function wasm(): Exports {
    if (exports) return exports;
    compiled ??= new WebAssembly.Module(Uint8Array.from(WASM.match(/ *./g) ?? [], toByte));
    const instance = new WebAssembly.Instance(compiled, { host: { on_move, now } });
    exports = instance.exports as unknown as Exports;
    exports.start(grid.size, grid.line, limitCode(maxNodes));
    return exports;
  }

  return {
    allow: (millis) => wasm().set_max_time(toMicros(millis)),
    pliesToLine: (position) => wasm().evaluate(...masks(position)),
    bestMove: (position) => wasm().best_move(...masks(position)),
    hardMove: (position, random) => wasm().hard_move(...masks(position), random),
    analyze(position) {
      moves = [];
      wasm().analyze(...masks(position));
      return moves;
    },
  };
}
