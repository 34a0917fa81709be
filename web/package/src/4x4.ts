// tic-tac-table/4x4, with a line of 4.
export type { Evaluation, MoveEvaluation, Verdict } from "./analysis.js";
export { findBestMove } from "./engines/4x4.js";
export { evaluate, evaluateMoves } from "./exact.js";
export * from "./shared.js";
