// The types of what the build writes with `ttt generate --lang js --size 5x5 --line 4`.
export function hardMoves(mine: number, theirs: number): number;
