// tic-tac-table: 3×3, with a line of 3.
import type { BoardLike } from "./cells.js";
import * as shared from "./shared.js";

export type { Evaluation, MoveEvaluation, Verdict } from "./analysis.js";
export { findBestMove } from "./engines/3x3.js";
export { evaluate, evaluateMoves } from "./exact.js";
export * from "./shared.js";

/** Three squares in a row, in rising order. */
export type Line = [number, number, number];

/** Every completed line. One move can complete two. */
export const getWinningLines = shared.getWinningLines as (board: BoardLike) => Line[];
