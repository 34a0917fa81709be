// The types of what the build writes with `ttt generate --lang js --vanishing`.
export function bestMove(moves: readonly number[]): number;
export function hardMoves(moves: readonly number[]): number[];
export function pliesToLine(moves: readonly number[]): number;
