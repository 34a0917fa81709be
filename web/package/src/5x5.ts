// tic-tac-table/5x5, with a line of 4.
export * from "./shared.js";
