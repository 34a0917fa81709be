// The types of what the build writes with `ttt generate --lang js --size 4x4`.
export function bestMove(mine: number, theirs: number): number;
export function hardMoves(mine: number, theirs: number): number;
export function hasWon(marks: number): boolean;
