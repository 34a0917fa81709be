// The Rust search, as WebAssembly. capi/tic_tac_table.h describes these calls and numbers.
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
export const UNKNOWN: number = -2;
const DRAW = 1;
const HARD = 100;

const PAGE = 65_536;
const MOVES_BYTES = 1024;
const FULL_BYTES = 8_396_800;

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

/** Pointers are numbers. */
interface Exports {
  memory: WebAssembly.Memory;
  tictac_new(width: number, height: number, line: number, memory: number, bytes: number): number;
  tictac_set_max_nodes(solver: number, nodes: bigint): number;
  tictac_set_max_time(solver: number, micros: bigint, clock: 0): number;
  tictac_evaluate(...question: [...Question, plies: number]): number;
  tictac_best_move(...question: Question): number;
  tictac_choose_move(...question: [...Question, level: number, random: number]): number;
  tictac_rank_moves(...question: [...Question, moves: number, room: number]): number;
}

type Question = [solver: number, mine: bigint, theirs: bigint];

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

function toByte(spelt: string): number {
  const carried = spelt.length - 1;
  return 92 * carried + spelt.charCodeAt(carried) - 35;
}

/** A failure waits for the first search, since the easy levels and the rules need none. */
function compile(): () => WebAssembly.Module {
  try {
    const module = new WebAssembly.Module(Uint8Array.from(WASM.match(/ *./g) ?? [], toByte));
    return () => module;
  } catch (cause) {
    return () => {
      throw new Error(
        `The search needs WebAssembly, which this host refused (${cause}). In a page, add ` +
          "'wasm-unsafe-eval' to script-src. On Cloudflare, import it statically, with the " +
          "compatibility date 2025-06-01 or later. Elsewhere, use a player from `ttt generate --lang js`",
      );
    };
  }
}

/** Cloudflare's workerd compiles only while a program starts. */
const compiled = /* @__PURE__ */ compile();

const toMicros = (millis: number): bigint => BigInt(Math.ceil(1000 * millis));
const now = (): bigint => toMicros(performance.now());

function start({ width, height, line }: Grid, maxNodes: number | undefined) {
  const api = new WebAssembly.Instance(compiled(), { host: { now } }).exports as unknown as Exports;
  // Room for the moves, and then the solver's memory.
  const answers = PAGE * api.memory.grow(Math.ceil((MOVES_BYTES + FULL_BYTES) / PAGE));
  const solver = api.tictac_new(width, height, line, answers + MOVES_BYTES, FULL_BYTES);
  if (maxNodes) api.tictac_set_max_nodes(solver, maxNodes === Infinity ? -1n : BigInt(maxNodes));
  return { api, solver, answers, numbers: new Int32Array(api.memory.buffer, answers) };
}

function pliesToLine(result: number, plies: number): number {
  return result === UNKNOWN ? UNKNOWN : result === DRAW ? 0 : plies;
}

/** A search with an instance, and so a memory, of its own. It is made at the first question. */
export function createSearch(grid: Grid, maxNodes: number | undefined): Search {
  let started: ReturnType<typeof start> | undefined;
  const wasm = () => (started ??= start(grid, maxNodes));
  const question = (position: Position): Question => [wasm().solver, ...masks(position)];

  return {
    allow: (millis) => wasm().api.tictac_set_max_time(wasm().solver, toMicros(millis), 0),
    pliesToLine(position) {
      const { api, answers, numbers } = wasm();
      return pliesToLine(api.tictac_evaluate(...question(position), answers), numbers[0] ?? 0);
    },
    bestMove: (position) => wasm().api.tictac_best_move(...question(position)),
    hardMove: (position, random) =>
      wasm().api.tictac_choose_move(...question(position), HARD, random),
    analyze(position) {
      const { api, answers, numbers } = wasm();
      const length = api.tictac_rank_moves(...question(position), answers, grid.squares);
      return Array.from({ length }, (_, place) => {
        const [square = 0, result = 0, plies = 0, verdict = 0] = numbers.subarray(4 * place);
        return {
          square,
          plies: pliesToLine(result, plies),
          verdict: VERDICTS[verdict] ?? "unknown",
        };
      });
    },
  };
}
